"""The coach plays a deal, and each position it met is labelled with how well the game went from there."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.analysis.coach.features import features
from game.analysis.coach.planner import Planner
from game.analysis.coach.value import UNIT
from game.analysis.coach.view import deduced, view_of
from game.analysis.packed import Packed, play, single_moves
from game.analysis.solver.solver import solve
from game.play.deals import numbered_deal
from game.rules import CARDS_TO_PLAY, Position

FIRST_DEAL = 10**15  # Far from the catalogue, the daily deals and the deals we measure on.
MOVE = 0.01  # Labels are in the network's own units: minus one for 100 moves.
LOSS, CARD_LEFT = 250 * MOVE, 2 * MOVE  # What a lost game costs, and each card that it leaves out.
WORST = -9.0
HINDSIGHT = 0.8  # The λ of TD(λ): how much of a label comes from what happened, not from what was planned.
ENDGAME_BUDGET = 700  # Less than in real games, so the coach learns to leave an easy ending.


class Game(NamedTuple):
    won: bool
    moves: int
    lessons: list[tuple[list[int], float]]  # A position's features, and its label.


def training_deals() -> Iterator[Position]:
    """Yield only deals with a tether: nothing can be learned from a game that no play could win."""
    return (deal.position() for deal in map(numbered_deal, count(FIRST_DEAL)) if deal.has_tether)


def self_play(planner: Planner, position: Position) -> Game:
    steps: list[tuple[Packed, int, float]] = []  # After each pour: the position, the count, the forecast.
    while not deduced(view := view_of(position)) and (plans := planner.plans(packed := view.packed())):
        plan = plans[0]
        moves = single_moves(plan.pours)
        forecast, to_go = min(max(plan.value / UNIT, WORST), 0), len(moves)
        for pour in plan.pours:
            packed, to_go = play(packed, *pour), to_go - pour[2]
            steps.append((packed, pour[2], forecast - to_go * MOVE))
        for move in moves:
            position = position.play(move)
    ending = solve(position, ENDGAME_BUDGET).moves if deduced(view) else ()
    label = -len(ending) * MOVE if ending else -LOSS - CARD_LEFT * (CARDS_TO_PLAY - position.cards_home)
    lessons = []
    for packed, cards, forecast in reversed(steps):
        lessons.append((features(packed), label))
        label = HINDSIGHT * label + (1 - HINDSIGHT) * forecast - cards * MOVE
    return Game(bool(ending), sum(cards for _, cards, _ in steps) + len(ending), lessons)

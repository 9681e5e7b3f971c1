"""A weak player gets into trouble, the model plays its way out, and so on to the end of the game."""

from collections.abc import Iterator
from functools import reduce
from random import Random
from typing import NamedTuple

from game.analysis.coach.endgame import deduced
from game.analysis.coach.view import view_of
from game.analysis.packed import Packed
from game.analysis.review.chance import Model, move_left
from game.analysis.review.measures import measures
from game.analysis.review.steps import Step, steps
from game.analysis.solver.solver import solve
from game.rules import Position
from tools.simulation.field import PLAYERS, Strength

HINDSIGHT = 0.6  # The λ of TD(λ): how much of a label comes from later turns than the next.
SAFE = 0.96
HAND_BACK = 0.4  # How often, at each safe turn, the weak player takes over again.
ENDGAME_BUDGET = 1500


class Lesson(NamedTuple):
    measures: list[int]
    label: float


def lessons(model: Model, position: Position, random: Random) -> Iterator[Lesson]:
    """The network is asked only about positions with a tether and a move left, so it learns only those."""
    while step := _trouble(model, position, random):
        turns, position = [(step.left, 0.0, step.after)], step.after
        while True:
            label, following = _turn(model, position)
            turns[-1] = turns[-1][0], label, position
            if following is None or (label > SAFE and random.random() < HAND_BACK):
                break
            turns.append((following.left, 0.0, position := following.after))
        for left, forecast, after in reversed(turns):
            label = HINDSIGHT * label + (1 - HINDSIGHT) * forecast
            if after.tethers() and move_left(left) and after.legal_moves():
                yield Lesson(measures(left), label)
        if following is None:
            return


def _trouble(model: Model, position: Position, random: Random) -> Step | None:
    """The worse a weak player's step, the likelier it is to be the last."""
    player, patience = random.choice(PLAYERS[Strength.WEAK]), random.choice((1, 2, 5))
    for step in steps(position, player(position, random.getrandbits(32))):
        if not step.after.tethers() or deduced(view_of(step.before)):
            break
        if (luck := random.random() * patience) < 1 and luck < 1.08 - _before_turning(model, step.left):
            return step
    return None


def _before_turning(model: Model, left: Packed) -> float:
    return model.before_turning(left, tether_gone=False)


def _turn(model: Model, position: Position) -> tuple[float, Step | None]:
    """The chance, and the step that turns the next card on the way to it."""
    if not position.tethers():
        return 0, None
    if deduced(view := view_of(position)):
        return bool(solve(position, ENDGAME_BUDGET).moves) or not any(position.piles), None
    chance, moves, _ = model.best_line(view.packed(), tether_gone=False)
    if not moves:
        return chance, None
    *_, step = steps(reduce(Position.play, moves[:-1], position), moves[-1:])
    return chance, step

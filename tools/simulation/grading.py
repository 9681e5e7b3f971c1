"""How hard a deal is, judged by who wins it: the coach, a weak player, or only the solver."""

from collections.abc import Callable, Sequence
from functools import reduce
from random import Random
from typing import NamedTuple

from game.analysis.coach.coach import Coach, play_out
from game.analysis.coach.planner import Planner, PlanSettings
from game.analysis.coach.value import shipped_evaluator
from game.analysis.coach.view import View, deduced, view_of
from game.analysis.packed import legal_moves, legal_pours, pack, single_moves
from game.analysis.solver.solver import WINDOW_BUDGET, solve
from game.play.deals import Grade, numbered_deal
from game.rules import Move, Position

WEAK_SETTINGS = PlanSettings(reach=13, move_price=70, home_bonus=200, turn_bonus=0)
WEAK_ENDGAME_BUDGET = 300
BLUNDERS = 0.15  # The share of the weak player's turns on which it makes any pour at all.
WEAK_WINS = 3  # It wins a Breeze this many times running.
CRAMPED = 7  # Top cards that can move at the start. Most deals have eleven or twelve.
OUT_OF_DANGER = 58  # Face-down cards left.


def coach_wins(position: Position) -> bool:
    return not any(reduce(Position.play, play_out(position), position).piles)


def _weak_line(view: View) -> list[Move]:
    plans = Planner(shipped_evaluator(), WEAK_SETTINGS).plans(view.packed())
    return single_moves(plans[0].pours) if plans else []


def weak_player_wins(position: Position, random: Random) -> bool:
    """The weak player has the coach's network, but looks less far ahead and sometimes plays at random."""
    while not deduced(view := view_of(position)):
        if not (choices := sorted(legal_pours(view.packed()))):
            return False
        if random.random() < BLUNDERS:
            # Only `random` is the same everywhere.
            line = single_moves([choices[int(random.random() * len(choices))]])
        else:
            line = _weak_line(view)
        position = reduce(Position.play, line, position)
    return bool(solve(position, WEAK_ENDGAME_BUDGET).moves)


class Candidate(NamedTuple):
    """A candidate is a deal to grade, with what has been found out about it already."""

    number: int
    won: bool | None = None  # By the coach.
    easy: bool | None = None

    def position(self) -> Position:
        return numbered_deal(self.number).position()

    def is_won(self) -> bool:
        return coach_wins(self.position()) if self.won is None else self.won

    def is_easy(self) -> bool:
        if self.easy is not None:
            return self.easy
        position, random = self.position(), Random(self.number)
        return all(weak_player_wins(position, random) for _ in range(WEAK_WINS))


def grade(deal: Candidate) -> Grade | None:
    """Return None unless a win by the coach or the solver proves that the deal can be won."""
    if not deal.position().tethers():
        return None
    if deal.is_won():
        return Grade.BREEZE if deal.is_easy() else Grade.GUST
    return Grade.GALE if solve(deal.position(), WINDOW_BUDGET).moves else None


def grade_if_breeze(deal: Candidate) -> Grade | None:
    """The weak player is the quicker, so it goes first."""
    return Grade.BREEZE if deal.position().tethers() and deal.is_easy() and deal.is_won() else None


def grade_if_likely_gale(deal: Candidate) -> Grade | None:
    """A deal is a Gale if it opens cramped, and both the weak player and the coach lose it early."""
    position = deal.position()
    if not position.tethers() or len({source for source, _ in legal_moves(pack(position))}) > CRAMPED:
        return None
    if _loses_early(position, _weak_line) and _loses_early(position, Coach().line):
        return grade(deal._replace(won=False))
    return None


def _loses_early(position: Position, next_line: Callable[[View], Sequence[Move]]) -> bool:
    while sum(position.face_down) >= OUT_OF_DANGER:
        if not (line := next_line(view_of(position))):
            return True
        position = reduce(Position.play, line, position)
    return False

"""The coach: hints from what the player can see, and nothing else."""

from functools import cache

from game.analysis.coach.endgame import deduced
from game.analysis.coach.planner import Planner, PlanSettings
from game.analysis.coach.reasons import Hint, explain
from game.analysis.coach.value import shipped_evaluator
from game.analysis.coach.view import View, view_of
from game.analysis.packed import single_moves
from game.analysis.solver.solver import QUICK_BUDGET, solve
from game.rules import Move, Position

__all__ = ["Coach", "Hint", "hint", "play_out"]

PLAN_SETTINGS = PlanSettings(reach=26, move_price=55, home_bonus=105, turn_bonus=6000)


class Coach:
    """While any card is in doubt, a hint depends on the view alone. After that the solver finishes.

    A fresh search might undo the move that the last one began with, so the coach keeps to the solver's
    first answer for as long as its hints are followed: to the line found, or to planning if none was.
    """

    def __init__(self) -> None:
        self._planner = Planner(shipped_evaluator(), PLAN_SETTINGS)
        self._endings: dict[Position, tuple[Move, ...]] = {}

    def hint(self, view: View) -> Hint | None:
        if (position := deduced(view)) is None:
            self._endings.clear()
            return self._planned(view)
        if position not in self._endings:
            self._solve(position)
        if line := self._endings[position]:
            return explain(view, line)
        if advice := self._planned(view):
            for _ in range(advice.count):
                position = position.play(advice.move)
                self._endings[position] = ()
        return advice

    def _planned(self, view: View) -> Hint | None:
        pours = self._planner.plan(view.packed()).pours
        return explain(view, single_moves(pours)) if pours else None

    def _solve(self, position: Position) -> None:
        line = solve(position, QUICK_BUDGET).moves
        self._endings = {position: line}
        for done, move in enumerate(line, 1):
            position = position.play(move)
            self._endings[position] = line[done:]


_players_coach = cache(Coach)


def hint(view: View) -> Hint | None:
    """The move or pour to make next, or None when no move is legal."""
    return _players_coach().hint(view)


def play_out(position: Position) -> list[Move]:
    """The moves made by following the hints until the game is won or no move is left."""
    coach, moves = Coach(), []
    while advice := coach.hint(view_of(position)):
        for _ in range(advice.count):
            position = position.play(advice.move)
            moves.append(advice.move)
    return moves

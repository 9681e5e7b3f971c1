"""The coach gives hints from what the player can see, and nothing else."""

from functools import cache

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.hints import Hint
from game.analysis.coach.planner import Plan, Planner, PlanSettings
from game.analysis.coach.reasons import explain
from game.analysis.coach.risk import CERTAIN, FEW_FACE_DOWN, shipped_risk_network
from game.analysis.coach.value import WON, shipped_evaluator
from game.analysis.coach.view import View, deduced, view_of
from game.analysis.packed import Packed, play, single_moves
from game.analysis.solver.solver import short_win
from game.rules import Move, Position

# A lower `move_price` makes games much longer, and wins few more of them.
PLAN_SETTINGS = PlanSettings(reach=31, move_price=165, home_bonus=165, turn_bonus=6000, pile_price=800)
RISK_PRICE = 90_000  # A plan's score would lose this much if the coach were sure to get stuck after it.
CANDIDATES = 50  # The risk is weighed for no more than this many of the best plans.

Line = tuple[Move, ...]


class Coach:
    """The coach plans as far as the next turned card. Once no card is in doubt, the solver finishes.

    A fresh search might undo the move that the last one began with, so the coach keeps to a line for as
    long as it is followed. Every line ends in a move that cannot be taken back, so hints never circle.
    The line is not saved, so a game that is reopened in the middle of one may go on by another.
    """

    def __init__(self) -> None:
        self._lines: dict[Packed, Line] = {}
        # If the solver failed, it is not asked again at the end of the line that was planned instead.
        self._unsolved: Packed | None = None

    def hint(self, view: View) -> Hint | None:
        return explain(view, line) if (line := self.line(view)) else None

    def line(self, view: View) -> Line:
        """Return the moves that the coach means to make. They may go past a card known by counting."""
        if (start := view.packed()) not in self._lines:
            position = deduced(view)
            win = short_win(position) if position and start != self._unsolved else ()
            end = self._remember(view, win or _planned(start), position)
            self._unsolved = end if position and not win else None
        return self._lines[start]

    def _remember(self, view: View, line: Line, position: Position | None) -> Packed:
        """Store what is left of the line at each position along it, and return where it ends."""
        self._lines = {(packed := view.packed()): line}
        for done, move in enumerate(line):
            self._lines[packed] = line[done:]
            packed = view_of(position := position.play(move)).packed() if position else play(packed, *move)
        return packed


def _planned(start: Packed) -> Line:
    found = Planner(shipped_evaluator(), PLAN_SETTINGS).plans(start)
    return tuple(single_moves(best_for_its_risk(start, found).pours)) if found else ()


def best_for_its_risk(start: Packed, found: list[Plan]) -> Plan:
    """Choose among plans that are sorted best first, after taking the price of its risk off each score."""
    unseen = bytes(unseen_cards(start))
    if len(unseen) <= FEW_FACE_DOWN or not found[0].turns_card:
        return found[0]
    network = shipped_risk_network()
    best, best_score, seen = found[0], -WON, set()
    for plan in found[:CANDIDATES]:
        if plan.score <= best_score:
            break  # This plan and the rest would not be the best even with no risk at all.
        if plan.turns_card and (end := plan.end(start)) not in seen:
            seen.add(end)
            if (score := plan.score - RISK_PRICE * network.risk(end, unseen) // CERTAIN) > best_score:
                best, best_score = plan, score
    return best


_players_coach = cache(Coach)


def hint(view: View) -> Hint | None:
    """Return the move or pour to make next, or None when no move is legal."""
    return _players_coach().hint(view)


def play_out(position: Position) -> list[Move]:
    """Follow the hints until the game is won or no move is left, and return the moves made."""
    coach, moves = Coach(), list[Move]()
    while line := coach.line(view_of(position)):
        for move in line:
            position = position.play(move)
        moves += line
    return moves

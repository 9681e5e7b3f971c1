"""How often the coach wins from a position, judged from what the player has seen.

What can be counted is counted. A small network, in integers, judges the rest.
"""

import struct
from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul
from typing import NamedTuple

from game.analysis.coach.endgame import deduced
from game.analysis.coach.view import View
from game.analysis.packed import UNKNOWN, Packed, single_moves
from game.analysis.review.counting import ceiling, last_two_cards, tether_left
from game.analysis.review.lines import MOVE, Line, lines, tethers_showing
from game.analysis.review.measures import measures
from game.analysis.solver.solver import QUICK_BUDGET, solve
from game.analysis.solver.verdicts import Verdict
from game.play.snapshot import is_dead_end
from game.resources import ASSETS
from game.rules import DECK, PILES, Move, Position

CHANCE_FILE = ASSETS / "coach" / "chance.bin"
UNITS = 33  # The first is linear. The others are cut off at zero, and are added and subtracted by turns.
SCALE = 1 << 20
HOPELESS = 0.02  # The chance when the hardest search finds no way to turn a card, but proves nothing.
DIGITS = 4  # Rounding hides the last bit of `exp`, in which machines may differ.

_SUREST = 7  # In log odds. Only counting and the solver are ever certain.
# Positions to look at, lines to judge, and the chance that is good enough to search no harder.
_EFFORTS = ((8, 2, 0.95), (40, 6, 0.3), (250, 12, 0))
_CERTAINTY = 600 * MOVE  # In picking the lines to judge, what a sure move and a sure tether are worth.
_AS_GOOD = 0.005  # A line no further behind than this is preferred if it promises a shorter game.


class Prospect(NamedTuple):
    chance: float
    moves: tuple[Move, ...] = ()  # The way to that chance, as far as the next turned card.
    value: int | None = None  # What the coach's network makes of that way, if it was asked.


class Model:
    def __init__(self, weights: bytes) -> None:
        """The file has a row for each measure and one for a constant, and a 32-bit column for each unit."""
        self._units = list(zip(*struct.iter_unpack(f"<{UNITS}i", weights), strict=True))

    def log_odds(self, numbers: Sequence[int]) -> float:
        inputs = (*numbers, 1)
        linear, *units = (sum(map(mul, inputs, unit)) for unit in self._units)
        units = [max(unit, 0) for unit in units]
        return (linear + sum(units[::2]) - sum(units[1::2])) / SCALE

    def before_turning(self, left: Packed, tether_gone: bool) -> float:
        """The chance once a move is made, averaged over the card that it turns."""
        if not (most := ceiling(left, tether_gone)):
            return 0.0
        if (solved := last_two_cards(left, tether_gone)) is not None:
            return solved
        odds = exp(min(max(self.log_odds(measures(left)), -_SUREST), _SUREST))
        return round(most * odds / (1 + odds), DIGITS)

    def best_line(self, packed: Packed, tether_gone: bool) -> Prospect:
        """The worse things look, the harder it searches. A card must still be face down."""
        if not (most := tether_left(packed, tether_gone)):
            return Prospect(0.0)

        def gone_after(line: Line) -> bool:
            return tether_gone or len(tethers_showing(line.left)) < len(tethers_showing(packed))

        def promise(line: Line) -> float:
            return line.value + _CERTAINTY * ceiling(line.left, gone_after(line))

        judged: dict[Packed, tuple[float, Line]] = {}
        for looks, count, enough in _EFFORTS:
            found, complete = lines(packed, looks)
            for line in sorted(found, key=promise, reverse=True)[:count]:
                if line.left not in judged:
                    judged[line.left] = self.before_turning(line.left, gone_after(line)), line
            best = max((chance for chance, _ in judged.values()), default=0.0)
            if best >= enough * most or (complete and len(found) <= count):
                break
        if not judged:
            return Prospect(0.0 if complete else HOPELESS)
        line, chance = max((line, chance) for chance, line in judged.values() if chance >= best - _AS_GOOD)
        return Prospect(chance, tuple(single_moves(line.pours)), line.value)


@cache
def shipped_model() -> Model:
    return Model(CHANCE_FILE.read_bytes())


def prospect(view: View, tether_gone: bool = False, budget: int = QUICK_BUDGET) -> Prospect:
    """Once no card is in doubt the solver answers, within `budget`, as it does for the coach."""
    if any(view.face_up) and is_dead_end(_with_any_cards(view)):
        return Prospect(0.0)
    if (position := deduced(view)) is None:
        return shipped_model().best_line(view.packed(), tether_gone)
    verdict, moves = solve(position, budget)
    if verdict is not Verdict.UNKNOWN:
        return Prospect(float(verdict is Verdict.WINNABLE), moves)
    packed = _runs_only(position).packed()
    if any(UNKNOWN in pile for pile in packed[0]):
        return shipped_model().best_line(packed, tether_gone=False)._replace(value=None)
    return Prospect(shipped_model().before_turning(packed, tether_gone=False))


def chance(view: View, tether_gone: bool = False) -> float:
    """From 0 to 1, if the deal has a tether. `tether_gone` says that one was seen and given up."""
    return prospect(view, tether_gone).chance


def _with_any_cards(view: View) -> Position:
    """For a question that does not depend on what lies face down."""
    piles = tuple(DECK[:1] * count + cards for cards, count in zip(view.face_up, view.face_down, strict=True))
    return Position(piles, view.face_down, view.foundations)


def _runs_only(position: Position) -> View:
    """The network has only met piles that are face down below their runs."""
    runs = tuple(map(position.run, PILES))
    under = tuple(len(pile) - len(run) for pile, run in zip(position.piles, runs, strict=True))
    return View(runs, under, position.foundations)

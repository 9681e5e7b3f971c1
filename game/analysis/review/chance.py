"""Estimates how often the coach wins from a position, using only what the player has seen.

Counting cards gives a ceiling on the chance. A short search finds the ways to turn the next card, and a
small network, in integers, judges the position that each way leaves.
"""

import struct
from collections.abc import Sequence
from functools import cache
from heapq import heappop, heappush
from math import comb, exp
from operator import mul
from typing import NamedTuple

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.value import MOVE, UNIT, shipped_evaluator
from game.analysis.coach.view import View, deduced
from game.analysis.packed import (
    COMPLETE,
    ENDS_FOUNDATION,
    RANK,
    UNKNOWN,
    Packed,
    Pour,
    legal_moves,
    play,
    single_moves,
    tethers_showing,
)
from game.analysis.review.measures import count_helpful, measures, top_cards
from game.analysis.solver.solver import QUICK_BUDGET, solve
from game.analysis.solver.verdicts import Verdict
from game.play.snapshot import is_dead_end
from game.resources import ASSETS
from game.rules import DECK, KING, PILES, SUITS, Move, Position

_FEW_CARDS, _BUDGET = 30, 200


def ceiling(left: Packed, tether_gone: bool) -> float:
    """Return the most that the chance can be, by counting cards. The network can only lower it."""
    return chance_of_tether(left, tether_gone) * chance_of_move(left)


def chance_of_tether(packed: Packed, tether_gone: bool) -> float:
    """The deal is taken to have a tether, but nothing promises another once one has been given up."""
    if tethers_showing(packed):
        return 1
    unseen, bottoms = unseen_cards(packed), sum(pile[0] == UNKNOWN for pile in packed[0] if pile)
    others = sum(not ENDS_FOUNDATION[card] for card in unseen)
    if not bottoms or others == len(unseen):
        return 0
    return 1 - comb(others, bottoms) / comb(len(unseen), bottoms) if tether_gone else 1


def chance_of_move(packed: Packed) -> float:
    """Work out how likely it is that some move will be legal once the next card has turned."""
    if legal_moves(packed):
        return 1
    if not any(pile[-1] == UNKNOWN for pile in packed[0] if pile):
        return 0
    unseen = unseen_cards(packed)
    return count_helpful(unseen, (RANK[card] for card in top_cards(packed)), packed[1]) / len(unseen)


def last_two_cards(left: Packed, tether_gone: bool) -> float | None:
    """Turning one of the last two tells the other, so the solver can try both ways, if that is quick."""
    cards = b"".join(left[0])
    if len(cards) > _FEW_CARDS or cards.count(UNKNOWN) != 2 or len(unseen := unseen_cards(left)) != 2:
        return None
    ways = [_laid_open(left, order) for order in (unseen, unseen[::-1])]
    verdicts = [solve(way, _BUDGET).verdict for way in ways if tether_gone or way.tethers()]
    return None if Verdict.UNKNOWN in verdicts else verdicts.count(Verdict.WINNABLE) / len(verdicts)


def _laid_open(packed: Packed, hidden: list[int]) -> Position:
    order = iter(hidden)
    piles = tuple(
        tuple(DECK[next(order) if card == UNKNOWN else card] for card in pile) for pile in packed[0]
    )
    heights = (
        KING if card == COMPLETE else RANK[card] if index < len(SUITS) else KING - 1 - RANK[card]
        for index, card in enumerate(packed[1])
    )
    return Position(piles, (0,) * len(PILES), tuple(heights))


_POUR = 3 * MOVE  # This price makes the search try other first moves before it goes deep.
_TETHER = 2 * UNIT


class WayToTurn(NamedTuple):
    value: int  # This is the network's value, less the price of the moves made.
    pours: tuple[Pour, ...]
    left: Packed  # The card that it turns is still UNKNOWN.


class WaysToTurn(NamedTuple):
    found: list[WayToTurn]  # The best comes first.
    complete: bool  # This is true if every position within reach was looked at.


def ways_to_turn(start: Packed, looks: int) -> WaysToTurn:
    """Look at up to `looks` positions for ways to turn a card, following what the coach's network likes."""
    evaluator = shipped_evaluator()
    background = evaluator.background(unseen_cards(start))
    frontier: list[tuple[int, int, tuple[Pour, ...], Packed]] = [(0, 0, (), start)]
    seen: set[Packed] = set()
    found: list[tuple[int, tuple[Pour, ...], Packed]] = []
    while frontier and len(seen) < looks:
        _, cost, line, packed = heappop(frontier)
        if (packed := play(packed, *line[-1]) if line else packed) in seen:
            continue
        seen.add(packed)
        tethers = tethers_showing(packed)
        for value, pour, _ in evaluator.options(packed, background):
            source, _, count = pour
            under = packed[0][source][:-count]
            spent = cost + count * MOVE + (_TETHER if tethers == [source] and not under else 0)
            if under and under[-1] == UNKNOWN:
                found.append((spent - value, (*line, pour), packed))
            else:
                heappush(frontier, (spent - value + len(line) * _POUR, spent, (*line, pour), packed))
    best: dict[Packed, WayToTurn] = {}
    for loss, line, packed in sorted(found)[:looks]:
        left = play(packed, *line[-1])
        best.setdefault(left, WayToTurn(-loss, line, left))
    return WaysToTurn(list(best.values()), complete=not frontier)


CHANCE_FILE = ASSETS / "coach" / "chance.bin"
UNITS = 33  # The first is linear. The others are cut off at zero, and are added and subtracted by turns.
SCALE = 1 << 20
HOPELESS = 0.02  # This is the chance when the hardest search finds no way to turn a card, but no proof.
DIGITS = 4  # Rounding hides the last bit of `exp`, in which machines may differ.

_SUREST = 7  # This caps the network's log odds. Only counting and the solver are ever certain.
# Each effort is the positions to look at, the lines to judge, and the chance that ends the search.
_EFFORTS = ((8, 2, 0.95), (40, 6, 0.3), (250, 12, 0))
_CERTAINTY = 600 * MOVE  # A sure move and a sure tether are worth this, in picking the lines to judge.
_AS_GOOD = 0.005  # A line no further behind than this is preferred if it promises a shorter game.


class Prospect(NamedTuple):
    chance: float
    moves: tuple[Move, ...] = ()  # These moves give that chance. They stop at the next turned card.
    value: int | None = None  # The coach's network gives the moves this value, if it was asked.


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
        """Return the chance once a move is made, averaged over the card that it turns."""
        if not (most := ceiling(left, tether_gone)):
            return 0.0
        if (solved := last_two_cards(left, tether_gone)) is not None:
            return solved
        odds = exp(min(max(self.log_odds(measures(left)), -_SUREST), _SUREST))
        return round(most * odds / (1 + odds), DIGITS)

    def best_line(self, packed: Packed, tether_gone: bool) -> Prospect:
        """The worse things look, the harder it searches. A card must still be face down."""
        if not (most := chance_of_tether(packed, tether_gone)):
            return Prospect(0.0)

        def gone_after(line: WayToTurn) -> bool:
            return tether_gone or len(tethers_showing(line.left)) < len(tethers_showing(packed))

        def worth(line: WayToTurn) -> float:
            return line.value + _CERTAINTY * ceiling(line.left, gone_after(line))

        judged: dict[Packed, tuple[float, WayToTurn]] = {}
        for looks, count, enough in _EFFORTS:
            found, complete = ways_to_turn(packed, looks)
            for line in sorted(found, key=worth, reverse=True)[:count]:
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
    """Return the chance, from 0 to 1. `tether_gone` says that a tether was seen and given up."""
    return prospect(view, tether_gone).chance


def _with_any_cards(view: View) -> Position:
    """Make up the face-down cards, for a question that does not depend on them."""
    piles = tuple(DECK[:1] * count + cards for cards, count in zip(view.face_up, view.face_down, strict=True))
    return Position(piles, view.face_down, view.foundations)


def _runs_only(position: Position) -> View:
    """Turn the cards under each run face down, because the network was trained only on such piles."""
    runs = tuple(map(position.run, PILES))
    under = tuple(len(pile) - len(run) for pile, run in zip(position.piles, runs, strict=True))
    return View(runs, under, position.foundations)

"""The ways to turn the next card, found by following the moves that the coach's network likes."""

from heapq import heappop, heappush
from typing import NamedTuple

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.value import UNIT, shipped_evaluator
from game.analysis.packed import ENDS_FOUNDATION, UNKNOWN, Packed, Pour, play

MOVE = UNIT // 100  # What one more move to play takes off the network's value.
_POUR = 3 * MOVE  # Makes the search try other first moves before it goes deep.
_TETHER = 2 * UNIT


class Line(NamedTuple):
    value: int  # The network's, less the moves made.
    pours: tuple[Pour, ...]
    left: Packed  # The card that it turns is still UNKNOWN.


class Lines(NamedTuple):
    found: list[Line]  # The best first.
    complete: bool  # Whether every position within reach was looked at.


def tethers_showing(packed: Packed) -> list[int]:
    return [index for index, pile in enumerate(packed[0]) if pile and ENDS_FOUNDATION[pile[0]]]


def lines(start: Packed, looks: int) -> Lines:
    """Tries the moves of `looks` positions."""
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
    best: dict[Packed, Line] = {}
    for loss, line, packed in sorted(found)[:looks]:
        left = play(packed, *line[-1])
        best.setdefault(left, Line(-loss, line, left))
    return Lines(list(best.values()), complete=not frontier)

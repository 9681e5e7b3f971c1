"""The solver's search: a narrow beam that keeps what it passes over, and so is exhaustive in the end.

Untried pours wait in levels, by how far they are from the start. A sweep goes down the levels and tries
the best few of each. The first sweep is a plain beam search. Later ones take the next best at every
depth, so a dead end, however roomy, never holds the search for long.
"""

from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from game.analysis.packed import Packed, Pour, play, single_moves
from game.analysis.solver.estimate import Estimator, Weights
from game.analysis.solver.verdicts import Solution, Verdict
from game.rules import ACES

PATIENCE = 12  # Levels without a better position before a sweep by moves is given up.
RETREAT = 40  # Most sweeps fail in the endgame, so every other one goes back only this many levels.
_BETWEEN = b"\xff"  # No card has this number.

# A waiting pour is one integer, which takes a quarter of a tuple's memory. From the high bits down:
# the cost after it, the node it starts from, its source, its target and its count.
_COST, _NODE, _SOURCE, _TARGET = 48, 16, 12, 8


class SearchSettings(NamedTuple):
    weights: Weights
    width: int  # How many positions a sweep takes from each level.
    by_moves: bool  # Levels count every move, or else only those that cannot be moved back.


def search(start: Packed, settings: SearchSettings, budget: int) -> Solution:
    """Look at up to `budget` positions. `start` has cards left to play."""
    options, width, by_moves = Estimator(settings.weights).options, settings.width, settings.by_moves
    nodes: list[bytes] = []  # Each position looked at, as its key.
    arrivals: list[int] = []  # The pour that led to each.
    seen: set[bytes] = set()
    levels: defaultdict[int, list[int]] = defaultdict(list)

    def visit(key: bytes, arrival: int, level: int) -> None:
        base = arrival >> _COST << _COST | len(nodes) << _NODE
        nodes.append(key)
        arrivals.append(arrival)
        seen.add(key)
        for change, source, target, count, reversible in options(_position(key)):
            heappush(
                levels[level + (count if by_moves else not reversible)],
                base + (change << _COST) + (source << _SOURCE | target << _TARGET | count),
            )

    visit(_key(start), 0, 0)
    improved, from_top = 0, True
    while levels:
        level = improved = min(
            levels if from_top else [n for n in levels if n >= improved - RETREAT] or levels
        )
        from_top = not from_top
        best = levels[level][0] >> _COST
        while level - improved <= PATIENCE:
            waiting, room = levels[level], width
            while waiting and room:
                arrival = heappop(waiting)
                node, pour = _decode(arrival)
                key = _key(play(_position(nodes[node]), *pour))
                if key in seen:
                    continue
                if _BETWEEN not in key:
                    return _solution(start, nodes, arrivals, arrival)
                if len(nodes) >= budget:
                    return Solution(Verdict.UNKNOWN)
                visit(key, arrival, level)
                room -= 1
                if arrival >> _COST < best or not by_moves:
                    best, improved = arrival >> _COST, level
            if not waiting:
                del levels[level]
            level += 1
    return Solution(Verdict.UNWINNABLE)


def _key(packed: Packed) -> bytes:
    """The same for positions that differ only in the order of their piles."""
    return _BETWEEN.join([*sorted(filter(None, packed[0])), packed[1]])


def _position(key: bytes) -> Packed:
    *piles, wanted = key.split(_BETWEEN)
    return tuple(piles), wanted


def _decode(waiting: int) -> tuple[int, Pour]:
    return waiting >> _NODE & 0xFFFFFFFF, (waiting >> _SOURCE & 15, waiting >> _TARGET & 15, waiting & 255)


def _solution(start: Packed, nodes: list[bytes], arrivals: list[int], last: int) -> Solution:
    """Follow the arrivals back to the start, then forward again to give the piles their real numbers."""
    steps = [_decode(last)]
    while node := steps[-1][0]:
        steps.append(_decode(arrivals[node]))
    pours = []
    for node, (source, target, count) in reversed(steps):
        piles, place = _position(nodes[node])[0], start[0].index
        pours.append((place(piles[source]), target if target >= ACES else place(piles[target]), count))
        start = play(start, *pours[-1])
    return Solution(Verdict.WINNABLE, tuple(single_moves(pours)))

"""The solver's search is a narrow beam that keeps what it passes over, and so is exhaustive in the end.

Untried pours wait in levels, by how far they are from the start. A sweep goes down the levels and tries
the best few of each. The first sweep is a plain beam search. Later ones take the next best at every
depth, so a dead end, however roomy, never holds the search for long.
"""

from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from game.analysis.packed import (
    COMPLETE,
    ENDS_FOUNDATION,
    NEIGHBOURS,
    RANK,
    SUIT,
    Packed,
    PileCache,
    Pour,
    legal_moves,
    play,
    single_moves,
    tethers_showing,
)
from game.analysis.solver.verdicts import Solution, Verdict
from game.rules import ACES, KING

# The top cards are counted in one integer, four bits to a rank. Adding seven to every count sets the
# high bit of those that are not zero. (A rank has eight cards, so nothing carries.)
_SEVENS, _HIGH_BITS = int("7" * KING, 16), int("8" * KING, 16)

# The change in cost; the source, target and count of a pour; and whether it can be poured back.
Option = tuple[int, int, int, int, bool]


class Weights(NamedTuple):
    """These costs are in hundredths, because whole numbers give the same search on every machine."""

    card: int  # Each card on a pile.
    height: int  # ... and for each card up to it.
    gap: int  # A card on one that is not its neighbour.
    buried_run: int  # ... and for each further card of the run that it covers.
    run: int  # A card on its neighbour, for each card of the run under it.
    zigzag: int  # A run that turns back.
    suited: int  # A card on the next of its suit.
    suited_three: int  # Three such cards in order.
    bottom: int  # A pile's last card.
    tether: int
    rank_on_top: int  # Each different rank among the top cards, less as cards go home.
    emptying: int  # Losing a pile: more, the fewer and taller the piles are.
    pour: int  # Each move between piles.
    covering: tuple[int, ...]  # Each card put on one that a foundation wants next, or second, and so on.


class Estimator:
    """The estimate of how promising each move looks orders the search, and never decides a verdict."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._piles = PileCache(self._measure, limit=6_000)
        self._urgencies = PileCache(self._urgency, limit=500)

    def options(self, packed: Packed) -> list[Option]:
        """List every single move that keeps a tether, and the promising pours, which are only short cuts.

        Empty piles are left out of `packed`.
        """
        piles, wanted = packed
        known, urgency, weights = self._piles, self._urgencies[wanted], self._weights
        tops = _SEVENS
        for pile in piles:
            tops += known[pile][1]
        cards = sum(map(len, piles))
        per_rank, step = weights.rank_on_top * (cards + 24) // 120, weights.pour
        emptying = weights.emptying * cards // len(piles) ** 2
        now = per_rank * (tops & _HIGH_BITS).bit_count()
        options = []
        for source, target in legal_moves(packed):
            pile = piles[source]
            cost, top, run = known[pile]
            change, others, covered = now - cost, tops - top, sum(pile.translate(urgency))
            if target >= ACES:
                rest = pile[:-1]
                if not rest:
                    if cards > 1 and tethers_showing(packed) == [source]:
                        continue
                    change += emptying
                cost, top, _ = known[rest]
                ranks = (others + top) & _HIGH_BITS
                change += cost - covered - per_rank * ranks.bit_count()
                options.append((change, source, target, 1, False))
                continue
            landing = piles[target]
            cost, top, _ = known[landing]
            change -= cost
            others -= top
            extra = sum(landing.translate(urgency)) - covered + step
            cheapest = 0
            for count in range(1, run + 1):
                moved = urgency[pile[-1]]
                change += extra + moved
                extra += 2 * moved
                landing += pile[-1:]
                pile = pile[:-1]
                if not pile:
                    if tethers_showing(packed) == [source]:
                        break
                    change += emptying
                cost, top, _ = known[pile]
                landing_cost, landing_top, _ = known[landing]
                ranks = (others + top + landing_top) & _HIGH_BITS
                total = change + cost + landing_cost - per_rank * ranks.bit_count()
                if total < cheapest or count in (1, run):
                    cheapest = total
                    options.append((total, source, target, count, count < run))
        return options

    def _measure(self, pile: bytes) -> tuple[int, int, int]:
        """Return the pile's cost, its share of the count of top cards, and the length of its run."""
        if not pile:
            return 0, 0, 0
        weights, card = self._weights, pile[-1]
        top = 1 << 4 * RANK[card]
        if len(pile) == 1:
            return weights.bottom + weights.tether * ENDS_FOUNDATION[card], top, 1
        cost, _, run = self._piles[pile[:-1]]
        cost += weights.card + weights.height * len(pile)
        under = pile[-2]
        if not NEIGHBOURS[card][under]:
            return cost + weights.gap + weights.buried_run * (run - 1), top, 1
        if run > 1 and RANK[pile[-3]] == RANK[card]:
            cost += weights.zigzag
        if abs(card - under) == 1 and SUIT[card] == SUIT[under]:
            cost += weights.suited + weights.suited_three * (run > 1 and pile[-3] - under == under - card)
        return cost + weights.run * run, top, run + 1

    def _urgency(self, wanted: bytes) -> bytes:
        """Make a table for `bytes.translate` that gives the cost of covering each card."""
        table = bytearray(256)
        for index, card in enumerate(wanted):
            for cost in self._weights.covering if card != COMPLETE else ():
                table[card] += cost
                if ENDS_FOUNDATION[card]:
                    break
                card += 1 if index < 4 else -1
        return bytes(table)


PATIENCE = 12  # A sweep by moves is given up after this many levels without a better position.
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
    """Positions that differ only in the order of their piles have the same key."""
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

"""The risk of a position is the chance that the coach gets stuck before it has turned nearly every card.

A small network estimates it. The same units watch each of the 13 ranks, so what they have learned about
sevens holds for queens. Their sums over the ranks feed a second layer. As in `value.py`, the arithmetic is
in integers, and the units of a layer lie side by side in one long integer.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from operator import mul

from game.analysis.coach.features import HIDDEN, NEEDS, WAITS, needs_table
from game.analysis.coach.value import side_by_side
from game.analysis.packed import COMPLETE, RANK, UNKNOWN, Packed, PileCache
from game.resources import ASSETS
from game.rules import KING

RISK_FILE = ASSETS / "coach" / "risk.bin"

FEW_FACE_DOWN = 4  # With no more cards than this face down, the danger is over.
CERTAIN = 1_000_000  # Risks are given in millionths.
UNITS = 48  # Each layer has this many. The first has them twice at each rank, once as in a mirror.
SCALE = 2048  # The weights are stored as whole multiples of one part in this many.

# Each kind of feature is seen at a rank. A kind that comes in degrees takes one number for each degree.
ALWAYS = 0
ON_TOP = 1  # At least one pile has this rank on top.
UNSEEN = 2
WANTED_UNSEEN = 3
WANTED = 4  # The degrees are an ace foundation and a king foundation.
TOP = 6  # The degrees are runs of 1, 2, 3 to 4, and more cards.
TOP_OVER = 10  # The degrees are 0, 1 to 2, and more face-down cards under the run.
FOOT_OVER = 13  # The degrees are the same, for the lowest card of a run of two or more.
TOP_STEP = 16  # The card under the top is lower or higher.
FOOT_STEP = 18  # The card on the foot is lower or higher.
FOOT_OFFSET = 20  # The foot is from three ranks below the top to three above it.
REACH_DOWN = 27  # The run goes 1, 2, or more ranks below its top.
REACH_UP = 30
IN_RUN = 33  # The run holds this rank.
DUE = 34  # A card can go home now or next, and is the top, the foot or between them.
KINDS = 40


def add_pile_features(found: list[int], needs: Sequence[int]) -> None:
    """Add the features of a pile that `needs_table` has translated. The trainer compiles this function."""
    last, hidden = len(needs) - 1, 0
    if last < 0 or needs[last] == HIDDEN:
        return
    while needs[hidden] == HIDDEN:
        hidden += 1
    top, foot = needs[last] // NEEDS, needs[hidden] // NEEDS
    length, under = len(needs) - hidden, min((hidden + 1) // 2, 2)
    found.append((TOP + (length - 1 if length < 3 else 2 if length < 5 else 3)) * KING + top)
    found.append((TOP_OVER + under) * KING + top)
    offset = lowest = highest = step = 0
    for place in range(last, hidden - 1, -1):
        rank, wait = needs[place] // NEEDS, needs[place] % WAITS
        if wait < 2:
            found.append(
                (DUE + 3 * wait + (0 if place == last else 1 if place == hidden else 2)) * KING + rank
            )
        if place < last:
            step = 1 if rank == (top + offset + 1) % KING else -1
            offset += step
            if not lowest <= offset <= highest:
                found.append(IN_RUN * KING + rank)
            lowest, highest = min(lowest, offset), max(highest, offset)
        if place == last - 1:
            found.append((TOP_STEP + (step > 0)) * KING + top)
    if length > 1:
        found.append((FOOT_OVER + under) * KING + foot)
        found.append((FOOT_STEP + (step < 0)) * KING + foot)
        found.append((FOOT_OFFSET + 3 + max(-3, min(offset, 3))) * KING + top)
    if lowest:
        found.append((REACH_DOWN + min(-lowest, 3) - 1) * KING + top)
    if highest:
        found.append((REACH_UP + min(highest, 3) - 1) * KING + top)


def add_foundation_features(found: list[int], wanted: Sequence[int], unseen: Sequence[int]) -> None:
    """Add the features of the wanted cards. The trainer compiles this function too."""
    for index, card in enumerate(wanted):
        if card != COMPLETE:
            found.append((WANTED + 2 * index // len(wanted)) * KING + card % KING)
            if card in unseen:
                found.append(WANTED_UNSEEN * KING + card % KING)


_FIRST_BITS, _SECOND_BITS = 24, 48  # These are the widths of a lane in each layer.
_RANK_BITS = 2 * UNITS * _FIRST_BITS
_FIRST_LANES = 2 * UNITS * KING
# A lane holds its unit plus its high bit, so that bit says "not negative".
_FIRST_ZEROS = side_by_side([1 << _FIRST_BITS - 1] * _FIRST_LANES, _FIRST_BITS)
_SECOND_ZEROS = side_by_side([1 << _SECOND_BITS - 1] * UNITS, _SECOND_BITS)
_KEPT = 300  # The cache holds this many sums, at about 4,000 bytes each.


def _positive(units: int, zeros: int, bits: int) -> int:
    """Clear the lanes that are negative."""
    high = (units := units + zeros) & zeros
    return units & high - (high >> bits - 1)


def _lanes(units: int, bits: int) -> list[int]:
    mask = (1 << bits) - 1
    return [units >> shift & mask for shift in range(0, UNITS * bits, bits)]


@cache
def _chance(steps: int) -> int:
    """Turn log odds, in steps of 1/128, into a chance. Each step multiplies the odds by 257/255."""
    stuck, safe = (257**steps, 255**steps) if steps > 0 else (255**-steps, 257**-steps)
    return int(CERTAIN * stuck // (stuck + safe))


class RiskNetwork:
    def __init__(self, weights: bytes) -> None:
        """`weights` has a row for each kind at the first rank, and then each later layer and its bias."""
        numbers = iter(struct.unpack(f"<{len(weights) // 2}h", weights))
        self._rows: list[int] = []
        for _ in range(KINDS):
            blocks = [side_by_side(islice(numbers, 2 * UNITS), _FIRST_BITS) for _ in range(KING)]
            self._rows += [side_by_side(blocks[-rank:] + blocks[:-rank], _RANK_BITS) for rank in range(KING)]
        self._second = [side_by_side(islice(numbers, UNITS), _SECOND_BITS) for _ in range(UNITS + 1)]
        self._last = list(numbers)
        self._piles = PileCache(self._pile, _KEPT)
        self._backgrounds = PileCache(self._background, 1)

    def _sum(self, found: Iterable[int]) -> int:
        return sum(map(self._rows.__getitem__, found))

    def _pile(self, needs: bytes) -> int:
        found: list[int] = []
        add_pile_features(found, needs)
        return self._sum(found)

    def _background(self, unseen: bytes) -> int:
        always = range(ALWAYS * KING, (ALWAYS + 1) * KING)
        return self._sum([*always, *(UNSEEN * KING + RANK[card] for card in unseen)])

    def risk(self, packed: Packed, unseen: bytes) -> int:
        """Estimate the risk of a position that is about to turn up one of the `unseen` cards."""
        piles, wanted = packed
        table = needs_table(wanted)
        found = list({ON_TOP * KING + RANK[pile[-1]] for pile in piles if pile and pile[-1] != UNKNOWN})
        add_foundation_features(found, wanted, unseen)
        units = self._backgrounds[unseen] + self._sum(found)
        units = sum((self._piles[pile.translate(table)] for pile in piles), units)
        units, pooled = _positive(units, _FIRST_ZEROS, _FIRST_BITS), 0
        while units:
            pooled += units & (1 << UNITS * _FIRST_BITS) - 1
            units >>= UNITS * _FIRST_BITS
        second = sum(map(mul, [*_lanes(pooled, _FIRST_BITS), SCALE], self._second))
        hidden = _lanes(_positive(second, _SECOND_ZEROS, _SECOND_BITS), _SECOND_BITS)
        return _chance(128 * sum(map(mul, [*hidden, SCALE**2], self._last)) // SCALE**3)


@cache
def shipped_risk_network() -> RiskNetwork:
    return RiskNetwork(RISK_FILE.read_bytes())

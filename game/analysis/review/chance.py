"""Estimates how often the pupil wins from a position, using only what the player has seen.

Counting cards gives a ceiling on the chance, and a small network, in integers, judges the rest.
"""

import struct
from functools import cache
from math import comb, exp
from operator import mul

from game.analysis.packed import ENDS_FOUNDATION, NEIGHBOURS, UNKNOWN, tethers_showing
from game.analysis.review.measures import measures
from game.analysis.review.seen import Seen
from game.resources import ASSETS

CHANCE_FILE = ASSETS / "coach" / "chance.bin"
UNITS = 33  # The first is linear. The others are cut off at zero, and are added and subtracted by turns.
SCALE = 1 << 20
DIGITS = 4  # Rounding hides the last bit of `exp`, in which machines may differ.
_SUREST = 7  # This caps the network's log odds, because only counting is ever certain.


def chance(seen: Seen) -> float:
    if not any(seen.piles):
        return 1.0
    if not (most := ceiling(seen)):
        return 0.0
    inputs = (*measures(seen), 1)
    linear, *units = (sum(map(mul, inputs, unit)) for unit in _weights())
    units = [max(unit, 0) for unit in units]
    log_odds = (linear + sum(units[::2]) - sum(units[1::2])) / SCALE
    return round(most / (1 + exp(-min(max(log_odds, -_SUREST), _SUREST))), DIGITS)


@cache
def _weights() -> list[tuple[int, ...]]:
    """The file has a row for each measure and one for a constant, and a 32-bit column for each unit."""
    return list(zip(*struct.iter_unpack(f"<{UNITS}i", CHANCE_FILE.read_bytes()), strict=True))


def ceiling(seen: Seen) -> float:
    """Say how likely it is that a tether is left, or give 0 at a dead end."""
    if _is_dead_end(seen):
        return 0
    if tethers_showing(seen.packed):
        return 1
    bottoms = sum(pile[0] == UNKNOWN for pile in seen.piles if pile)
    others = sum(not ENDS_FOUNDATION[card] for card in seen.unseen)
    if not bottoms or others == len(seen.unseen):
        return 0
    return 1 - comb(others, bottoms) / comb(len(seen.unseen), bottoms) if seen.tether_gone else 1


def _is_dead_end(seen: Seen) -> bool:
    """This is `is_dead_end` of game/play/snapshot.py, for a position in which a card may be turning."""
    left = [pile for pile in seen.piles if pile]
    uncovered = {pile[-1] for pile in left}
    while uncovered.isdisjoint((UNKNOWN, *seen.packed[1])):
        free = [pile for pile in left if any(NEIGHBOURS[pile[-1]][card] for card in uncovered)]
        if not free:
            return True
        left = [rest for pile in left if (rest := pile[:-1] if pile in free else pile)]
        uncovered.update(pile[-1] for pile in left)
    return False

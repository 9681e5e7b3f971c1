"""What the coach notices about a position, as lists of feature numbers.

Each function looks at one small part (a pile, the ranks on top, the foundations), so that what it finds
can be cached and a move changes only a few of them. No feature names a suit: suits are all alike.
"""

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from math import prod
from operator import getitem
from typing import NamedTuple

from game.analysis.packed import COMPLETE, ENDS_FOUNDATION, NEIGHBOURS, RANK, SUIT, UNKNOWN, Packed
from game.rules import CARDS_TO_PLAY, KING, SUITS


class Family(NamedTuple):
    """A family is a grid of features that differ only by degree."""

    first: int
    shape: tuple[int, ...]
    ranked: bool  # Each kind is seen at a rank, and so has 13 features.

    @property
    def end(self) -> int:
        return self.first + prod(self.shape) * (KING if self.ranked else 1)


FAMILIES: list[Family] = []


def _family(*shape: int, ranked: bool = False) -> int:
    """Reserve a family's numbers and return the first."""
    FAMILIES.append(Family(FAMILIES[-1].end if FAMILIES else 0, shape, ranked))
    return FAMILIES[-1].first


# A card's wait is how many cards must go home before it can, in coarse steps.
_WAIT_STEP = (0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 5, 5)
WAITS = 6
NEEDS = 3 * WAITS  # Its other copy has gone home, is needed about as soon, or is needed much later.
LENGTH_STEP = (0, 0, 1, 2, 3, 4, 4, 5)
DEPTHS, LONGEST = 7, 14
HIDDEN = 255  # UNKNOWN, in a pile translated by `needs_table`.
_HIDDEN_BYTE = bytes([HIDDEN])

TOP_OF_RUN = _family(6, ranked=True)  # By the run's length.
TOP_OVER = _family(4, ranked=True)  # By how many cards lie under the run.
FOOT_OF_RUN = _family(3, ranked=True)  # On other cards, on the table, or a tether.
CARD = _family(4, 3, ranked=True)  # By depth and wait.
ON_TOP = _family(1, ranked=True)
WANTED = _family(1, ranked=True)
LEFT = _family(4, ranked=True)  # By how many of the rank are still to play.
UNSEEN = _family(4, ranked=True)  # By how many of the rank are face down.

PILE = _family(8, LONGEST)  # By the cards under the run, and its length.
TURNING = _family(8)  # A pile whose top card is about to turn, by its size.
TETHER = _family(LONGEST)  # By the size of its pile.
SUITED = _family(DEPTHS)  # A card on the next of its suit, by depth.
TRIPLE = _family(2, 2, 2)  # Whether the ranks turn back, and which links are in suit.
NEED = _family(DEPTHS, 3, WAITS)  # A card, by depth, other copy and wait.
STACKED = _family(WAITS, WAITS)  # The waits of a card and the one under it.
FOOT = _family(WAITS, 4)  # The lowest face-up card, by wait and the cards under it.
DISTINCT = _family(KING)  # How many ranks are on top.
LINKS = _family(KING)  # How many pairs of those are neighbours.
COVERED = _family(KING + 1)  # How many ranks could land somewhere.
CARDS_LEFT = _family(CARDS_TO_PLAY + 1)
SUIT_LEFT = _family(CARDS_TO_PLAY // len(SUITS) + 1)
FACE_DOWN = _family(85)
UNSEEN_ENDS = _family(9)  # Face-down aces and kings, which may be tethers.
FEATURES = FAMILIES[-1].end


# How each card lies on each other: not a neighbour, or one that is lower or higher, and in suit or not.
_BREAK, _HIGHER, _IN_SUIT = 4, 2, 1
_RUN_END = bytes([_BREAK])
_LINK = [
    bytes(
        _HIGHER * ((RANK[card] - RANK[under]) % KING == 1) + _IN_SUIT * (SUIT[card] == SUIT[under])
        if neighbour
        else _BREAK
        for under, neighbour in enumerate(row)
    )
    for card, row in enumerate(NEIGHBOURS)
]
# For each depth, the feature of each card of a pile translated by `needs_table`.
_NEED_AT = [[NEED + depth * NEEDS + need for need in range(NEEDS)] * KING for depth in range(DEPTHS)]
_CARD_AT = [
    [CARD + (depth * 3 + min(need % WAITS, 2)) * KING + rank for rank in range(KING) for need in range(NEEDS)]
    for depth in range(4)
]
for _by_depth in _NEED_AT, _CARD_AT:
    _by_depth += _by_depth[-1:] * CARDS_TO_PLAY
_WAIT = bytes(card % WAITS for card in range(256))
_STACKED_ON = [range(STACKED + wait * WAITS, STACKED + (wait + 1) * WAITS) for wait in range(WAITS)]


def shape_features(pile: bytes) -> list[int]:
    """List what matters about a pile, whatever the foundations want."""
    if not pile:
        return []
    if pile[-1] == UNKNOWN:
        return [TURNING + min(len(pile), 7)]
    links = bytes(map(getitem, map(_LINK.__getitem__, pile[::-1]), pile[-2::-1])).partition(_RUN_END)[0]
    length, top, tether = len(links) + 1, RANK[pile[-1]], ENDS_FOUNDATION[pile[0]]
    under = len(pile) - length
    found = [
        PILE + min(under, 7) * LONGEST + min(length, LONGEST) - 1,
        TOP_OF_RUN + LENGTH_STEP[min(length, 7)] * KING + top,
        TOP_OVER + min(under, 3) * KING + top,
        FOOT_OF_RUN + (0 if under else 1 + tether) * KING + RANK[pile[under]],
        *_link_features(links),
    ]
    if tether:
        found.append(TETHER + min(len(pile), LONGEST) - 1)
    return found


@lru_cache(1000)
def _link_features(links: bytes) -> tuple[int, ...]:
    """List where a run keeps to one suit, and where its ranks turn back."""
    return (
        *(SUITED + min(depth, DEPTHS - 1) for depth, link in enumerate(links) if link & _IN_SUIT),
        *(
            TRIPLE + 4 * ((upper ^ lower) >= _HIGHER) + 2 * (upper & _IN_SUIT) + (lower & _IN_SUIT)
            for upper, lower in pairwise(links)
        ),
    )


@lru_cache(256)
def _suit_waits(up: int, down: int) -> tuple[tuple[int, ...], ...]:
    """For each rank of a suit, work out how long each copy still to play must wait."""
    return tuple(
        tuple(sorted(wait for wait in (rank - up, down - rank) if wait >= 0)) for rank in range(KING)
    )


def _wanted_ranks(wanted: bytes) -> list[tuple[int, int]]:
    return [
        (KING if up == COMPLETE else RANK[up], -1 if down == COMPLETE else RANK[down])
        for up, down in zip(wanted[: len(SUITS)], wanted[len(SUITS) :], strict=True)
    ]


@lru_cache(256)
def suit_needs(up: int, down: int) -> bytes:
    needs = bytearray(KING)
    for rank, waits in enumerate(_suit_waits(up, down)):
        twin = 0 if len(waits) < 2 else 1 if waits[1] - waits[0] < 4 else 2
        needs[rank] = rank * NEEDS + (twin * WAITS + _WAIT_STEP[waits[0]] if waits else WAITS - 1)
    return bytes(needs)


def needs_table(wanted: bytes) -> bytes:
    """Make a table for `bytes.translate` that turns each card into its rank and how soon it is needed."""
    return b"".join([suit_needs(*ranks) for ranks in _wanted_ranks(wanted)]).ljust(256, _HIDDEN_BYTE)


def need_features(needs: bytes) -> list[int]:
    """List how soon a pile's cards are needed and how deep they lie. `needs_table` has translated them."""
    cards = needs.lstrip(_HIDDEN_BYTE)[::-1]
    if not cards:
        return []
    waits = cards.translate(_WAIT)
    return [
        *map(getitem, _NEED_AT, cards),
        *map(getitem, _CARD_AT, cards),
        *map(getitem, map(_STACKED_ON.__getitem__, waits), waits[1:]),
        FOOT + waits[-1] * 4 + min(len(needs) - len(cards), 3),
    ]


def top_features(ranks: set[int]) -> list[int]:
    """List what the ranks on top of the piles say about where a card can land."""
    above, below = {(rank + 1) % KING for rank in ranks}, {(rank - 1) % KING for rank in ranks}
    return [
        *(ON_TOP + rank for rank in ranks),
        DISTINCT + len(ranks),
        LINKS + len(ranks & above),
        COVERED + len(above | below),
    ]


@lru_cache(256)
def _suit_copies(up: int, down: int) -> bytes:
    return bytes(map(len, _suit_waits(up, down)))


def _copies(wanted: bytes) -> bytes:
    """Count how many copies of each card are still to play."""
    return b"".join([_suit_copies(*ranks) for ranks in _wanted_ranks(wanted)])


def foundation_features(wanted: bytes) -> list[int]:
    copies = _copies(wanted)
    found = [CARDS_LEFT + sum(copies)]
    found += [WANTED + RANK[card] for card in wanted if card != COMPLETE]
    found += [SUIT_LEFT + sum(copies[suit * KING : (suit + 1) * KING]) for suit in SUITS]
    found += [LEFT + left * KING + rank for rank in range(KING) if (left := sum(copies[rank::KING])) < 4]
    return found


def unseen_cards(packed: Packed) -> list[int]:
    """Work out the face-down cards, in deck order, by counting all the others."""
    copies = [*_copies(packed[1]), 0]
    for card in b"".join(packed[0]):
        copies[card] -= 1
    return [card for card, count in enumerate(copies) if count > 0 for _ in range(count)]


def unseen_features(unseen: list[int]) -> list[int]:
    counts = Counter(RANK[card] for card in unseen)
    return [
        FACE_DOWN + min(len(unseen), 84),
        UNSEEN_ENDS + counts[0] + counts[KING - 1],
        *(UNSEEN + (counts[rank] + 1) // 2 * KING + rank for rank in range(KING) if counts[rank] < 7),
    ]


def features(packed: Packed) -> list[int]:
    """List everything that the coach notices about a position."""
    piles, wanted = packed
    table = needs_table(wanted)
    found = foundation_features(wanted) + unseen_features(unseen_cards(packed))
    for pile in piles:
        found += shape_features(pile) + need_features(pile.translate(table))
    return found + top_features({RANK[pile[-1]] for pile in piles if pile and pile[-1] != UNKNOWN})

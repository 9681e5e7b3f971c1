"""The packed form of a position, which searches use because it is quick to copy, compare and hash.

A card is a small number and a pile is `bytes`, bottom to top. The foundations are the eight cards they
want next. A face-down card can be packed as UNKNOWN, which neither moves nor takes a card.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.rules import ACES, DECK, KING, KINGS, ROWS, SUITS, Card, Move, Position, foundation_card

UNKNOWN = len(DECK)  # Real cards are numbered by their place in DECK.
COMPLETE = UNKNOWN + 1  # What a complete foundation wants.
CODES = {card: code for code, card in enumerate(DECK)}

# These tables are indexed by card. Ranks count from 0 here, and UNKNOWN has a rank and suit of its own.
RANK = (*(card.rank - 1 for card in DECK), KING)
SUIT = (*(card.suit for card in DECK), len(SUITS))
ENDS_FOUNDATION = (*(card.ends_foundation for card in DECK), False)
NEIGHBOURS = (*((*(card.neighbours(other) for other in DECK), False) for card in DECK), (False,) * len(RANK))

Piles = tuple[bytes, ...]
Packed = tuple[Piles, bytes]  # The piles, and the wanted cards in the order of `Position.foundations`.
Pour = tuple[int, int, int]  # Source, target and how many cards make that move.
Value = TypeVar("Value")


def pack_pile(cards: Iterable[Card], unknown: int = 0) -> bytes:
    """Pack `cards`, on top of `unknown` face-down ones."""
    return bytes([UNKNOWN] * unknown + [CODES[card] for card in cards])


def pack_foundations(heights: Iterable[int]) -> bytes:
    places = [(row, suit) for row in ROWS for suit in SUITS]
    return bytes(
        CODES[foundation_card(row, suit, height + 1)] if height < KING else COMPLETE
        for (row, suit), height in zip(places, heights, strict=True)
    )


def pack(position: Position) -> Packed:
    """Pack every card of a position, face down or not."""
    return tuple(map(pack_pile, position.piles)), pack_foundations(position.foundations)


def unpack(packed: Packed) -> Position:
    """Every card must be known, and all of them come back face up."""
    piles, wanted = packed
    heights = (
        KING if card == COMPLETE else RANK[card] if index < len(SUITS) else KING - 1 - RANK[card]
        for index, card in enumerate(wanted)
    )
    return Position(
        tuple(tuple(DECK[card] for card in pile) for pile in piles), (0,) * len(piles), tuple(heights)
    )


def run_length(pile: bytes) -> int:
    """Count the cards from the top that form a chain of neighbouring ranks."""
    start = len(pile) - 1
    while start > 0 and NEIGHBOURS[pile[start]][pile[start - 1]]:
        start -= 1
    return len(pile) - start if pile else 0


def tethers_showing(packed: Packed) -> list[int]:
    """List the piles whose bottom card is known to be an ace or a king."""
    return [index for index, pile in enumerate(packed[0]) if pile and ENDS_FOUNDATION[pile[0]]]


def legal_moves(packed: Packed) -> list[tuple[int, int]]:
    """List each move as (source, target), in no particular order."""
    piles, wanted = packed
    moves = []
    by_rank: list[list[int]] = [[] for _ in range(KING)]
    for source, pile in enumerate(piles):
        if not pile or (card := pile[-1]) == UNKNOWN:
            continue
        if card in wanted:
            if wanted[SUIT[card]] == card:
                moves.append((source, ACES))
            if wanted[SUIT[card] + 4] == card:
                moves.append((source, KINGS))
        rank = RANK[card]
        for other in by_rank[rank - 1] + by_rank[rank - 12]:  # Negative indices wrap, as ranks do.
            moves += (source, other), (other, source)
        by_rank[rank].append(source)
    return moves


def legal_pours(packed: Packed) -> list[Pour]:
    """List every foundation play of one card, and every pour between piles, of each possible depth."""
    piles = packed[0]
    return [
        (source, target, count)
        for source, target in legal_moves(packed)
        for count in range(1, 2 if target >= ACES else run_length(piles[source]) + 1)
    ]


def advance(wanted: bytes, card: int, row: int) -> bytes:
    """Return what the foundations want once `card` has gone to the one in `row`."""
    index, step = (SUIT[card], 1) if row == ACES else (SUIT[card] + 4, -1)
    following = bytearray(wanted)
    following[index] = COMPLETE if ENDS_FOUNDATION[card] else card + step
    return bytes(following)


def play(packed: Packed, source: int, target: int, count: int = 1) -> Packed:
    """Make a move from `legal_moves` or a pour from `legal_pours`. Nothing is checked."""
    piles, wanted = list(packed[0]), packed[1]
    pile = piles[source]
    piles[source] = pile[:-count]
    if target >= ACES:
        return tuple(piles), advance(wanted, pile[-1], target)
    piles[target] += pile[: -count - 1 : -1]
    return tuple(piles), wanted


def single_moves(pours: Iterable[Pour]) -> list[Move]:
    return [Move(source, target) for source, target, count in pours for _ in range(count)]


class PileCache(dict[bytes, Value]):
    """`cache[pile]` is `measure(pile)`, at the price of one look-up. It forgets everything when full."""

    def __init__(self, measure: Callable[[bytes], Value], limit: int = 20_000) -> None:
        self._measure, self._limit = measure, limit

    def __missing__(self, pile: bytes) -> Value:
        if len(self) >= self._limit:
            self.clear()
        value = self[pile] = self._measure(pile)
        return value

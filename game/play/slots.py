"""The twenty places where cards lie: the twelve piles, then the eight foundations."""

from functools import lru_cache

from game.rules import ACES, PILES, ROWS, SUITS, Card, Move, Pile, Position, foundation_card, foundation_index

FOUNDATIONS = range(len(PILES), len(PILES) + 8)
SLOTS = range(FOUNDATIONS.stop)


def foundation_slot(row: int, suit: int) -> int:
    return FOUNDATIONS.start + foundation_index(row, suit)


def row_and_suit(slot: int) -> tuple[int, int]:
    row, suit = divmod(slot - FOUNDATIONS.start, 4)
    return ACES + row, suit


def landing_slot(position: Position, move: Move) -> int:
    """Return the slot where a move that is about to be made puts its card."""
    if move.target in ROWS:
        return foundation_slot(move.target, position.piles[move.source][-1].suit)
    return move.target


def cards_in(position: Position, slot: int) -> Pile:
    if slot in PILES:
        return position.piles[slot]
    row, suit = row_and_suit(slot)
    return tuple(foundation_card(row, suit, height + 1) for height in range(position.height(row, suit)))


def top_of(position: Position, slot: int) -> Card:
    return cards_in(position, slot)[-1]


@lru_cache(maxsize=4)
def wanted_cards(foundations: tuple[int, ...]) -> frozenset[tuple[Card, int]]:
    """Return each card that a foundation takes next, with that foundation's row."""
    bare = Position((), (), foundations)
    return frozenset((card, row) for row in ROWS for suit in SUITS if (card := bare.wanted(row, suit)))

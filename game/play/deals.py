"""Numbered deals, and a deal with its moves. Deal N is PySolFC's Box Kite game N, for ever."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from itertools import count, product
from random import Random
from typing import NamedTuple

from game.rules import ACES, DECK, KING, KINGS, PILE_SIZE, PILES, SUITS, Move, Pile, Position, foundation_card

LAST_DEAL = 10**20 - 1
FULL_DEPTH = PILE_SIZE
DEPTHS = range(2, FULL_DEPTH + 1)
FIRST_DAILY = date(2026, 1, 1)  # Where the calendar of past days begins.
FIRST_TWISTER_DEAL = 32000  # Lower numbers use Microsoft's generator, as PySolFC does.

# Deals that would be a day's deal, but that have a tether and still cannot be won.
UNWINNABLE_DAILIES: frozenset[int] = frozenset()


class Grade(StrEnum):
    """A grade says how hard a winnable deal is."""

    BREEZE = "breeze"
    GUST = "gust"
    GALE = "gale"


class Deal(NamedTuple):
    """A deal is where a game begins, which for a lesson is mid-game. A typed layout has no number."""

    start: Position
    number: int | None = None
    open_cards: bool = False
    depth: int = FULL_DEPTH  # How many cards each pile is dealt.

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self.start.piles

    def position(self) -> Position:
        return self.start._replace(face_down=(0,) * len(PILES)) if self.open_cards else self.start

    @property
    def has_tether(self) -> bool:
        return bool(self.start.tethers())


def starting_heights(depth: int) -> dict[int, int]:
    """Say how many cards each row's foundations start with. If they cannot be equal, the aces get more."""
    both = 2 * KING - depth * len(PILES) // len(SUITS)
    return {ACES: (both + 1) // 2, KINGS: both // 2}


def laid_out(piles: tuple[Pile, ...], number: int | None = None, open_cards: bool = False) -> Deal:
    """Make a deal from twelve piles of one depth, face down but for their top cards."""
    depth = len(piles[0])
    foundations = tuple(height for height in starting_heights(depth).values() for _ in SUITS)
    return Deal(Position(piles, (depth - 1,) * len(PILES), foundations), number, open_cards, depth)


def numbered_deal(number: int, open_cards: bool = False, depth: int = FULL_DEPTH) -> Deal:
    """A short game leaves out the first copy of each card that starts on a foundation above its base."""
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"deal numbers run from 1 to {LAST_DEAL}")
    if depth not in DEPTHS:
        raise ValueError(f"depths run from {DEPTHS[0]} to {FULL_DEPTH}")
    order = list(range(2 * len(DECK)))
    for i, j in _swaps(number, len(order)):
        order[i], order[j] = order[j], order[i]
    stock = [DECK[i % len(DECK)] for i in reversed(order) if i >= len(DECK) or not DECK[i].ends_foundation]
    for row, height in starting_heights(depth).items():
        for suit, level in product(SUITS, range(2, height + 1)):
            stock.remove(foundation_card(row, suit, level))
    return laid_out(tuple(tuple(stock[pile :: len(PILES)]) for pile in PILES), number, open_cards)


def _swaps(number: int, size: int) -> Iterator[tuple[int, int]]:
    state, twister = number, Random(number)
    for i in range(size - 1, 0, -1):
        if number < FIRST_TWISTER_DEAL:
            state = (214013 * state + 2531011) % 2**31
            yield i, (state >> 16) % (i + 1)
        else:
            yield i, int(twister.random() * (i + 1))


def daily_number(day: date) -> int:
    """Find the first deal from YYYYMMDD000 on that has a tether and is not known to be unwinnable."""
    first = ((day.year * 100 + day.month) * 100 + day.day) * 1000
    return next(n for n in count(first) if n not in UNWINNABLE_DAILIES and numbered_deal(n).has_tether)


class Record(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...] = ()
    seconds: int | None = None  # Known for a won game that was timed; it earns the speed bonus.

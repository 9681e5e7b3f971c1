"""Numbered deals. Deal N is PySolFC's Box Kite game N, for ever."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from itertools import count
from random import Random
from typing import NamedTuple

from game.rules import DECK, PILES, Pile, Position

LAST_DEAL = 10**20 - 1
FIRST_DAILY = date(2026, 1, 1)  # Where the calendar of past days begins.
FIRST_TWISTER_DEAL = 32000  # Lower numbers use Microsoft's generator, as PySolFC does.

# Deals that would be a day's deal, but that have a tether and still cannot be won.
UNWINNABLE_DAILIES: frozenset[int] = frozenset()


class Grade(StrEnum):
    """How hard a winnable deal is."""

    BREEZE = "breeze"
    GUST = "gust"
    GALE = "gale"


class Deal(NamedTuple):
    """The twelve piles as dealt. A layout that was typed in has no number."""

    piles: tuple[Pile, ...]
    number: int | None = None
    open_cards: bool = False

    def position(self) -> Position:
        return Position(self.piles, tuple(0 if self.open_cards else len(pile) - 1 for pile in self.piles))

    @property
    def has_tether(self) -> bool:
        return bool(self.position().tethers())


def numbered_deal(number: int, open_cards: bool = False) -> Deal:
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"deal numbers run from 1 to {LAST_DEAL}")
    order = list(range(2 * len(DECK)))
    for i, j in _swaps(number, len(order)):
        order[i], order[j] = order[j], order[i]
    stock = [DECK[i % len(DECK)] for i in reversed(order) if i >= len(DECK) or not DECK[i].ends_foundation]
    return Deal(tuple(tuple(stock[pile :: len(PILES)]) for pile in PILES), number, open_cards)


def _swaps(number: int, size: int) -> Iterator[tuple[int, int]]:
    state, twister = number, Random(number)
    for i in range(size - 1, 0, -1):
        if number < FIRST_TWISTER_DEAL:
            state = (214013 * state + 2531011) % 2**31
            yield i, (state >> 16) % (i + 1)
        else:
            yield i, int(twister.random() * (i + 1))


def daily_number(day: date) -> int:
    """The first number at or after YYYYMMDD000 that has a tether and is not known to be unwinnable."""
    first = ((day.year * 100 + day.month) * 100 + day.day) * 1000
    return next(n for n in count(first) if n not in UNWINNABLE_DAILIES and numbered_deal(n).has_tether)

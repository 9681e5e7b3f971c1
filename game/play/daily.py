"""The two deals of each day, their results and their par."""

from datetime import date, timedelta
from typing import NamedTuple

from game.play.deals import FIRST_DAILY, FULL_DEPTH, Deal, daily_number, numbered_deal
from game.resources import ASSETS
from game.rules import PILES

SHORT_DAILIES = ASSETS / "catalogue" / "short-daily.txt"
SHORT_DEPTH = 4
DAILY_DEPTHS = (SHORT_DEPTH, FULL_DEPTH)  # Each day has a deal of each. Either keeps the streak.


class DayResult(NamedTuple):
    """The result of one of a day's deals is its first win, or else the loss that came closest."""

    day: date
    depth: int
    moves: int
    seconds: float
    cards_home: int
    unaided: bool
    streak: int  # The days in a row that are won, ending with this one.

    @property
    def cards_to_play(self) -> int:
        return self.depth * len(PILES)

    @property
    def won(self) -> bool:
        return self.cards_home == self.cards_to_play


def daily_deal(day: date, depth: int = FULL_DEPTH) -> Deal:
    """`tools/pick_dailies.py` extends the list of short deals. Past its end, the list starts again."""
    if depth == FULL_DEPTH:
        return numbered_deal(daily_number(day))
    numbers = SHORT_DAILIES.read_bytes().split()
    return numbered_deal(int(numbers[(day - FIRST_DAILY).days % len(numbers)]), depth=SHORT_DEPTH)


class Par(NamedTuple):
    moves: int | None  # How many moves the coach takes, or None if it loses the deal.


def is_full_month(month: date, days_won: int) -> bool:
    """Say whether every day was won, in the month whose first day is `month`."""
    return (month + timedelta(days_won)).month != month.month

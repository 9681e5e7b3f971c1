"""The result of a daily deal, and its par."""

from datetime import date, timedelta
from typing import NamedTuple


class DailyWin(NamedTuple):
    """A day's result is its first win."""

    day: date
    moves: int
    seconds: float
    unaided: bool
    streak: int  # The days in a row that are won, ending with this one.


class Par(NamedTuple):
    moves: int | None  # How many moves the coach takes, or None if it loses the deal.


def is_full_month(month: date, days_won: int) -> bool:
    """Say whether every day was won, in the month whose first day is `month`."""
    return (month + timedelta(days_won)).month != month.month

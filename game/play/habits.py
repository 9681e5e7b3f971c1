"""The five habits that win for a player who cannot search."""

from enum import StrEnum
from typing import NamedTuple


class Habit(StrEnum):
    """The most valuable comes first. The values appear in JSON and are stored, so never change one."""

    TETHER = "keep the tether"
    HOME_LATER = "go home later"
    PILES = "keep your piles"
    RANKS = "keep many ranks on top"
    SUIT = "build in suit"


class Count(NamedTuple):
    """A player had so many chances to break a habit, and took so many of them."""

    broken: int = 0
    chances: int = 0

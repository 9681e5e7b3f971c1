"""What the solver can say. Importing this loads no search, so the window can hold these answers."""

from enum import StrEnum
from typing import NamedTuple

from game.rules import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"  # The budget ran out first.


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # From the position to the win, if it is winnable.


class Hindsight(NamedTuple):
    """How far into a game it could still be won."""

    depth: int | None  # The moves that stand in the last position proven winnable; None if none is.
    certain: bool  # Whether no later position is winnable. With no depth: whether the deal was dead.
    line: tuple[Move, ...] = ()  # A win from the position at `depth`.

"""These types hold the solver's answers. Importing them loads no search, so the window can use them."""

from enum import StrEnum
from typing import NamedTuple

from game.rules import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"  # The budget ran out first.


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # These moves win, if the position is winnable.


class Hindsight(NamedTuple):
    """This says how far into a game it could still be won."""

    depth: int | None  # The last position proven winnable came after this many moves. None means none was.
    certain: bool  # Every later position is proven lost. With no depth, the deal itself is.
    line: tuple[Move, ...] = ()  # These moves win from the position at `depth`.

    @property
    def is_hopeless(self) -> bool:
        return self.certain and self.depth is None

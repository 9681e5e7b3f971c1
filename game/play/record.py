"""A game reduced to what can be shared: a deal and the moves that stand."""

from typing import NamedTuple

from game.play.deals import Deal
from game.rules import Move


class Record(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...] = ()
    seconds: int | None = None  # Known for a won game that was timed; it earns the speed bonus.

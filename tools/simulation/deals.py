"""Deals for simulations."""

from collections.abc import Iterator
from itertools import count

from game.play.deals import FULL_DEPTH, Deal, numbered_deal


def tethered_deals(first: int, depth: int = FULL_DEPTH) -> Iterator[Deal]:
    """Yield the numbered deals from `first` on, without those that have no tether and so cannot be won."""
    return (deal for number in count(first) if (deal := numbered_deal(number, depth=depth)).has_tether)

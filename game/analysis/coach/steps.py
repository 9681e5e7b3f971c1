"""A line of play as the player makes it: gesture by gesture, and no further than a turned card."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from game.analysis.coach.hints import Gesture
from game.analysis.packed import SUIT, UNKNOWN, Packed, play
from game.rules import DECK, Card, Move


class Step(NamedTuple):
    """One gesture, with the position on each side of it."""

    move: Move
    size: int
    before: Packed
    after: Packed

    @property
    def gesture(self) -> Gesture:
        return self.move, self.size

    @property
    def cards(self) -> bytes:
        """In the order they move."""
        return self.before[0][self.move.source][: -self.size - 1 : -1]

    @property
    def card(self) -> Card:
        return DECK[self.cards[0]]

    @property
    def covered(self) -> Card | None:
        return None if self.move.goes_home else top(self.before, self.move.target)

    @property
    def uncovered(self) -> Card | None:
        return top(self.after, self.move.source)

    @property
    def turns_card(self) -> bool:
        return self.after[0][self.move.source][-1:] == bytes([UNKNOWN])

    @property
    def empties_pile(self) -> bool:
        return not self.after[0][self.move.source]

    @property
    def in_suit(self) -> bool:
        return self.covered is not None and self.covered.suit == self.card.suit


def top(packed: Packed, pile: int) -> Card | None:
    """None when the pile is empty, or its top card is about to turn."""
    cards = packed[0][pile]
    return DECK[cards[-1]] if cards and cards[-1] != UNKNOWN else None


def step(packed: Packed, move: Move, count: int) -> Step:
    after = packed
    for _ in range(count):
        after = play(after, *move)
    return Step(move, count, packed, after)


def steps(packed: Packed, line: Iterable[Move]) -> Iterator[Step]:
    """To speak of what follows a turned card might give that card away, so the steps end there."""
    for move, repeats in groupby(line):
        cards = packed[0][move.source][::-1][: len(list(repeats))].partition(bytes([UNKNOWN]))[0]
        for _, together in groupby(SUIT[card] if move.goes_home else None for card in cards):
            yield (made := step(packed, move, len(list(together))))
            if made.turns_card:
                return
            packed = made.after

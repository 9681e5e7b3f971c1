"""The tutorial's lessons: positions, and the moves to make in them. `words/lessons.py` has their text."""

from collections import Counter
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.play.notation import CARDS, read_move
from game.play.slots import FOUNDATIONS, cards_in
from game.rules import DECK, PILES, Card, Move, Position

BARE = "_"  # Before a pile that has nothing face down, or alone for an empty one.


class Lesson(NamedTuple):
    key: str
    face_up: str  # Twelve piles, each from bottom to top with commas between its cards.
    foundations: tuple[int, ...]
    notation: tuple[str, ...] = ()  # The moves of each task. With none, the task is to undo.

    @property
    def tasks(self) -> list[tuple[Move, ...]]:
        return [tuple(map(read_move, task.split())) for task in self.notation]

    def position(self) -> Position:
        """Whatever cards the lesson does not name lie face down."""
        specs = self.face_up.split()
        shown = [tuple(CARDS[code] for code in spec.lstrip(BARE).split(",") if code) for spec in specs]
        partial = Position(tuple(shown), (0,) * len(PILES), self.foundations)
        placed = Counter(card for slot in (*PILES, *FOUNDATIONS) for card in cards_in(partial, slot))
        rest = list((Counter(DECK * 2) - placed).elements())
        Random(0).shuffle(rest)
        hidden: list[list[Card]] = [[] for _ in PILES]
        for card, pile in zip(
            rest, cycle(pile for pile in PILES if not specs[pile].startswith(BARE)), strict=False
        ):
            hidden[pile].append(card)
        piles = tuple((*under, *top) for under, top in zip(hidden, shown, strict=True))
        return Position(piles, tuple(map(len, hidden)), self.foundations)


_UNDER_WAY = (1, 4, 1, 1, 3, 4, 3, 2)

LESSONS = (
    Lesson("home", "2S 9D QH 7C 5H 9C 7S 5D 9H 7D 5C 9S", (1,) * 8, ("1-A", "3-K")),
    Lesson("building", "7D 8C 5S 6H TS AH 3D TH AS 3H TD 3C", _UNDER_WAY, ("1-2", "4-3")),
    Lesson("wrap", "8S KC AD 6C 4H 8H 6D 4D 8D 6S TC 4C", _UNDER_WAY, ("2-3",)),
    Lesson("pouring", "9S 2H,3C,4D,5S 6H 9D KS 8C KD 9H 8D KH 8S 9C", _UNDER_WAY, ("2-3 2-3 2-3", "2-A")),
    Lesson("closing", "7S 2D,3H _2C 9D KS 7C KD 9H 7D KH 7H 9C", _UNDER_WAY, ("3-A", "", "2-3", "2-A")),
    Lesson(
        "tether", "_ _QH,KH _AS _ _ _ _ _ _ _ _ _", (13, 13, 11, 13, 13, 12, 13, 13), ("2-3", "2-A 3-A 3-K")
    ),
)

"""The tutorial's lessons: positions, and what to do in them."""

from collections import Counter
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.play.notation import CARDS, read_move
from game.play.slots import FOUNDATIONS, cards_in
from game.rules import DECK, PILES, Card, Move, Position

BARE = "_"  # Before a pile that has nothing face down, or alone for an empty one.


class Task(NamedTuple):
    """`words` may hold {go}, {pick}, {send}, {pour} and {undo}, which depend on the device in hand."""

    words: str
    notation: str  # The moves to make. With none, the task is to undo.

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(map(read_move, self.notation.split()))


class Lesson(NamedTuple):
    title: str
    face_up: str  # Twelve piles, each from bottom to top with commas between its cards.
    foundations: tuple[int, ...]
    tasks: tuple[Task, ...]
    moral: str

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
    Lesson(
        "Home",
        "2S 9D QH 7C 5H 9C 7S 5D 9H 7D 5C 9S",
        (1,) * 8,
        (
            Task("Bring every card home. Aces build up in suit: {pick} the 2♠, then the A♠.", "1-A"),
            Task("Kings build down in suit. The quick way home: {go}{send} the Q♥.", "3-K"),
        ),
        "Each suit has both foundations, and a card that is home stays there.",
    ),
    Lesson(
        "Building",
        "7D 8C 5S 6H TS AH 3D TH AS 3H TD 3C",
        _UNDER_WAY,
        (
            Task(
                "A card goes on any card one rank up or down: {pick} the 7♦, then the 8♣.",
                "1-2",
            ),
            Task("That built down, and turned a card. Now build up: put the 6♥ on the 5♠.", "4-3"),
        ),
        "Turning cards is how you get on. The tag at the foot of a pile counts its face-down cards.",
    ),
    Lesson(
        "The wrap",
        "8S KC AD 6C 4H 8H 6D 4D 8D 6S TC 4C",
        _UNDER_WAY,
        (Task("Ranks go round in a circle. Put the K♣ on the A♦.", "2-3"),),
        "Kings go on aces and aces go on kings, on the piles only.",
    ),
    Lesson(
        "Pouring",
        "9S 2H,3C,4D,5S 6H 9D KS 8C KD 9H 8D KH 8S 9C",
        _UNDER_WAY,
        (
            Task(
                "The 2♥ is buried. Pour the three cards above it: {pour}, then {pick} the 6♥.", "2-3 2-3 2-3"
            ),
            Task("Now it is free: {send} the 2♥.", "2-A"),
        ),
        "When a run's top card can move, the rest can follow. Stop at the card you need.",
    ),
    Lesson(
        "Closing",
        "7S 2D,3H _2C 9D KS 7C KD 9H 7D KH 7H 9C",
        _UNDER_WAY,
        (
            Task("The 2♣ is the last card of its pile. See what happens: {send} the 2♣.", "3-A"),
            Task("That pile is closed for good, and now the 3♥ has nowhere to go. {undo}.", ""),
            Task("Use it as a landing place first. Put the 3♥ on the 2♣.", "2-3"),
            Task("That frees the 2♦. Send it home.", "2-A"),
        ),
        "An empty pile is one landing place fewer. Do not hurry a pile's last card.",
    ),
    Lesson(
        "The tether",
        "_ _QH,KH _AS _ _ _ _ _ _ _ _ _",
        (13, 13, 11, 13, 13, 12, 13, 13),
        (
            Task(
                "A win ends on a tether: an ace or king at the bottom of a pile. Here it is the A♠. "
                "Mind its anchor, and put the K♥ on it.",
                "2-3",
            ),
            Task(
                "Had the A♠ gone home, you would be stuck. Now send the Q♥, the K♥ and last the A♠.",
                "2-A 3-A 3-K",
            ),
        ),
        "That is the whole game. Keep a tether to the end, and ask for a hint whenever you like.",
    ),
)

"""The rules of Box Kite. Everything here is immutable: playing a move returns a new position."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CSHD"
SUIT_SIGNS = "♣♠♥♦"
ACE, KING = 1, 13
CLUBS, SPADES, HEARTS, DIAMONDS = SUITS = range(4)
RANKS = range(ACE, KING + 1)

PILES = range(12)  # Players see them as 1 to 12, clockwise from the top left.
PILE_SIZE = 8
CARDS_TO_PLAY = len(PILES) * PILE_SIZE
ACES, KINGS = ROWS = (12, 13)  # A move's target is a pile, or one of these two rows of foundations.


class Card(NamedTuple):
    """A card's face. The two decks' copies of a card are equal."""

    rank: int
    suit: int

    @property
    def code(self) -> str:
        """Return the card as records write it: `TD`."""
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    @property
    def corner(self) -> str:
        """Return the rank as the card's corner shows it: `10`."""
        return "10" if self.rank == 10 else RANK_LETTERS[self.rank - 1]

    def __str__(self) -> str:
        return self.corner + SUIT_SIGNS[self.suit]

    @property
    def ends_foundation(self) -> bool:
        """Only an ace or a king ends a foundation, so only they can be the last card of a won game."""
        return self.rank in (ACE, KING)

    def neighbours(self, other: "Card") -> bool:
        """Either card may lie on the other if they are one rank apart. Aces are next to kings."""
        return (self.rank - other.rank) % 13 in (1, 12)


Pile = tuple[Card, ...]  # Bottom to top.
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


class Move(NamedTuple):
    """The top card of pile `source` goes to pile `target`, or to its suit's foundation in ACES or KINGS."""

    source: int
    target: int

    @property
    def goes_home(self) -> bool:
        return self.target in ROWS

    def __str__(self) -> str:
        return f"{self.source + 1}-{'AK'[self.target - ACES] if self.goes_home else self.target + 1}"


_MOVES_FROM = [[Move(source, target) for target in (*ROWS, *PILES)] for source in PILES]


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Obstacle(Enum):
    NO_SUCH_PILE = auto()
    NOTHING_TO_MOVE = auto()
    NOT_WANTED = auto()
    FOUNDATION_COMPLETE = auto()
    SAME_PILE = auto()
    NOT_NEIGHBOURS = auto()
    PILE_CLOSED = auto()


class Refusal(NamedTuple):
    """A refusal says why a move is illegal."""

    obstacle: Obstacle
    move: Move
    card: Card | None = None
    other: Card | None = None  # The card it would lie on, or the one that its foundation wants.


class IllegalMoveError(ValueError):
    """The move is well formed, but the rules forbid it."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def foundation_index(row: int, suit: int) -> int:
    """`Position.foundations` holds the four ace foundations, and then the four king foundations."""
    return (row - ACES) * 4 + suit


def foundation_card(row: int, suit: int, height: int) -> Card:
    """Return the card on top of a foundation that holds `height` cards."""
    return DECK[suit * KING + (height - 1 if row == ACES else KING - height)]


class Position(NamedTuple):
    piles: tuple[Pile, ...]
    face_down: tuple[int, ...]  # How many cards at the bottom of each pile are face down.
    foundations: tuple[int, ...] = (1,) * 8  # How many cards each holds, from 1 to 13.

    def top(self, pile: int) -> Card | None:
        cards = self.piles[pile]
        return cards[-1] if cards else None

    def face_up(self, pile: int) -> Pile:
        return self.piles[pile][self.face_down[pile] :]

    def run(self, pile: int) -> Pile:
        """A run is the longest face-up chain of neighbouring ranks that ends at the top card."""
        cards = self.face_up(pile)
        start = max(len(cards) - 1, 0)
        while start and cards[start].neighbours(cards[start - 1]):
            start -= 1
        return cards[start:]

    def height(self, row: int, suit: int) -> int:
        return self.foundations[foundation_index(row, suit)]

    def wanted(self, row: int, suit: int) -> Card | None:
        """Return the card that a foundation takes next, or None once it is complete."""
        height = self.height(row, suit)
        return foundation_card(row, suit, height + 1) if height < KING else None

    @property
    def cards_home(self) -> int:
        """Count the cards on the foundations, apart from the eight that they are built on."""
        return sum(self.foundations) - len(self.foundations)

    def tethers(self) -> list[int]:
        """Return the piles with an ace or a king at the bottom, face down or not. A win needs one."""
        return [pile for pile in PILES if self.piles[pile] and self.piles[pile][0].ends_foundation]

    def tethers_showing(self) -> list[int]:
        return [pile for pile in self.tethers() if not self.face_down[pile]]

    def allows(self, move: Move) -> bool:
        """This is the only test of whether a move is legal."""
        source, target = move
        if source not in PILES or (card := self.top(source)) is None:
            return False
        if target in ROWS:
            return card == self.wanted(target, card.suit)
        return target in PILES and (under := self.top(target)) is not None and card.neighbours(under)

    def refusal(self, move: Move) -> Refusal:
        """Say why `allows` rejects a move."""
        source, target = move
        if source not in PILES or (target not in PILES and target not in ROWS):
            return Refusal(Obstacle.NO_SUCH_PILE, move)
        if (card := self.top(source)) is None:
            return Refusal(Obstacle.NOTHING_TO_MOVE, move)
        if target in ROWS:
            wanted = self.wanted(target, card.suit)
            return Refusal(
                Obstacle.NOT_WANTED if wanted else Obstacle.FOUNDATION_COMPLETE, move, card, wanted
            )
        if source == target:
            return Refusal(Obstacle.SAME_PILE, move, card)
        under = self.top(target)
        return Refusal(Obstacle.NOT_NEIGHBOURS if under else Obstacle.PILE_CLOSED, move, card, under)

    def moves_from(self, source: int) -> list[Move]:
        return list(filter(self.allows, _MOVES_FROM[source]))

    def legal_moves(self) -> list[Move]:
        return [move for source in PILES for move in self.moves_from(source)]

    def play(self, move: Move) -> "Position":
        """Return the position after a move, or raise IllegalMoveError."""
        if not self.allows(move):
            raise IllegalMoveError(self.refusal(move))
        source, target = move
        piles, face_down, foundations = list(self.piles), self.face_down, self.foundations
        card = piles[source][-1]
        piles[source] = piles[source][:-1]
        if target in ROWS:
            foundations = _added(foundations, foundation_index(target, card.suit), 1)
        else:
            piles[target] += (card,)
        if 0 < face_down[source] == len(piles[source]):
            face_down = _added(face_down, source, -1)
        return Position(tuple(piles), face_down, foundations)

    def outcome(self) -> Outcome:
        if not any(self.piles):
            return Outcome.WON
        return Outcome.PLAYING if any(self.moves_from(source) for source in PILES) else Outcome.LOST


def _added(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + amount, *counts[index + 1 :])

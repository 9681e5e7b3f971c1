"""These types describe a hint. Importing them loads no search, so the window can hold one."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules import Card, Move


class Gain(Enum):
    """This is what a move achieves. In the comments, `card` and `other` are the fields of a `HintReason`."""

    WINS = auto()
    TURNS = auto()
    PREPARES_TURN = auto()  # It lets `card` land on `other`, which turns a card.
    PREPARES_HOME = auto()  # It lets `card` go home.
    AIMS_TO_TURN = auto()  # The next card that the coach turns is the one under `card`.
    AIMS_HOME = auto()  # The next card that the coach sends home is `card`.
    UNCOVERS = auto()  # It uncovers `card`.
    EMPTIES_PILE = auto()


class Tip(Enum):
    """This is how a move keeps one of the habits in `game.play.habits`."""

    # In these, `card` could go home now, and stays.
    KEEP_TETHER = auto()  # It is the only tether showing.
    KEEP_PILE = auto()  # It is the last card of its pile.
    KEEP_LANDING = auto()  # The move lands `other` on it, and `other` has nowhere else to land.
    KEEP_RANK = auto()  # It is the only one of its rank on top.
    KEEP_IN_PLAY = auto()  # It is the card that moves, and it goes to a pile.

    BUILD_IN_SUIT = auto()
    SWEEP_HOME = auto()  # Several cards of one suit go home together.
    NEW_RANK = auto()  # The move uncovers `card`, whose rank was missing, and more ranks are on top.
    SPARE_RANK = auto()  # The move covers `card` or sends it home, and its rank is still on top.
    TRADE_RANK = auto()  # The move covers `card`, the last of its rank on top, but turns a card.
    HOME_FOR_A_CARD = auto()  # The move goes home, and that turns a card.
    ALL_FACE_UP = auto()  # The move empties a pile, but no card is face down.


class HintReason(NamedTuple):
    kind: Gain | Tip
    card: Card | None = None
    other: Card | None = None


class Hint(NamedTuple):
    move: Move
    count: int  # type: ignore[assignment]  # More than one is a pour.
    gain: HintReason
    tip: HintReason | None

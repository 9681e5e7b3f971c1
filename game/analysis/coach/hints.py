"""These types describe a hint. Importing them loads no search, so the window can hold one."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules import Card, Move

Gesture = tuple[Move, int]  # A move, and how many cards make it. More than one is a pour.


class Why(Enum):
    """In the comments, `card`, `other`, `pile` and `rival` are the fields of a `HintReason`."""

    WINS = auto()
    ONLY_CARD = auto()  # No other top card can move.

    # These say what the rest of the plan needs the gesture for.
    FREES = auto()  # It uncovers `card`, which goes home.
    UNCOVERS_LANDING = auto()  # It uncovers `card`, on which `other` lands.
    MAKES_LANDING = auto()  # `card` has no place to land until it is made.
    TOWARDS_HOME = auto()  # Without it the plan could not send `card` home.
    TOWARDS_TURN = auto()  # Without it the plan could not turn a card in `pile`.

    # These say how the gesture beats `rival`.
    KEEPS_TETHER = auto()  # The rival sends home the only tether showing.
    SPARES_PILE = auto()  # The rival sends home a pile's last card.
    KEEPS_LANDING = auto()  # The rival sends home the card on which the plan lands `card`.
    KEEPS_RANK = auto()  # The rival buries or sends home `card`, the only one of its rank on top.
    KEEPS_WANTED = auto()  # The rival buries `card`, which a foundation wants.
    STAYS_IN_SUIT = auto()  # The rival takes the same cards to another suit.

    # These say what the gesture does by itself.
    TURNS_IN_SUIT = auto()
    TURNS_ON_SPARE = auto()  # It covers `card`, whose rank is still on top elsewhere.
    TURNS = auto()
    SWEEPS_HOME = auto()
    SENDS_SPARE_HOME = auto()  # The rank of `card` is still on top elsewhere.
    SHOWS_NEW_RANK = auto()  # It uncovers `card`, whose rank was on top nowhere.
    BUILDS_IN_SUIT = auto()
    UNCOVERS = auto()
    GOES_HOME = auto()
    CLEARS = auto()


class HintReason(NamedTuple):
    kind: Why
    card: Card | None = None
    other: Card | None = None
    pile: int | None = None
    rival: Gesture | None = None  # A newcomer might play this instead.


class Hint(NamedTuple):
    move: Move
    count: int  # type: ignore[assignment]  # More than one is a pour.
    reason: HintReason
    plan: tuple[Gesture, ...] = ()  # The next few gestures. None comes after a card has turned.

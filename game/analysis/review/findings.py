"""What a review can say. Importing this loads no search, so the window can hold these answers."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.rules import Card, Move

MISTAKE, SLIP = 0.08, 0.03  # The chance that a mistake costs at least, and an inaccuracy.


class Habit(StrEnum):
    """The advice of the strategy page."""

    TETHER = "keep the tether"
    PILES = "keep your piles"
    HOME_LATER = "go home later"
    RANKS = "keep many ranks on top"
    SUIT = "build in suit"
    SHORT_RUNS = "keep runs short"
    WANTED_CARDS = "stop at a wanted card"
    CHECK = "check before you turn"


class Flaw(StrEnum):
    """What the moves played did that the better ones do not."""

    GAVE_UP_TETHER = "gave up the tether"  # `card`, the last one showing, left `pile`.
    GAVE_UP_PILE = "gave up a pile"  # `pile` was emptied.
    WRONG_FOUNDATION = "chose the wrong foundation"  # Both wanted `card`, and it was better on the other.
    LOST_LANDING = "lost a landing place"  # `card` went home, though `other` had no other pile to go to.
    HOME_EARLY = "went home early"  # `card` went home, and was the only one of its rank on top.
    COVERED_RANK = "covered a rank"  # `card` was the only one of its rank on top. `number` sure moves remain.
    FEW_MOVES = "left few moves"  # `number` sure moves remain: those that need no luck of a turned card.
    BURIED_WANTED = "buried a wanted card"  # `other` went on `card`, which a foundation wanted.
    LONG_RUN = "made a long run"  # `number` cards lie on the face-down ones of `pile`.
    OUT_OF_SUIT = "built out of suit"  # `card` went on `other`.
    HARDER = "left a harder game"  # Nothing simpler tells the two apart.


_HABITS = {
    Flaw.GAVE_UP_TETHER: Habit.TETHER,
    Flaw.GAVE_UP_PILE: Habit.PILES,
    Flaw.WRONG_FOUNDATION: Habit.HOME_LATER,
    Flaw.LOST_LANDING: Habit.HOME_LATER,
    Flaw.HOME_EARLY: Habit.HOME_LATER,
    Flaw.COVERED_RANK: Habit.RANKS,
    Flaw.FEW_MOVES: Habit.CHECK,
    Flaw.BURIED_WANTED: Habit.WANTED_CARDS,
    Flaw.LONG_RUN: Habit.SHORT_RUNS,
    Flaw.OUT_OF_SUIT: Habit.SUIT,
    Flaw.HARDER: Habit.CHECK,
}


class MistakeReason(NamedTuple):
    flaw: Flaw
    pile: int | None = None
    card: Card | None = None
    other: Card | None = None
    number: int = 0

    @property
    def habit(self) -> Habit:
        return _HABITS[self.flaw]


class Mistake(NamedTuple):
    """Or an inaccuracy. Neither line goes further than the first card that it turns."""

    at: int  # How many moves came before it.
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float  # The chance lost, before the luck of any turned card.
    reason: MistakeReason
    extra_moves: int = 0  # Roughly how much longer it made the game.


class Curve(NamedTuple):
    """The chance after `at` moves, after one more, and so on."""

    at: int
    chances: tuple[float, ...]
    luck: tuple[float, ...]  # How much of the change to each was a turned card's doing. The rest was choice.


class Slips(NamedTuple):
    """Both are worst first."""

    mistakes: tuple[Mistake, ...]
    inaccuracies: tuple[Mistake, ...]


class Summary(NamedTuple):
    accuracy: int  # From 0 to 100.
    luck: float  # The chance that turned cards gave, less what they took.
    habit: Habit | None  # The advice whose neglect cost most, if any move was marked.


Finding = Curve | Slips | Summary


class Review(NamedTuple):
    """A whole review, or as much of one as has arrived."""

    chances: tuple[float, ...] = ()
    luck: tuple[float, ...] = ()
    marks: Slips = Slips((), ())
    summary: Summary | None = None  # It comes last.

    def including(self, finding: Finding) -> "Review":
        match finding:
            case Curve(at, chances, luck):
                return self._replace(chances=self.chances[:at] + chances, luck=self.luck[:at] + luck)
            case Slips():
                return self._replace(marks=finding)
            case Summary():
                return self._replace(summary=finding)


class TryResult(Enum):
    """How another try at a mistake's position compares."""

    AS_GOOD = auto()  # As the better moves.
    BETTER = auto()  # Than what was played.
    NO_BETTER = auto()
    UNFINISHED = auto()  # Every move so far can be taken back.

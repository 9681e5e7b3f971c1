"""These types hold what a review finds. Importing them loads no search, so the window can use them."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.rules import Card, Move

MISTAKE, SLIP = 0.08, 0.03  # A mistake and an inaccuracy each cost at least this much chance.


class Habit(StrEnum):
    """Each habit is a piece of advice on the strategy page."""

    TETHER = "keep the tether"
    PILES = "keep your piles"
    HOME_LATER = "go home later"
    RANKS = "keep many ranks on top"
    SUIT = "build in suit"
    SHORT_RUNS = "keep runs short"
    WANTED_CARDS = "stop at a wanted card"
    CHECK = "check before you turn"


class Flaw(StrEnum):
    """A flaw is something that the moves played did, and that the better ones do not."""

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
    """This describes an inaccuracy too. Neither line goes further than the first card that it turns."""

    at: int  # This many moves came before it.
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float  # This much chance was lost, before the luck of any turned card.
    reason: MistakeReason
    extra_moves: int = 0  # The game became roughly this much longer.


class Curve(NamedTuple):
    """A curve holds the chance after `at` moves, after one more, and so on."""

    at: int
    chances: tuple[float, ...]
    luck: tuple[float, ...]  # A turned card caused this much of each change. The rest was choice.


class Slips(NamedTuple):
    """Each list has its worst move first."""

    mistakes: tuple[Mistake, ...]
    inaccuracies: tuple[Mistake, ...]


class Summary(NamedTuple):
    accuracy: int  # It goes from 0 to 100.
    luck: float  # Turned cards added this much chance in all. It is negative if they took more.
    habit: Habit | None  # Neglecting this advice cost most. It is None if no move was marked.


Finding = Curve | Slips | Summary


class Review(NamedTuple):
    """A review is incomplete until its summary has arrived."""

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
    """This says how another try at a mistake's position compares with the moves played."""

    AS_GOOD = auto()  # The try is as good as the better moves.
    BETTER = auto()  # It is better than what was played, but not as good.
    NO_BETTER = auto()
    UNFINISHED = auto()  # Every move so far can be taken back.

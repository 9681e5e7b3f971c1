"""These types hold what a review finds. Importing them loads no search, so the window can use them."""

from enum import Enum, StrEnum, auto
from math import sqrt
from typing import NamedTuple

from game.play.habits import Count, Habit
from game.rules import Card, Move

MOST_SHOWN = 3

MANY_FACE_DOWN = 12  # With more cards than this face down, good play closes no pile.


class Standard(NamedTuple):
    """A standard says how often a habit may be broken. `python -m tools.check_review` tests these."""

    good_play: float  # Good play breaks the habit at about this share of its chances.
    too_often: float  # A game lacks the habit if it breaks it at this share of its chances,
    fewest: int  # and at least this many times.

    def is_missed(self, count: Count) -> bool:
        return count.broken >= max(self.fewest, self.too_often * count.chances)

    def excess(self, count: Count) -> float:
        """Say by how many standard deviations a count lies above good play's."""
        expected = self.good_play * count.chances
        return (count.broken - expected) / sqrt(expected * (1 - self.good_play))


STANDARDS = {
    Habit.TETHER: Standard(0.0005, 0, 1),
    Habit.HOME_LATER: Standard(0.22, 0.7, 6),
    Habit.PILES: Standard(0.004, 0, 1),
    Habit.RANKS: Standard(0.17, 0.5, 4),
    Habit.SUIT: Standard(0.2, 0.4, 6),
}


def missed(habits: dict[Habit, Count]) -> list[Habit]:
    """List the habits that were broken much more often than good play breaks them."""
    return [habit for habit, count in habits.items() if STANDARDS[habit].is_missed(count)]


class Flaw(StrEnum):
    """A flaw is something that the gesture played did, and that the better ones do not."""

    GAVE_UP_TETHER = "gave up the tether"  # `card` was the only one showing.
    WRONG_FOUNDATION = "chose the wrong foundation"  # Both wanted `card`, and it was better on the other.
    GAVE_UP_PILE = "gave up a pile"  # `card` was its last.
    LOST_LANDING = "lost a landing place"  # `card` went home, though `other` had no other pile to go to.
    HOME_EARLY = "went home early"  # `card` went home, and was the only one of its rank on top.
    COVERED_RANK = "covered a rank"  # `card` was the only one of its rank on top.
    BURIED_WANTED = "buried a wanted card"  # `other` went on `card`, which a foundation wanted.
    LONG_RUN = "made a long run"  # `number` cards now lie on the face-down ones of `pile`.
    OUT_OF_SUIT = "built out of suit"  # `card` went on `other`.
    FEW_MOVES = "left few moves"  # Only `number` of the top cards can move, not counting one that turns.
    HARDER = "left a harder game"  # Nothing simpler tells the two apart.


class MistakeReason(NamedTuple):
    flaw: Flaw
    pile: int | None = None
    card: Card | None = None
    other: Card | None = None
    number: int = 0


class Mistake(NamedTuple):
    """This describes an inaccuracy too. Its chances leave out the luck of any card that turns."""

    at: int  # This many moves came before it.
    played: tuple[Move, ...]  # These make one gesture.
    better: tuple[Move, ...]  # These make three gestures at most.
    cost: float
    better_chance: float
    reason: MistakeReason

    @property
    def end(self) -> int:
        return self.at + len(self.played)


class Summary(NamedTuple):
    accuracy: int  # It goes from 0 to 100.
    habits: dict[Habit, Count]

    @property
    def habit(self) -> Habit | None:
        """This is the missed habit whose count is furthest from good play's."""
        return max(
            missed(self.habits), key=lambda habit: STANDARDS[habit].excess(self.habits[habit]), default=None
        )


class Review(NamedTuple):
    """The window holds an empty review until the real one arrives."""

    chances: tuple[float, ...] = ()  # There is one for the deal, and one after each move.
    luck: tuple[float, ...] = ()  # A turned card caused this much of each change. The rest was choice.
    mistakes: tuple[Mistake, ...] = ()  # The worst comes first.
    inaccuracies: tuple[Mistake, ...] = ()
    summary: Summary | None = None
    lapses: tuple[int, ...] = ()  # The moves of these numbers broke the habit that the summary names.

    @property
    def shown(self) -> tuple[Mistake, ...]:
        return self.mistakes[:MOST_SHOWN]


class TryResult(Enum):
    """This says how another try at a mistake's position compares with the gesture played."""

    AS_GOOD = auto()  # The try is as good as the better moves.
    BETTER = auto()  # It is better than what was played, but not as good.
    NO_BETTER = auto()
    UNFINISHED = auto()  # Every move so far can be taken back.

"""The ladder: the kinds of deal, from the shortest game up to the hardest full one."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple

from game.play.deals import FULL_DEPTH, Grade
from game.play.modes import Mode

IN_A_ROW = 3  # This many wins or losses in a row suggest another rung, and so does a first win.
MINUTES = {2: 2, 3: 3, 4: 5, 5: 10, 6: 12, 7: 15, FULL_DEPTH: 20}  # By depth, at about four seconds a move.


class Rung(StrEnum):
    """A rung is one kind of deal. Its value is stored, and names its catalogue file."""

    DEPTH_2 = "depth-2"
    DEPTH_3 = "depth-3"
    DEPTH_4 = "depth-4"
    DEPTH_5 = "depth-5"
    DEPTH_6 = "depth-6"
    DEPTH_7 = "depth-7"
    BREEZE = "breeze"
    GUST = "gust"
    GALE = "gale"
    SHUFFLE = "shuffle"  # Any full deal. It stands beside the ladder.

    @classmethod
    def at_depth(cls, depth: int) -> "Rung":
        """Return the lowest rung of that depth."""
        return next(rung for rung in cls if rung.depth == depth)

    @property
    def depth(self) -> int:
        return int(self.partition("-")[2] or FULL_DEPTH)


LADDER = tuple(rung for rung in Rung if rung is not Rung.SHUFFLE)
SHORT_RUNGS = tuple(rung for rung in Rung if rung.depth < FULL_DEPTH)


class Category(NamedTuple):
    """The games of one category are counted together."""

    mode: Mode = Mode.CLASSIC
    rung: Rung = Rung.SHUFFLE
    open_cards: bool = False

    @classmethod
    def of(cls, mode: Mode, depth: int, grade: Grade | None, open_cards: bool) -> "Category":
        """Only in Classic does the player choose a grade, so only there are the grades kept apart."""
        if depth < FULL_DEPTH:
            return cls(mode, Rung.at_depth(depth), open_cards)
        return cls(mode, Rung(grade) if grade and mode is Mode.CLASSIC else Rung.SHUFFLE, open_cards)


CATEGORIES = [Category(mode, rung, shown) for shown in (False, True) for mode in Mode for rung in Rung]


class DealResult(IntEnum):
    """A deal counts as its best result over all attempts. These values are stored."""

    NOT_WON = 0
    WON_WITH_HELP = 1  # A win on a deal that was seen before also counts as this.
    WON_UNAIDED = 2


def suggested_rung(category: Category, results: Sequence[DealResult], won: bool, wins: int) -> Rung | None:
    """Suggest the next rung up or down, given the category's latest results and its count of wins."""
    if category.mode is not Mode.CLASSIC or category.rung not in LADDER:
        return None
    result, step = (DealResult.WON_UNAIDED, 1) if won else (DealResult.NOT_WON, -1)
    place = LADDER.index(category.rung) + step
    is_due = results[-IN_A_ROW:].count(result) == IN_A_ROW or (won and wins == 1)
    return LADDER[place] if is_due and 0 <= place < len(LADDER) else None

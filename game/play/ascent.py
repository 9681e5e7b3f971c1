"""Ascent: one climb goes from depth 2 to the full table, against one clock."""

from bisect import bisect
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import count
from math import ceil
from random import randrange
from typing import NamedTuple

from game.play.catalogue import disguised_deal
from game.play.deals import DEPTHS, LAST_DEAL, Deal, numbered_deal
from game.play.ladder import Category, Rung
from game.play.modes import Mode
from game.play.session import Session, Step
from game.rules import Move, Outcome, Pile

KITES = 3
# A card home adds a second more from each of these depths, and from each of these multipliers.
_GENEROUS_DEPTHS = (4, 6, 8)
_GENEROUS_STREAKS = (3, 5)
SECONDS_PER_DEPTH = 5  # A cleared table adds this to the clock, times its depth.
_POINTS_PER_SECOND = 10  # A cleared table earns this for each second on the clock, times its depth.
_POINTS_PER_KITE = 10_000  # Each kite that is left at the summit earns this.

Dealer = Callable[[int], Deal]  # It is given the depth.


def winnable_deal(depth: int) -> Deal:
    return disguised_deal(Rung.at_depth(depth))


def any_deal(depth: int) -> Deal:
    """Shuffle a deal for the demonstration. It has a tether, but may not be winnable."""
    deals = (numbered_deal(randrange(LAST_DEAL) + 1, depth=depth) for _try in count())
    return next(deal for deal in deals if deal.has_tether)


class Table(Session):
    """A table is one deal of a climb. Its clock starts with the time left over from the table before."""

    def __init__(self, deal: Deal, mode: Mode, carried: float) -> None:
        super().__init__(deal, mode)
        assert mode.terms.countdown
        self.countdown = mode.terms.countdown
        self.carried = self._granted = carried  # In the seconds that the clock shows.

    @property
    def seconds_left(self) -> float:
        return self._granted / self.countdown.speed - self.seconds

    def play(self, *moves: Move) -> None:
        super().play(*moves)
        for move, after in zip(moves, self.now.line()[-len(moves) :], strict=True):
            if move.goes_home:
                for_depth = bisect(_GENEROUS_DEPTHS, self.deal.depth)
                for_streak = bisect(_GENEROUS_STREAKS, after.tally.multiplier)
                self._granted += self.countdown.per_card_home + for_depth + for_streak


class Ending(StrEnum):
    """These are stored, so never change one."""

    SUMMIT = "summit"
    OUT_OF_TIME = "out of time"
    OUT_OF_KITES = "out of kites"
    RETIRED = "retired"


class Banked(NamedTuple):
    """A climb banks these totals from the tables that it has finished."""

    points: int = 0
    bonus: int = 0
    cards: int = 0
    seconds: float = 0.0
    kites: int = KITES


class PlayedTable(NamedTuple):
    piles: tuple[Pile, ...]  # As they were dealt.
    steps: Sequence[Step]


class Climb:
    """A climb is one game of Ascent. Its score and ending follow from `banked` and the current `table`."""

    def __init__(
        self,
        table: Table,
        banked: Banked,
        dealer: Dealer = winnable_deal,
        earlier: Sequence[PlayedTable] = (),
    ) -> None:
        self.table, self.banked, self._dealer = table, banked, dealer
        self.retired = False
        self.earlier = list(earlier)

    @classmethod
    def begin(cls, mode: Mode, dealer: Dealer = winnable_deal) -> "Climb":
        assert mode.terms.countdown
        return cls(Table(dealer(DEPTHS[0]), mode, mode.terms.countdown.start), Banked(), dealer)

    @property
    def mode(self) -> Mode:
        return self.table.mode

    @property
    def depth(self) -> int:
        return self.table.deal.depth

    @property
    def cleared(self) -> bool:
        return self.table.outcome is Outcome.WON

    @property
    def clock(self) -> float:
        """Return the seconds that the clock shows."""
        return self.table.seconds_left * self.table.countdown.speed

    @property
    def table_bonus(self) -> int:
        if not self.cleared:
            return 0
        kites = _POINTS_PER_KITE * self.banked.kites if self.depth == DEPTHS[-1] else 0
        return _POINTS_PER_SECOND * self.depth * ceil(self.clock) + kites

    @property
    def table_seconds(self) -> int:
        """Return the seconds that the current table adds to the clock for the next one."""
        return SECONDS_PER_DEPTH * self.depth if self.cleared else 0

    @property
    def total(self) -> Banked:
        """Add the current table to what was banked."""
        table, banked = self.table, self.banked
        dead = table.outcome is Outcome.LOST and not table.out_of_time
        return Banked(
            banked.points + table.now.table_points,
            banked.bonus + self.table_bonus,
            banked.cards + table.cards_home,
            banked.seconds + table.seconds,
            banked.kites - dead,
        )

    @property
    def score(self) -> int:
        total = self.total
        return total.points + total.bonus

    @property
    def ending(self) -> Ending | None:
        if self.cleared and self.depth == DEPTHS[-1]:
            return Ending.SUMMIT
        if self.table.out_of_time:
            return Ending.OUT_OF_TIME
        if not self.total.kites:
            return Ending.OUT_OF_KITES
        return Ending.RETIRED if self.retired else None

    @property
    def outcome(self) -> Outcome:
        return {None: Outcome.PLAYING, Ending.SUMMIT: Outcome.WON}.get(self.ending, Outcome.LOST)

    @property
    def category(self) -> Category:
        return Category(self.mode)

    def give_up_table(self) -> None:
        """Giving up costs a kite, as a lost table does."""
        if self.table.outcome is Outcome.PLAYING:
            self.table.given_up = True

    def retire(self) -> None:
        self.retired = True

    def deal_next(self) -> None:
        """Deal one card deeper after a cleared table, or the same depth again after a lost one."""
        assert self.table.outcome is not Outcome.PLAYING and not self.ending
        deal = self._dealer(self.depth + self.cleared)
        self.earlier.append(PlayedTable(self.table.deal.piles, self.table.steps))
        self.banked, self.table = self.total, Table(deal, self.mode, self.clock + self.table_seconds)


Game = Session | Climb  # Either is stored, ranked and resumed as one whole.

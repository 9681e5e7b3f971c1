"""A simulated player who looks one gesture ahead, and has only the habits that it is given."""

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from game.analysis.packed import (
    COMPLETE,
    ENDS_FOUNDATION,
    NEIGHBOURS,
    RANK,
    SUIT,
    Packed,
    Pour,
    legal_pours,
    play,
    run_length,
    tethers_showing,
)
from game.play.school import Chapter
from game.rules import ACES, KING, KINGS

_PATIENCE = 8  # Gestures in a row that send nothing home.


class Option(NamedTuple):
    """An option is a gesture, with what a player can tell about it at a glance."""

    before: Packed
    source: int
    target: int
    size: int

    @property
    def pour(self) -> Pour:
        return self.source, self.target, self.size

    @property
    def after(self) -> Packed:
        return play(self.before, *self.pour)

    @property
    def goes_home(self) -> bool:
        return self.target >= ACES

    @property
    def cards(self) -> bytes:
        """The cards come bottom to top, as they lie."""
        return self.before[0][self.source][-self.size :]

    @property
    def left(self) -> bytes:
        return self.before[0][self.source][: -self.size]

    @property
    def covered(self) -> int:
        return self.before[0][self.target][-1]

    @property
    def hides_a_rank(self) -> bool:
        return not self.goes_home and all(RANK[p[-1]] != RANK[self.covered] for p in self.after[0] if p)

    @property
    def covers_a_spare(self) -> bool:
        """A covered card is spare if another pile shows the same rank."""
        tops = [RANK[pile[-1]] for pile in self.before[0] if pile]
        return not self.goes_home and tops.count(RANK[self.covered]) > 1

    @property
    def closes_a_landing(self) -> bool:
        """Say whether the gesture empties a pile on which a card that is in the way could have landed."""
        piles, wanted = self.before
        return not self.left and any(
            NEIGHBOURS[card][self.cards[0]]
            and any(_wait(under, wanted) < _wait(card, wanted) for under in pile[:at])
            for pile in piles
            for at, card in enumerate(pile)
        )

    @property
    def leaves_suit(self) -> bool:
        return not self.goes_home and SUIT[self.cards[-1]] != SUIT[self.covered]

    @property
    def splits_a_run(self) -> bool:
        return not self.goes_home and self.size < run_length(self.before[0][self.source])

    @property
    def frees_a_card(self) -> bool:
        return bool(self.left) and self.left[-1] in self.before[1]

    @property
    def moves_a_suited_run(self) -> bool:
        return self.size > 1 and len({SUIT[card] for card in self.cards}) == 1

    @property
    def turns_a_run_round(self) -> bool:
        return self.moves_a_suited_run and self.cards[0] in self.before[1]

    @property
    def has_two_homes(self) -> bool:
        return self.goes_home and self.before[1].count(self.cards[0]) == 2

    @property
    def gives_up_tether(self) -> bool:
        return not self.left and any(self.after[0]) and not tethers_showing(self.after)


def _wait(card: int, wanted: bytes) -> int:
    """Count the cards that must go home before this one can."""
    up, down = wanted[SUIT[card]], wanted[SUIT[card] + 4]
    waits = (card - up if up != COMPLETE else -1, down - card if down != COMPLETE else -1)
    return min(wait for wait in waits if wait >= 0)


def _depth_of_next(option: Option) -> int:
    """Count the cards that lie on the one that this foundation wants afterwards."""
    piles, wanted = option.after
    card = wanted[SUIT[option.cards[0]] + 4 * (option.target == KINGS)]
    return min((pile[::-1].index(card) for pile in piles if card in pile), default=KING)


def _appeal(option: Option, habits: Collection[Chapter]) -> int:
    """Anyone likes to play home, and after that to dig for what is wanted soonest."""
    wanted = option.before[1]
    if option.goes_home:
        appeal = 100
    else:
        digs = (_wait(card, wanted) + depth for depth, card in enumerate(option.left[::-1]))
        appeal = 50 - 14 * min(min(digs, default=3), 3)
    if Chapter.RANKS in habits and option.hides_a_rank:
        appeal -= 6
    spares = Chapter.TETHER if ENDS_FOUNDATION[option.cards[0]] else Chapter.PILES
    if spares in habits and option.closes_a_landing:
        appeal -= 85
    if Chapter.SUIT in habits and option.leaves_suit:
        appeal -= 7
    if Chapter.POUR in habits and option.splits_a_run and option.frees_a_card:
        appeal += 8
    if Chapter.TURN in habits and option.turns_a_run_round:
        appeal += 190
    if Chapter.FOUNDATIONS in habits and option.has_two_homes:
        appeal -= _depth_of_next(option)
    if Chapter.TETHER in habits and option.gives_up_tether:
        appeal -= 1000
    return appeal


def options(packed: Packed) -> Iterator[Option]:
    return (Option(packed, *pour) for pour in sorted(legal_pours(packed)))


def _thinks_of(option: Option, habits: Collection[Chapter]) -> bool:
    """A beginner moves one card or a whole run, and does not pour a run that is in one suit."""
    if option.size > 1 and option.splits_a_run:
        return Chapter.POUR in habits and option.frees_a_card
    return Chapter.TURN in habits or not option.moves_a_suited_run


def favourites(packed: Packed, habits: Collection[Chapter], seen: Collection[Packed] = ()) -> list[Option]:
    """List the gestures that the pupil likes best, in the order of the piles."""
    rated = [
        (_appeal(option, habits), option)
        for option in options(packed)
        if _thinks_of(option, habits) and option.after not in seen
    ]
    best = max((appeal for appeal, _ in rated), default=0)
    return [option for appeal, option in rated if appeal == best]


def attempt(packed: Packed, habits: Collection[Chapter], seed: int = 0) -> list[Option]:
    """Play the position out. Of equally liked gestures the pupil makes the first, or with a seed any."""
    random, seen, made, idle = Random(seed) if seed else None, {packed}, [], 0
    while idle < _PATIENCE and (choices := favourites(packed, habits, seen)):
        made.append(option := random.choice(choices) if random else choices[0])
        seen.add(packed := option.after)
        idle = 0 if option.goes_home else idle + 1
    return made


def wins(made: list[Option]) -> bool:
    return bool(made) and not any(made[-1].after[0])

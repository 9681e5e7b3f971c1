"""The shipped deals of each rung, which `tools/build_catalogue.py` picks. The coach wins them all."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import choice, randrange, sample

from game.play.deals import FULL_DEPTH, Deal, Grade, laid_out, numbered_deal
from game.play.ladder import Rung
from game.resources import ASSETS
from game.rules import PILES, SUITS

# Where to look once a grade is used up: the nearest in difficulty first.
_NEAREST = {
    Grade.BREEZE: (Grade.GUST, Grade.GALE),
    Grade.GUST: (Grade.BREEZE, Grade.GALE),
    Grade.GALE: (Grade.GUST, Grade.BREEZE),
}


def catalogue_file(kind: Grade | Rung) -> Path:
    return ASSETS / "catalogue" / f"{kind}.txt"


@cache
def deals_of(kind: Grade | Rung) -> tuple[int, ...]:
    return tuple(map(int, catalogue_file(kind).read_bytes().split()))


def grade_of(number: int) -> Grade | None:
    """Return a deal's grade, or None when it is not in the catalogue."""
    return next((grade for grade in Grade if number in deals_of(grade)), None)


def grade_of_deal(deal: Deal) -> Grade | None:
    return grade_of(deal.number) if deal.number and deal.depth == FULL_DEPTH else None


def unplayed_deal(kind: Grade | Rung, played: Callable[[int], bool]) -> int | None:
    """Pick an unplayed deal at random, or return None once all have been played."""
    numbers = list(deals_of(kind))
    while numbers:
        if not played(number := numbers.pop(randrange(len(numbers)))):
            return number
    return None


def fresh_deal(grade: Grade, played: Callable[[int], bool]) -> int:
    """Pick an unplayed deal of a grade at random.

    Once the grade is used up the deal comes from another, so ask `grade_of` before naming its grade.
    Once all are used up, it is a played deal of the grade asked for.
    """
    for nearest in (grade, *_NEAREST[grade]):
        if number := unplayed_deal(nearest, played):
            return number
    return choice(deals_of(grade))


def disguised_deal(rung: Rung) -> Deal:
    """Shuffle the piles and the suits of one of a rung's deals, so that it is as winnable but looks new."""
    piles = numbered_deal(choice(deals_of(rung)), depth=rung.depth).piles
    suits = sample(SUITS, len(SUITS))
    changed = [tuple(card._replace(suit=suits[card.suit]) for card in pile) for pile in piles]
    return laid_out(tuple(sample(changed, len(PILES))))

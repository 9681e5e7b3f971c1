"""The shipped deals of each grade, all proven winnable. `tools/build_catalogue.py` lists them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import randrange

from game.play.deals import FULL_DEPTH, Deal, Grade
from game.resources import ASSETS

# Where to look once a grade is used up: the nearest in difficulty first.
_NEAREST = {
    Grade.BREEZE: (Grade.GUST, Grade.GALE),
    Grade.GUST: (Grade.BREEZE, Grade.GALE),
    Grade.GALE: (Grade.GUST, Grade.BREEZE),
}


def catalogue_file(grade: Grade) -> Path:
    return ASSETS / "catalogue" / f"{grade}.txt"


@cache
def deals_of(grade: Grade) -> tuple[int, ...]:
    return tuple(map(int, catalogue_file(grade).read_bytes().split()))


def grade_of(number: int) -> Grade | None:
    """A deal's grade, or None when it is not in the catalogue."""
    return next((grade for grade in Grade if number in deals_of(grade)), None)


def grade_of_deal(deal: Deal) -> Grade | None:
    return grade_of(deal.number) if deal.number and deal.depth == FULL_DEPTH else None


def fresh_deal(grade: Grade, played: Callable[[int], bool]) -> int:
    """A random deal of a grade that has not been played.

    Once the grade is used up the deal comes from another, so ask `grade_of` before naming its grade.
    Once all are used up, it is a played deal of the grade asked for.
    """
    for choice in (grade, *_NEAREST[grade]):
        numbers = list(deals_of(choice))
        while numbers:
            if not played(number := numbers.pop(randrange(len(numbers)))):
                return number
    return deals_of(grade)[randrange(len(deals_of(grade)))]

import subprocess
import sys
from random import Random

import pytest

from game.analysis.coach.coach import play_out
from game.play.catalogue import deals_of, fresh_deal, grade_of
from game.play.deals import Grade, numbered_deal
from game.play.ladder import LADDER
from game.resources import ASSETS
from tests.analysis.brute_force import wins
from tools.build_catalogue import BRIEFS, FIRST_DEAL, suits_the_pupil


@pytest.mark.parametrize("grade", Grade)
def test_no_deal_has_two_grades(grade):
    others = {number for other in Grade if other is not grade for number in deals_of(other)}
    assert others.isdisjoint(deals_of(grade))
    assert grade_of(deals_of(grade)[7]) is grade


@pytest.mark.parametrize("rung", LADDER)
def test_each_rung_is_full_and_the_coach_wins_its_deals(rung):
    """If this fails, the coach or the solver has changed: run `python -m tools.build_catalogue`."""
    assert len(set(deals_of(rung))) == len(deals_of(rung)) == BRIEFS[rung].size
    for number in Random(1).sample(deals_of(rung), 2):
        start = numbered_deal(number, depth=rung.depth).position()
        assert wins(start, play_out(start))


def test_the_lowest_rung_agrees_with_the_pupil():
    """If this fails, the pupil has changed: run `python -m tools.build_catalogue`."""
    first = deals_of(LADDER[0])[0]
    assert [n for n in range(FIRST_DEAL, first + 1) if suits_the_pupil(LADDER[0], n)] == [first]


def test_a_deal_outside_the_catalogue_has_no_grade():
    assert grade_of(2) is None


@pytest.mark.parametrize("grade", Grade)
def test_the_one_deal_not_yet_played_is_found(grade):
    last = deals_of(grade)[7]
    assert fresh_deal(grade, lambda number: number != last) == last


def test_fresh_deals_vary():
    assert len({fresh_deal(Grade.GUST, lambda _: False) for _ in range(20)}) > 1


def test_a_used_up_grade_borrows_from_the_nearest():
    assert fresh_deal(Grade.GALE, set(deals_of(Grade.GALE)).__contains__) in deals_of(Grade.GUST)


def test_a_used_up_catalogue_repeats_the_grade_asked_for():
    assert fresh_deal(Grade.GALE, lambda _: True) in deals_of(Grade.GALE)


def test_choosing_a_deal_loads_neither_coach_nor_solver():
    script = "import sys, game.play.catalogue; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ASSETS.parent, text=True).split()
    assert not {"game.analysis.solver.solver", "game.analysis.coach.coach"} & set(loaded)

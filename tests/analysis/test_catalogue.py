import subprocess
import sys
from random import Random

import pytest

from game.analysis.coach.coach import play_out
from game.analysis.solver.solver import solve
from game.play.catalogue import deals_of, fresh_deal, grade_of
from game.play.deals import Grade, numbered_deal
from game.play.ladder import SHORT_RUNGS
from game.resources import ASSETS
from tests.analysis.brute_force import wins
from tools.simulation import kindness


@pytest.mark.parametrize("grade", Grade)
def test_each_grade_has_plenty_of_deals_of_its_own(grade):
    others = {number for other in Grade if other is not grade for number in deals_of(other)}
    assert (
        len(set(deals_of(grade)) - others) == len(deals_of(grade)) >= (250 if grade is Grade.GALE else 1000)
    )


@pytest.mark.parametrize("grade", Grade)
def test_the_catalogue_agrees_with_the_coach(grade):
    """If this fails, the coach or the solver has changed: run `python -m tools.build_catalogue`."""
    for number in Random(1).sample(deals_of(grade), 3):
        start = numbered_deal(number).position()
        assert grade_of(number) is grade
        assert wins(start, play_out(start)) == (grade is not Grade.GALE)
        assert grade is not Grade.GALE or wins(start, solve(start).moves)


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


@pytest.mark.parametrize("rung", SHORT_RUNGS)
def test_the_short_games_agree_with_the_coach(rung):
    """If this fails, the coach or the solver has changed: run `python -m tools.build_short_games`."""
    assert len(set(deals_of(rung))) == len(deals_of(rung)) >= 200
    for number in Random(1).sample(deals_of(rung), 2):
        assert kindness.is_kind(number, rung.depth)

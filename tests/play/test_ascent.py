"""The rules of a run."""

import random

import pytest

from game.analysis.solver.solver import solve
from game.analysis.solver.verdicts import Verdict
from game.play import ascent
from game.play.ascent import Climb, Ending, winnable_deal
from game.play.clock import Clock
from game.play.deals import DEPTHS
from game.play.modes import ASCENT_CLOCK, Mode
from game.play.session import Session
from game.rules import Outcome
from tests.support.climbs import advanced, climb_at, fatal_line, first_deal, line_of


def test_a_run_climbs_through_every_depth_on_one_clock():
    climb, depths, points = Climb.begin(Mode.ASCENT, first_deal), [], 0
    while True:
        depths.append(climb.depth)
        climb.table.tick(7.5)
        points += advanced(climb).table.now.table_points + climb.table_bonus
        if climb.ending:
            break
        clock = climb.clock
        climb.deal_next()
        assert climb.clock == clock + ascent.SECONDS_PER_DEPTH * depths[-1]
    assert (depths, climb.ending, climb.score) == (list(DEPTHS), Ending.SUMMIT, points)
    assert (climb.total.cards, climb.total.seconds, climb.total.kites) == (420, 7 * 7.5, 3)


@pytest.mark.parametrize(("depth", "base"), [(3, 1), (4, 2), (5, 2), (6, 3), (8, 4)])
def test_only_cards_home_add_time_and_a_streak_adds_more(depth, base):
    climb, gains = climb_at(depth), set()
    for move in line_of(climb.table.deal):
        before = climb.clock
        climb.table.play(move)
        gains.add((climb.table.now.tally.multiplier * move.goes_home, climb.clock - before))
    assert gains == {(0, 0), (1, base), (2, base), (3, base + 1), (4, base + 1), (5, base + 2)}


def test_a_pour_earns_what_its_moves_would_one_by_one():
    poured = climb_at(3)
    poured.table.play(*line_of(poured.table.deal)[:20])
    assert poured.clock == advanced(climb_at(3), 20).clock > 60


@pytest.mark.parametrize(("depth", "bonus"), [(3, 3 * 10 * 41), (8, 8 * 10 * 41 + 2 * 10_000)])
def test_the_bonus_is_for_the_time_left_and_at_the_summit_for_the_kites(depth, bonus):
    climb = advanced(climb_at(depth, kites=2))
    climb.table.tick(climb.clock - 40.5)
    assert (climb.table_bonus, climb_at(depth).table_bonus) == (bonus, 0)


def test_a_dead_table_costs_a_kite_and_deals_that_depth_again():
    climb = climb_at(4)
    for kites in (2, 1):
        climb.table.play(*fatal_line(climb.table.deal))
        score, clock = climb.score, climb.clock
        climb.deal_next()
        assert (climb.depth, climb.total.kites, climb.score, climb.clock) == (4, kites, score, clock)
    climb.give_up_table()
    assert (climb.ending, climb.total.kites) == (Ending.OUT_OF_KITES, 0)


def test_a_cleared_table_cannot_be_given_up():
    climb = advanced(climb_at(2))
    climb.give_up_table()
    assert (climb.cleared, climb.total.kites) == (True, 3)


def test_time_ends_a_run_whatever_its_kites():
    climb = climb_at(3, clock=5)
    climb.table.tick(9)
    assert (climb.ending, climb.total.kites, climb.table.seconds) == (Ending.OUT_OF_TIME, 3, 5)


@pytest.mark.parametrize("depth", DEPTHS)
def test_every_table_can_be_won_and_has_no_number_to_look_up(depth):
    random.seed(depth)
    deal = winnable_deal(depth)
    assert (deal.depth, deal.number, solve(deal.position()).verdict) == (depth, None, Verdict.WINNABLE)


def test_one_catalogue_deal_makes_many_tables(monkeypatch):
    monkeypatch.setattr("game.play.catalogue.choice", min)
    random.seed(0)
    assert len({frozenset(winnable_deal(2).piles) for _ in range(20)}) > 5


def test_the_option_picks_the_slow_twin_of_a_timed_mode_only():
    twins = {Mode.TIME_ATTACK: Mode.SLOW_TIME_ATTACK, Mode.ASCENT: Mode.SLOW_ASCENT}
    for usual in (Mode.CLASSIC, Mode.DAILY, *twins):
        slow = usual.at_speed(50)
        assert (slow, slow.at_speed(50), slow.at_speed(100)) == (twins.get(usual, usual), slow, usual)


def test_a_slow_clock_shows_the_same_and_lasts_twice_as_long():
    climb = Climb.begin(Mode.SLOW_ASCENT, first_deal)
    climb.table.tick(10)
    assert (climb.clock, climb.total.seconds) == (ASCENT_CLOCK.start - 5, 10)
    assert Session.numbered(1, mode=Mode.SLOW_TIME_ATTACK).seconds_left == 150


def test_a_lead_in_is_free_once_and_a_move_ends_it():
    table = climb_at(2).table
    Clock(table, 2).advance(2.5, paused=False, attended=True)
    assert table.seconds == pytest.approx(0.5, abs=0.01)

    table = climb_at(2).table
    assert (Clock(table, 2).lead_in, Clock(table, 2).lead_in) == (2, 0)

    clock = Clock(table := climb_at(2).table, 2)
    table.play(line_of(table.deal)[0])
    clock.advance(1, paused=False, attended=True)
    assert (table.seconds, table.outcome) == (pytest.approx(1, abs=0.01), Outcome.PLAYING)

from datetime import date

import pytest

from game.play.catalogue import deals_of
from game.play.daily import is_full_month
from game.play.dealing import fresh_session, new_session, next_session
from game.play.deals import DEPTHS, Grade, numbered_deal
from game.play.ladder import LADDER, SHORT_RUNGS, Category, DealResult, Rung, suggested_rung
from game.play.modes import Mode
from game.play.scoring import speed_bonus
from game.play.session import Session
from game.settings import CHOICES, Settings, read_settings
from tests.support.ladder_stops import short_win

LOST, HELPED, UNAIDED = DealResult


def never(number, depth):
    return False


def test_the_ladder_climbs_through_every_depth_and_then_the_grades():
    assert [rung.depth for rung in LADDER] == [*DEPTHS, 8, 8]
    assert LADDER[-3:] == tuple(Grade)
    assert CHOICES["grade"] == tuple(Rung)


@pytest.mark.parametrize("rung", Rung)
def test_new_game_deals_the_stored_rung(rung):
    session = new_session(Mode.CLASSIC, read_settings({"grade": rung.value}), never)
    assert [len(pile) for pile in session.position.piles] == [rung.depth] * 12
    assert rung is Rung.SHUFFLE or session.deal.number in deals_of(rung)


def test_the_full_game_is_the_default_and_time_attack_ignores_the_choice():
    assert new_session(Mode.CLASSIC, Settings(), never).category == Category(rung=Rung.BREEZE)
    assert new_session(Mode.TIME_ATTACK, Settings(grade="depth-2"), never).deal.depth == 8


@pytest.mark.parametrize("rung", SHORT_RUNGS)
def test_once_a_depth_is_used_up_its_deals_come_round_in_disguise(rung):
    def ranks(deal):
        return tuple(sorted(tuple(card.rank for card in pile) for pile in deal.piles))

    last, *others = deals_of(rung)
    played = {(number, rung.depth) for number in others} | {(last, 8)}
    assert fresh_session(rung, lambda *deal: deal in played).deal.number == last
    dealt = [fresh_session(rung, lambda *deal: True, open_cards=True) for _ in range(5)]
    assert {session.category for session in dealt} == {Category(rung=rung, open_cards=True)}
    assert len({session.deal for session in dealt}) == 5
    checked = {ranks(numbered_deal(number, depth=rung.depth)) for number in deals_of(rung)}
    assert {ranks(session.deal) for session in dealt} <= checked


def test_a_short_game_is_followed_by_one_as_short_and_a_full_one_by_the_chosen_rung():
    settings, short = Settings(grade="gust"), Session.numbered(1, open_cards=True, depth=3)
    assert next_session(short, settings, never).category == short.category
    assert next_session(Session.numbered(1), settings, never).grade is Grade.GUST


@pytest.mark.parametrize(
    ("rung", "results", "won", "suggested"),
    [
        (Rung.DEPTH_2, [LOST, UNAIDED, UNAIDED, UNAIDED], True, Rung.DEPTH_3),
        (Rung.DEPTH_7, [UNAIDED] * 3, True, Rung.BREEZE),
        (Rung.BREEZE, [LOST] * 3, False, Rung.DEPTH_7),
        (Rung.DEPTH_2, [UNAIDED] * 2, True, None),
        (Rung.DEPTH_2, [UNAIDED, HELPED, UNAIDED], True, None),
        (Rung.DEPTH_3, [UNAIDED] * 3, False, None),
        (Rung.DEPTH_3, [LOST] * 3, True, None),
        (Rung.DEPTH_2, [LOST] * 3, False, None),
        (Rung.GALE, [UNAIDED] * 3, True, None),
        (Rung.SHUFFLE, [LOST] * 3, False, None),
    ],
)
def test_three_results_in_a_row_suggest_the_next_rung(rung, results, won, suggested):
    assert suggested_rung(Category(rung=rung), results, won, wins=5) is suggested
    assert suggested_rung(Category(Mode.TIME_ATTACK, rung), results, won, wins=5) is None


def test_a_short_game_counts_its_own_cards_and_has_its_own_par_time():
    session = short_win(Rung.DEPTH_3, 0)
    assert (session.again().cards_home, session.cards_home) == (0, 36)
    assert session.score - session.now.tally.points == 5 * (253 - 70)
    assert [speed_bonus(0, depth) // 5 for depth in DEPTHS] == [112, 253, 450, 703, 1012, 1378, 1800]


@pytest.mark.parametrize(
    ("month", "days"), [(date(2028, 2, 1), 29), (date(2027, 2, 1), 28), (date(2026, 12, 1), 31)]
)
def test_a_full_month_needs_every_day(month, days):
    assert (is_full_month(month, days - 1), is_full_month(month, days)) == (False, True)

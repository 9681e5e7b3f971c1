"""Statistics by mode and rung, accuracies, and the daily's result."""

from datetime import date, timedelta
from itertools import count
from shutil import copy

import pytest

from game.play.daily import DayResult
from game.play.deals import numbered_deal
from game.play.habits import Count, Habit
from game.play.ladder import Category, DealResult, Rung
from game.play.modes import Mode
from game.play.session import Session
from tests.storage.playing import FIXTURE, easy_game, lose, play, sql, state, wander
from tests.support.easy_win import easy_win
from tests.support.ladder_stops import careless_loss, daily_win, short_win

DAY = date(2027, 3, 1)


def helped_win(store, seed, **kind):
    session = easy_game(store, seed, 95, **kind)
    session.accept_help()
    return play(store, session, easy_win(seed).moves[95:])


def test_a_win_with_help_is_counted_apart_and_ends_the_streak(store):
    easy_game(store, 1), easy_game(store, 2)
    assert store.achievements(helped_win(store, 3)).streak == 0
    figures = store.statistics(Category())
    assert (figures.won, figures.won_unaided, figures.streak, figures.best_streak) == (3, 2, 0, 2)
    assert [result for _, result in figures.recent] == [
        *[DealResult.WON_UNAIDED] * 2,
        DealResult.WON_WITH_HELP,
    ]


def test_a_loss_in_another_mode_or_on_another_rung_ends_no_streak(store):
    easy_game(store, 1)
    timed = easy_game(store, 2, 5, mode=Mode.TIME_ATTACK)
    timed.tick(10_000)
    store.save(timed)
    store.save(careless_loss(Rung.DEPTH_4, 0))
    assert store.achievements(easy_game(store, 3)).streak == 2
    assert {each: store.statistics(each)[:2] for each in store.categories()} == {
        Category(): (2, 2),
        Category(rung=Rung.DEPTH_4): (1, 0),
        Category(Mode.TIME_ATTACK): (1, 0),
    }


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.DAILY, Mode.TIME_ATTACK])
@pytest.mark.parametrize("length", [6, 96], ids=["left", "won"])
def test_practice_never_counts_and_breaks_no_streak(store, mode, length):
    def figures():
        every = {each: store.statistics(each) for each in store.categories()}
        return every, store.overall(False), store.daily_results(DAY, DAY), store.top_ten(Mode.CLASSIC)

    reviewed = easy_game(store, 9, 5, mode=mode, day=DAY if mode is Mode.DAILY else None)
    for seed in range(3):
        easy_game(store, seed)
    easy_game(store, 3, 5)
    before = figures()
    practice = play(store, reviewed.branch(5), easy_win(9).moves[5:length])
    assert (figures(), store.statistics(Category()).streak) == (before, 3)
    assert (store.current_summary().practice, store.suggested_rung(practice)) == (True, None)
    assert state(store.current()) == state(practice)


def test_the_overall_streak_runs_across_modes_and_rungs_and_through_help(store):
    lose(store)
    easy_game(store, 1), helped_win(store, 2), easy_game(store, 3, mode=Mode.TIME_ATTACK)
    store.save(short_win(Rung.DEPTH_2, 0))
    easy_game(store, 4, open_cards=True)
    store.save(careless_loss(Rung.DEPTH_4, 0))
    easy_game(store, 5), easy_game(store, 6, 5)
    assert (store.overall(False), store.overall(True)) == ((8, 5, 1, 4), (1, 1, 1, 1))


def test_winning_a_lost_time_attack_deal_in_classic_is_no_time_attack_win(store):
    easy_game(store, 1, 5, mode=Mode.TIME_ATTACK)
    easy_game(store, 1)
    assert [store.statistics(Category(mode))[:2] for mode in (Mode.TIME_ATTACK, Mode.CLASSIC)] == [
        (1, 0),
        (1, 1),
    ]


def test_the_upgrade_counts_a_deal_in_each_mode_that_it_was_played_in(home, path, open_store):
    home.mkdir(exist_ok=True)
    copy(FIXTURE, path)
    same_deal = "(layout, fingerprint) = (SELECT layout, fingerprint FROM games WHERE mode = 'daily')"
    sql(path, f"UPDATE games SET {same_deal}, deal_won = NULL WHERE mode = 'time attack'")
    assert open_store().statistics(Category(Mode.TIME_ATTACK))[:2] == (1, 0)


def test_a_short_game_is_stored_with_its_own_count_of_cards(store):
    store.save(session := short_win(Rung.DEPTH_3, 0))
    game = store.current_summary()
    assert (game.cards_home, game.cards_to_play, game.category) == (36, 36, session.category)
    assert store.statistics(session.category).recent == [(36, DealResult.WON_UNAIDED)]
    assert store.current().score == session.score


def test_the_suggestion_after_a_loss_does_not_tell_whether_the_deal_had_a_tether(store):
    for index in range(2):
        store.save(careless_loss(Rung.DEPTH_7, index))
    deal = next(deal for n in count(1) if not (deal := numbered_deal(n, depth=7)).has_tether)
    untethered = wander(store, Session(deal), 2000)
    assert (untethered.outcome, store.statistics(untethered.category).played) == ("lost", 2)
    assert store.suggested_rung(untethered) is Rung.DEPTH_6


HABITS = {habit: Count(place, 9) for place, habit in enumerate(Habit)}


def test_a_review_is_kept_for_an_ended_game_and_changes_nothing_else(store):
    pasted = Session.from_record(easy_win(4))
    games = [lose(store), helped_win(store, 1), play(store, pasted, []), easy_game(store, 2, 9)]
    before = store.history(0, 9)
    for percent, session in zip((0, 90, 50, 50), games, strict=True):
        store.save_review(session, percent, HABITS)
    assert store.reviewed(Category()) == [(0, HABITS, False), (90, HABITS, True)]
    assert store.history(0, 9) == before


@pytest.mark.parametrize("habits", ["NULL", "'[]'", "'{'", "7", "replace(habits, '9', '-9')"])
def test_an_accuracy_without_sound_counts_is_not_charted_until_the_game_is_reviewed_again(
    store, path, habits
):
    store.save_review(lost := lose(store), 55, HABITS)
    assert store.reviewed(Category())
    sql(path, f"UPDATE games SET habits = {habits}")
    assert store.reviewed(Category()) == []
    store.save_review(lost, 30, HABITS)
    assert store.reviewed(Category()) == [(30, HABITS, False)]


def test_a_backup_brings_the_reviews_of_games_that_are_here_with_an_old_accuracy(store, path):
    store.save_review(lose(store), 0, HABITS)
    store.save(short := short_win(Rung.DEPTH_2, 0))
    store.save_review(short, 80, HABITS)
    backup = store.back_up().result().path
    sql(path, "UPDATE games SET accuracy = 55, habits = NULL")
    sql(path, "DELETE FROM games WHERE depth = 2")
    store.merge(backup).result()
    assert [store.reviewed(each) for each in store.categories()] == [
        [(80, HABITS, False)],
        [(0, HABITS, False)],
    ]
    assert store.statistics(short.category).won_unaided == 1


def test_a_days_result_is_its_first_win(store):
    daily_win(store, DAY - timedelta(1))
    easy_game(store, 1, 5, mode=Mode.DAILY, day=DAY + timedelta(1))
    helped_win(store, 2, mode=Mode.DAILY, day=DAY)
    easy_game(store, 2, mode=Mode.DAILY, day=DAY, seconds_each=0.5)
    assert [store.day_result(DAY + timedelta(n)) for n in (-1, 0, 1)] == [
        DayResult(DAY - timedelta(1), 8, 96, 754, 96, unaided=True, streak=1),
        DayResult(DAY, 8, 96, 96, 96, unaided=False, streak=2),
        None,
    ]


def test_a_month_is_full_once_each_of_its_days_is_won(store):
    for day in (2, *range(2, 29)):
        daily_win(store, date(2027, 2, day))
    easy_game(store, 1, 5, mode=Mode.DAILY, day=date(2027, 2, 1))
    assert store.full_months() == []
    daily_win(store, date(2027, 2, 1))
    assert store.full_months() == [date(2027, 2, 1)]

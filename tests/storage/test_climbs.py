"""Climbs in the store."""

import pytest

from game.play.ladder import Category
from game.play.modes import Mode
from tests.storage.playing import easy_game, retired, sql
from tests.support.climbs import advanced, climb_at


def state(climb):
    earlier = [(piles, list(steps)) for piles, steps in climb.earlier]
    return climb.mode, climb.table.position, climb.clock, climb.total, climb.table.outcome, earlier


def entries(store):
    return [(entry.score, entry.initials) for entry in store.top_ten(Mode.ASCENT)]


def save(store, climb):
    store.save(climb)
    store.flush()


@pytest.mark.parametrize(("moves", "given_up"), [(0, False), (25, False), (25, True), (None, False)])
@pytest.mark.parametrize("mode", [Mode.ASCENT, Mode.SLOW_ASCENT])
def test_a_climb_comes_back_as_it_was(store, open_store, mode, moves, given_up):
    climb = advanced(climb_at(3, 33.25, kites=2, mode=mode))
    climb.deal_next()
    advanced(climb, moves).table.tick(12.5)
    climb.table.given_up = given_up
    save(store, climb)
    other = open_store()
    assert state(other.climb_under_way()) == state(climb)
    assert (other.current(), other.top_ten(mode), other.categories()) == (None, [], [])
    assert [(game.mode, game.depth, game.score) for game in other.history(0, 9)] == [(mode, 4, climb.score)]


def test_a_climb_breaks_no_streak_and_continue_takes_whatever_was_played_last(store):
    easy_game(store, 1)
    easy_game(store, 2, 5)
    save(store, climb := climb_at(2))
    assert (store.statistics(Category()).streak, store.to_continue().mode) == (1, Mode.ASCENT)
    climb.retire()
    save(store, climb)
    assert store.to_continue().moves == 5


def test_the_time_that_is_charged_ahead_is_given_back_by_the_next_save(store):
    store.save(climb := climb_at(2), seconds_ahead=1)
    assert store.climb_under_way().clock == 59
    store.save(climb)
    assert (store.climb_under_way().clock, store.history_count()) == (60, 1)


def test_the_top_ten_is_the_best_ten_scores_of_one_clock_speed(store):
    retired(store, 0)
    assert store.top_ten(Mode.ASCENT) == []
    played = [retired(store, points) for points in (*range(1, 8), 99, *range(20, 24))]
    slow = retired(store, 500, Mode.SLOW_ASCENT)
    scores = sorted((climb.score for climb in played), reverse=True)
    assert [entry.score for entry in store.top_ten(Mode.ASCENT)] == scores[:10]
    assert [store.achievements(climb).rank for climb in (played[0], played[7], slow)] == [None, 0, 0]


def test_a_climb_takes_the_initials_last_used_and_can_be_signed(store):
    store.save_setting("initials", "KIT")
    climb = retired(store, 500)
    assert entries(store) == [(500, "KIT")]
    store.sign(climb, "ANN")
    store.save(climb)
    assert (entries(store), store.achievements(climb).initials) == ([(500, "ANN")], "ANN")


@pytest.mark.parametrize(
    "damage",
    [
        "steps = steps || '0:1-1 '",
        "steps = '/AS='",
        "steps = ''",
        "mode = 'classic'",
        "table_seconds = -5",
        "carried = 'x'",
        "kites = 0",
        "banked_points = 0.5",
        "played_at = 1e30",
    ],
)
def test_a_damaged_climb_is_refused(store, path, damage):
    save(store, climb_at(3))
    sql(path, f"UPDATE games SET {damage}")
    assert (store.climb_under_way(), bool(store.take_notice())) == (None, True)


@pytest.mark.parametrize("damage", ["depth = 9", "result_score = 1e30", "initials = char(7)", "ending = 'x'"])
def test_a_damaged_result_is_passed_over_and_a_backup_mends_it(store, path, damage):
    retired(store, 500)
    backup = store.back_up().result().path
    sql(path, f"UPDATE games SET {damage}")
    assert entries(store) == []
    assert (store.merge(backup).result().added, entries(store)) == (1, [(500, "YOU")])


@pytest.fixture
def windows(store, open_store):
    """One climb, open in two windows."""
    save(store, climb_at(2))
    return [(each, each.climb_under_way()) for each in (store, open_store())]


def time_out(store, climb, moves=0):
    advanced(climb, moves).table.tick(999)
    save(store, climb)


@pytest.mark.parametrize("moves", [(20, 0), (20, 10), (10, 20)])
def test_of_two_endings_both_are_kept_and_the_higher_has_the_place(store, windows, moves):
    for window, count in zip(windows, moves, strict=True):
        time_out(*window, count)
    assert (entries(store), store.history_count()) == ([(max(c.score for _, c in windows), "YOU")], 2)
    assert [each.achievements(climb).rank for each, climb in windows] == [
        0 if n == 20 else None for n in moves
    ]


def test_a_window_that_is_behind_takes_back_neither_time_nor_an_ending(store, windows):
    (_, climb), behind = windows
    climb.table.tick(3)
    save(store, climb)
    save(*behind)
    assert store.climb_under_way().clock == 57
    time_out(store, climb, 5)
    save(*behind)
    assert (store.climb_under_way(), store.history_count()) == (None, 1)


def test_a_stale_copy_that_was_ended_elsewhere_does_not_end_the_climb(store, open_store, tmp_path):
    save(store, climb := advanced(climb_at(2), 10))
    (laptop := open_store(tmp_path / "laptop")).merge(store.back_up().result().path).result()
    further = advanced(laptop.climb_under_way(), None, made=10)
    further.deal_next()
    save(laptop, further)
    climb.retire()
    save(store, climb)
    laptop.merge(store.back_up().result().path).result()
    assert (state(laptop.climb_under_way()), entries(laptop)) == (state(further), [(climb.score, "YOU")])


def test_an_old_backup_does_not_bring_back_a_climb_that_went_on_to_its_end(store):
    save(store, climb := advanced(climb_at(2), 10))
    backup = store.back_up().result().path
    advanced(climb, None, made=10).deal_next()
    time_out(store, climb, 3)
    assert (store.merge(backup).result(), store.climb_under_way()) == ((0, 1, 0), None)

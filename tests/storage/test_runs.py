"""Runs of Ascent in the store."""

import json
from contextlib import closing

import pytest

from game.play.modes import Mode
from game.storage import runs
from game.storage.files import FILE_NAME
from game.storage.store import Store
from tests.storage.playing import retired, sql
from tests.support.runs import advanced, run_at


def spoil(store, run, damage):
    value = json.dumps(store.progress("ascent/")[run.token] | damage)
    sql(store.folder / FILE_NAME, f"UPDATE progress SET value = '{value}'")


def state(run):
    return run.mode, run.table.position, run.clock, run.total, run.table.outcome, run.token


@pytest.mark.parametrize(("moves", "given_up"), [(0, False), (25, False), (25, True), (None, False)])
@pytest.mark.parametrize("mode", [Mode.ASCENT, Mode.SLOW_ASCENT])
def test_a_run_comes_back_as_it_was_and_is_no_saved_game(store, mode, moves, given_up):
    run = advanced(run_at(4, 33.25, kites=2, mode=mode), moves)
    run.table.tick(12.5)
    run.table.given_up = given_up
    runs.save(store, run)
    store.flush()
    with closing(Store.open(store.folder)) as other:
        assert state(runs.unfinished(other).run) == state(run)
        assert (other.current(), other.history_count(), runs.top_ten(other, mode)) == (None, 0, [])


def test_a_copy_that_is_behind_takes_back_neither_time_nor_an_ending(store):
    runs.save(store, run := run_at(3))
    behind = runs.unfinished(store).run
    for _ in range(3):
        run.table.tick(1)
        runs.save(store, run)
    store.flush()
    runs.save(store, behind)
    assert runs.unfinished(store).run.clock == 57
    run.retire()
    runs.save(store, run)
    store.flush()
    for _ in range(9):
        runs.save(store, behind)
    assert (runs.unfinished(store), len(runs.top_ten(store, Mode.ASCENT))) == (None, 1)


def test_the_top_ten_is_the_best_ten_scores_of_one_clock_speed(store):
    retired(store, 0)
    assert runs.top_ten(store, Mode.ASCENT) == []
    played = [retired(store, points) for points in (*range(1, 8), 99, *range(20, 24))]
    slow = retired(store, 500, Mode.SLOW_ASCENT)
    scores = sorted((run.score for run in played), reverse=True)
    assert [entry.score for entry in runs.top_ten(store, Mode.ASCENT)] == scores[:10]
    assert [runs.achievements(store, run).rank for run in (played[0], played[7], slow)] == [None, 0, 0]


@pytest.mark.parametrize(
    "damage",
    [
        {"steps": "0:1-1"},
        {"layout": "AS"},
        {"layout": ""},
        {"mode": "classic"},
        {"seconds": -5},
        {"carried": "x"},
        {"banked": {"kites": 0}},
        {"banked": {"points": 0.5}},
        {"at": 1e30},
    ],
    ids=str,
)
def test_a_damaged_run_is_passed_over(store, damage):
    runs.save(store, run := run_at(3))
    spoil(store, run, damage)
    assert (runs.unfinished(store), runs.top_ten(store, Mode.ASCENT)) == (None, [])


@pytest.mark.parametrize(
    "damage",
    [{"depth": 9}, {"depth": 1}, {"score": 1e30}, {"initials": "A\0"}, {"initials": "LONG"}],
    ids=str,
)
def test_a_damaged_result_is_passed_over_and_a_backup_mends_it(store, damage):
    run = retired(store, 500)
    backup = store.back_up().result().path
    spoil(store, run, damage)
    assert entries(store) == []
    assert (store.merge(backup).result().added, entries(store)) == (1, [(500, "")])


@pytest.fixture
def windows(store, open_store):
    """One run, open in two."""
    runs.save(store, run_at(2))
    store.flush()
    return [(each, runs.unfinished(each).run) for each in (store, open_store())]


def save(store, run, times=1):
    for _ in range(times):
        runs.save(store, run)
    store.flush()


def time_out(store, run, moves=0, saves=1):
    save(store, advanced(run, moves), saves)
    run.table.tick(999)
    save(store, run, saves)


def entries(store):
    return [(entry.score, entry.initials) for entry in runs.top_ten(store, Mode.ASCENT)]


@pytest.mark.parametrize("moves", [(20, 0), (20, 10), (10, 20)])
@pytest.mark.parametrize("saves", [(1, 9), (9, 1)])
def test_of_two_endings_the_higher_stands_and_only_it_has_the_place(store, windows, moves, saves):
    for window, *how in zip(windows, moves, saves, strict=True):
        time_out(*window, *how)
    best = max(run.score for _, run in windows)
    assert entries(store) == [(best, "")]
    assert [runs.achievements(*window).rank for window in windows] == [0 if n == 20 else None for n in moves]


def test_an_idle_copy_neither_takes_back_moves_nor_ends_a_run_that_has_gone_on(store, windows):
    (_, run), idle = windows
    save(store, advanced(run, 20))
    time_out(*idle, saves=9)
    assert state(runs.unfinished(store).run) == state(run)


def test_signing_is_stored_and_an_equal_ending_leaves_it_alone(store, windows):
    (_, run), (other, _) = windows
    save(store, advanced(run, 20))
    idle = runs.unfinished(other).run
    time_out(store, run)
    for run.initials in ("ONE", "TWO"):
        save(store, run)
        time_out(other, idle, saves=9)
        assert entries(store) == [(run.score, run.initials)]

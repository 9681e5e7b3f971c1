"""Runs of Ascent in the store."""

from contextlib import closing

import pytest

from game.play.modes import Mode
from game.storage import runs
from game.storage.store import Store
from tests.support.runs import advanced, run_at


def state(run):
    return run.mode, run.table.position, run.clock, run.total, run.table.outcome, run.token


def retired(store, points, mode=Mode.ASCENT):
    run = run_at(2, mode=mode)
    run.banked = run.banked._replace(points=points)
    run.retire()
    runs.save(store, run)
    return run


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
    store.save_progress(f"ascent/{run.token}", store.progress("ascent/")[run.token] | damage, 99)
    assert (runs.unfinished(store), runs.top_ten(store, Mode.ASCENT)) == (None, [])

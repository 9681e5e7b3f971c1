import os
from itertools import count, islice
from multiprocessing import Pipe

import pytest

from game.commands import parallel
from game.commands.parallel import LOOK_AHEAD, in_order


def test_an_endless_stream_is_worked_in_order_without_reading_far_ahead():
    tasks = count()
    results = in_order(str, tasks, 2)
    assert list(islice(results, 2000)) == list(map(str, range(2000)))
    results.close()
    assert next(tasks) <= 2000 + 2 * (LOOK_AHEAD + 2)


def test_a_worker_that_dies_is_an_error_not_a_hang():
    with pytest.raises(ChildProcessError):
        list(in_order(os._exit, [1, 1], 2))


def test_more_workers_than_can_be_watched_at_once_all_report(monkeypatch):
    monkeypatch.setattr(parallel, "MOST_WATCHED", 2)
    assert list(in_order(str, range(50), 3)) == list(map(str, range(50)))


def test_more_pipes_are_watched_than_windows_can_wait_for():
    ours, theirs = zip(*(Pipe() for _ in range(70)), strict=True)
    theirs[-1].send("done")
    assert parallel._ready(list(ours), patient=True) == [ours[-1]]

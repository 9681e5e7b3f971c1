"""Working through a stream of any length on several cores, in order."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from game.words.reports import worker_died

LOOK_AHEAD = 200  # A process may get this many results ahead of a slow one, which bounds the memory.
MOST_WATCHED = 60  # Windows cannot wait for more pipes than about this at once.
GLANCE_SECONDS = 0.02

Task = TypeVar("Task")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Work like `map`, in `jobs` processes.

    The library's pools will not do: they read the whole stream first, and their workers can outlive a kill.
    """
    if jobs == 1:
        yield from map(work, tasks)
        return
    context = multiprocessing.get_context("spawn")
    pipes: list[Connection] = []
    workers = []
    try:
        # Workers inherit this, so Ctrl+C cannot draw a traceback from one that is still starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_serve, args=(work, theirs), daemon=True)
                worker.start()
                theirs.close()
                workers.append(worker)
                pipes.append(ours)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield from _share_out(tasks, pipes)
    except (EOFError, ConnectionError):
        raise ChildProcessError(worker_died()) from None
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _share_out(tasks: Iterable[object], pipes: list[Connection]) -> Generator[Result, None, None]:
    numbered, idle, due = enumerate(tasks), list(pipes), 0
    busy: dict[Connection, int] = {}
    finished: dict[int, Result] = {}
    while True:
        while idle and len(finished) < LOOK_AHEAD * len(pipes) and (task := next(numbered, None)):
            busy[pipe := idle.pop()] = task[0]
            pipe.send(task[1])
        if due in finished:
            yield finished.pop(due)
            due += 1
        elif not busy:
            return
        for pipe in _ready(list(busy), patient=due not in finished):
            finished[busy.pop(pipe)] = pipe.recv()
            idle.append(pipe)


def _ready(pipes: list[Connection], patient: bool) -> list[Connection]:
    """Return the pipes with something to read. If there are too many to wait for, check them in groups."""
    groups = [pipes[start : start + MOST_WATCHED] for start in range(0, len(pipes), MOST_WATCHED)]
    if patient and groups:
        wait(groups[0], GLANCE_SECONDS if len(groups) > 1 else None)
    ready = {pipe for group in groups for pipe in wait(group, 0)}
    return [pipe for pipe in pipes if pipe in ready]


def _serve(work: Callable[[Task], Result], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        while True:
            pipe.send(work(pipe.recv()))

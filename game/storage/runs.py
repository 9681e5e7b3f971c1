"""Runs of Ascent, each kept as one piece of progress. Their tables are never among the saved games."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from game.play.ascent import KITES, Run
from game.play.modes import Mode
from game.storage.faults import NONSENSE
from game.storage.progress import RUNS
from game.storage.results import TABLE_LENGTH
from game.storage.run_values import RunResult, SavedRun, read_result, read_run, write_result, write_run
from game.storage.store import Achievements, Store

__all__ = ["RunResult", "achievements", "save", "top_ten", "unfinished"]

_Read = TypeVar("_Read")
# The parts of a run's merit. A move, or a point of a result, is 1.
_FINISHED, _TABLE, _SAVE = 10**9, 10**6, 1e-6

_ended_as: WeakKeyDictionary[Run, str] = WeakKeyDictionary()  # The initials. A change of them is a signing.


def save(store: Store, run: Run, ahead: float = 0.0) -> None:
    """As if `ahead` more seconds had passed. A run that has ended keeps only its result."""
    run.saves += 1
    if not run.ending:
        _write(store, run, write_run(run, ahead), _reach(run))
    elif result := _news_of_ending(store, run):
        _write(store, run, result, _FINISHED + run.score)


def unfinished(store: Store) -> SavedRun | None:
    """The one last played."""
    return max(_readable(store, read_run), key=lambda saved: saved.played_at, default=None)


def top_ten(store: Store, mode: Mode) -> list[RunResult]:
    results = [result for result in _readable(store, read_result) if result.mode is mode and result.score > 0]
    return sorted(results, key=lambda result: (-result.score, result.played_at))[:TABLE_LENGTH]


def achievements(store: Store, run: Run) -> Achievements:
    for place, entry in enumerate(top_ten(store, run.mode)):
        if (entry.token, entry.score) == (run.token, run.score):  # Another window may have ended it higher.
            return Achievements(place, entry.initials)
    return Achievements()


def _write(store: Store, run: Run, value: dict[str, Any], merit: int) -> None:
    store.save_progress(RUNS + run.token, value, merit + value["saves"] * _SAVE, rising=True)


def _reach(run: Run) -> int:
    """It rises with each move and each table."""
    return (run.depth + KITES - run.banked.kites) * _TABLE + len(run.table.steps) + run.table.given_up


def _news_of_ending(store: Store, run: Run) -> dict[str, Any] | None:
    """None if what is stored is as good: a result as high, or a run that has gone on further."""
    stored: dict[str, Any] = store.progress(RUNS + run.token).get("", {})
    signed = _ended_as.get(run, run.initials) != run.initials
    _ended_as[run] = run.initials
    with suppress(*NONSENSE):
        score = read_result(run.token, stored).score
        if score == run.score and signed:
            return stored | {"initials": run.initials, "saves": stored["saves"] + 1}
        if score >= run.score:
            return None
    with suppress(*NONSENSE):
        other = read_run(run.token, stored).run
        if _reach(other) > _reach(run) and other.score >= run.score:
            return None
    return write_result(run)


def _readable(store: Store, read: Callable[[str, Any], _Read]) -> Iterator[_Read]:
    """Each reader fails on the other's kind of value, as it does on a damaged one."""
    for token, value in store.progress(RUNS).items():
        with suppress(*NONSENSE):
            yield read(token, value)

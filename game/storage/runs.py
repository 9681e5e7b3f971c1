"""Runs of Ascent, each kept as one piece of progress. Their tables are never among the saved games."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

from game.play.ascent import KITES, Banked, Ending, Run, Table
from game.play.deals import DEPTHS, laid_out
from game.play.modes import Mode
from game.rules import PILES, Outcome
from game.storage.faults import NONSENSE
from game.storage.results import TABLE_LENGTH
from game.storage.rows import LARGEST, read_layout, read_steps, write_layout, write_steps
from game.storage.store import Achievements, Store

_Read = TypeVar("_Read")
_PREFIX = "ascent/"
_FINISHED = 10**9  # Added to a run's count of saves, so that no copy that is still playing can undo its end.


class RunResult(NamedTuple):
    token: str
    mode: Mode
    initials: str
    score: int
    depth: int
    ending: Ending
    played_at: datetime


class SavedRun(NamedTuple):
    run: Run
    played_at: datetime


def save(store: Store, run: Run, ahead: float = 0.0) -> None:
    """As if `ahead` more seconds had passed. A run that has ended keeps only its result."""
    run.saves += 1
    table = run.table
    value: dict[str, Any] = {"mode": run.mode.value, "saves": run.saves, "at": time.time()}
    if run.ending:
        value |= {
            "ending": run.ending.value,
            "score": run.score,
            "depth": run.depth,
            "initials": run.initials,
        }
    else:
        value |= {
            "banked": run.banked._asdict(),
            "layout": write_layout(table.deal.piles),
            "steps": write_steps(table.steps),
            "carried": table.carried,
            "seconds": table.seconds + ahead,
            "given_up": table.given_up,
        }
    store.save_progress(_PREFIX + run.token, value, run.saves + (_FINISHED if run.ending else 0), rising=True)


def unfinished(store: Store) -> SavedRun | None:
    """The one last played."""
    return max(_readable(store, _restore), key=lambda saved: saved.played_at, default=None)


def top_ten(store: Store, mode: Mode) -> list[RunResult]:
    results = [result for result in _readable(store, _result) if result.mode is mode and result.score > 0]
    return sorted(results, key=lambda result: (-result.score, result.played_at))[:TABLE_LENGTH]


def achievements(store: Store, run: Run) -> Achievements:
    places = enumerate(top_ten(store, run.mode))
    return next(
        (Achievements(n, each.initials) for n, each in places if each.token == run.token), Achievements()
    )


def _readable(store: Store, read: Callable[[str, Any], _Read]) -> Iterator[_Read]:
    """Each reader fails on the other's kind of value, as it does on a damaged one."""
    for token, value in store.progress(_PREFIX).items():
        with suppress(*NONSENSE):
            yield read(token, value)


def _result(token: str, value: Any) -> RunResult:
    ending, when = Ending(value["ending"]), datetime.fromtimestamp(value["at"])
    return RunResult(
        token,
        Mode(value["mode"]),
        str(value["initials"]),
        int(value["score"]),
        int(value["depth"]),
        ending,
        when,
    )


def _restore(token: str, value: Any) -> SavedRun:
    """Replays the table through the rules, so a damaged run raises rather than giving a wrong one."""
    banked, mode, piles = Banked(**value["banked"]), Mode(value["mode"]), read_layout(value["layout"])
    numbers = (*banked, value["carried"], value["seconds"], value["saves"])
    deal = laid_out(piles)
    if not (
        mode.terms.climbs
        and [len(pile) for pile in piles] == [deal.depth] * len(PILES)
        and all(type(n) is int for n in banked._replace(seconds=0))
        and deal.depth in DEPTHS
        and 0 < banked.kites <= KITES
        and all(0 <= n < LARGEST for n in numbers)
    ):
        raise ValueError("no run is like this")
    table = Table(deal, mode, value["carried"])
    for step in read_steps(value["steps"]):
        table.play(*step.moves)
    table.tick(value["seconds"])
    table.given_up = bool(value["given_up"]) and table.outcome is not Outcome.WON
    run = Run(table, banked)
    run.token, run.saves = token, value["saves"]
    return SavedRun(run, datetime.fromtimestamp(value["at"]))

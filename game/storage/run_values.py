"""A run of Ascent as the value that is stored, and back again. A reader raises on any other value."""

import time
from datetime import datetime
from typing import Any, NamedTuple

from game.play.ascent import KITES, Banked, Ending, Run, Table
from game.play.deals import DEPTHS, laid_out
from game.play.modes import Mode
from game.rules import PILES, Outcome
from game.storage.rows import INITIALS, LARGEST, read_layout, read_steps, write_layout, write_steps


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


def write_result(run: Run) -> dict[str, Any]:
    return {
        "mode": run.mode,
        "saves": 0,
        "at": time.time(),
        "ending": run.ending,
        "score": run.score,
        "depth": run.depth,
        "initials": run.initials,
    }


def write_run(run: Run, ahead: float) -> dict[str, Any]:
    table = run.table
    return {
        "mode": run.mode,
        "saves": run.saves,
        "at": time.time(),
        "banked": run.banked._asdict(),
        "layout": write_layout(table.deal.piles),
        "steps": write_steps(table.steps),
        "carried": table.carried,
        "seconds": table.seconds + ahead,
        "given_up": table.given_up,
    }


def read_result(token: str, value: Any) -> RunResult:
    mode, initials, score, depth = Mode(value["mode"]), value["initials"], value["score"], value["depth"]
    if not (
        mode.terms.climbs
        and all(type(n) is int and 0 <= n < LARGEST for n in (score, depth, value["saves"]))
        and depth in DEPTHS
        and initials.isprintable()
        and len(initials) <= INITIALS
    ):
        raise ValueError("no run ends like this")
    ending, when = Ending(value["ending"]), datetime.fromtimestamp(value["at"])
    return RunResult(token, mode, initials, score, depth, ending, when)


def read_run(token: str, value: Any) -> SavedRun:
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

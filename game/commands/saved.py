"""The commands about the saved games: history, export and import."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from game.commands import CommandError, UsageError
from game.storage import backups, files, history, merging, recovery, rows
from game.storage.database import Database
from game.storage.faults import NONSENSE, Fault, FaultError
from game.storage.rows import GameSummary, Row
from game.words import storage
from game.words.storage import cause, describe_notice, describe_report, left_out, read_despite_damage


def run(arguments: Namespace) -> None:
    live = files.live_path()
    try:
        if arguments.command == "history":
            _history(live, arguments.json)
        elif arguments.command == "export":
            _export(live, arguments.file)
        else:
            _import(live, Path(arguments.file))
    except FaultError as error:
        outside = error.fault in (Fault.FULL, Fault.LOCKED) or error.path == live
        kind = CommandError if outside and error.fault is not Fault.IN_THE_WAY else UsageError
        raise kind(cause(error.fault, error.path)) from None


@contextmanager
def _saved_games(live: Path, check: recovery.Check) -> Iterator[Connection]:
    with recovery.reading(live, check) as (games, is_damaged):
        if is_damaged:
            print(read_despite_damage(live), file=sys.stderr)
        yield games


def _history(live: Path, as_json: bool) -> None:
    printed = unreadable = 0
    with _saved_games(live, "quick") as games:
        for batch in history.in_batches(games):
            lines = [line for row in batch if (line := _line(row, as_json))]
            if lines and not printed and not as_json:
                print(storage.heading())
            print("".join(f"{line}\n" for line in lines), end="")
            printed, unreadable = printed + len(lines), unreadable + len(batch) - len(lines)
    if unreadable:
        print(left_out(unreadable), file=sys.stderr)
    elif not printed and not as_json:
        print(storage.no_games())


def _line(row: Row, as_json: bool) -> str | None:
    with suppress(*NONSENSE):
        if game := rows.readable_summary(row):
            return json.dumps(_fields(game, row)) if as_json else storage.line(game)
    return None


def _fields(game: GameSummary, row: Row) -> dict[str, object]:
    is_climb = game.mode.terms.climbs
    return {
        "deal": game.number and str(game.number),
        "depth": game.depth,
        "mode": game.mode,
        "outcome": game.outcome,
        "moves": None if is_climb else rows.standing_moves(row),
        "seconds": game.seconds if game.is_timed else None,
        "score": game.score,
        "assisted": None if is_climb else game.assisted,
        "open_cards": None if is_climb else game.open_cards,
        "practice": None if is_climb else game.practice,
        "grade": game.grade,
        "day": game.day and game.day.isoformat(),
        "played_at": game.played_at.isoformat(timespec="seconds"),
    }


def _export(live: Path, name: str) -> None:
    target = Path(name)
    with _saved_games(live, "full") as games:
        if name.endswith(("/", os.sep)):
            with files.blaming(target):
                target.mkdir(parents=True, exist_ok=True)
        print(describe_report(backups.export(games, live, target)))


def _import(live: Path, path: Path) -> None:
    """The backup is checked before the saved games are so much as opened."""
    with backups.opened(path) as source, closing(Database(live)) as database:
        merged = merging.merge(source, database.commit)
        while notice := database.take_notice():
            print(describe_notice(notice), file=sys.stderr)
    print(describe_report(merged))

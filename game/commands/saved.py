"""The commands about the saved games: history, export and import."""

import json
import sys
from argparse import Namespace
from contextlib import closing
from functools import cache
from pathlib import Path

from game.commands import CommandError, UsageError
from game.storage import backups, files, peek
from game.storage.database import Database
from game.storage.faults import Fault, FaultError
from game.storage.rows import GameRow, summary
from game.words import history_lines
from game.words.storage import cause, describe_notice, describe_report, left_out

BATCH_SIZE = 5000  # Games a transaction: few enough that an open window gets its turn within seconds.
_move_text = cache(str)  # There are few different moves, and a history has millions.


def run(arguments: Namespace) -> None:
    live = files.data_folder() / files.FILE_NAME
    try:
        if arguments.command == "history":
            _history(arguments.json)
        elif arguments.command == "export":
            print(describe_report(backups.export(live, Path(arguments.file))))
        else:
            _import(Path(arguments.file), live)
    except FaultError as error:
        outside = error.fault in (Fault.FULL, Fault.LOCKED) or error.path == live
        kind = CommandError if outside and error.fault is not Fault.IN_THE_WAY else UsageError
        raise kind(cause(error.fault, error.path)) from None


def _history(as_json: bool) -> None:
    printed = unreadable = 0
    for found in peek.past_games():
        if not found:
            unreadable += 1
            continue
        if not printed and not as_json:
            print(history_lines.heading())
        print(_json_line(found) if as_json else history_lines.line(summary(found.columns)))
        printed += 1
    if unreadable:
        print(left_out(unreadable), file=sys.stderr)
    elif not printed and not as_json:
        print(history_lines.no_games())


def _json_line(row: GameRow) -> str:
    game = summary(row.columns)
    return json.dumps(
        {
            "deal": game.number and str(game.number),
            "depth": game.depth,
            "mode": game.mode,
            "outcome": game.outcome,
            "moves": list(map(_move_text, row.standing_moves())),
            "seconds": game.seconds,
            "score": game.score,
            "assisted": game.assisted,
            "open_cards": game.open_cards,
            "grade": game.grade,
            "day": game.day and game.day.isoformat(),
            "played_at": game.played_at.isoformat(timespec="seconds"),
        }
    )


def _import(path: Path, live: Path) -> None:
    """The backup is checked before the saved games are so much as opened."""
    with backups.opened(path) as source, closing(Database(live)) as database:
        merged = backups.merge(source, database, BATCH_SIZE)
        while notice := database.take_notice():
            print(describe_notice(notice), file=sys.stderr)
    print(describe_report(merged))

"""Progress that is not one game: stars, and runs. Of two values for a key, the one of more merit stands."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from game.storage.faults import NONSENSE
from game.storage.rows import LARGEST
from game.storage.run_values import read_result, read_run

RUNS = "ascent/"  # Before a run's token.
_RUNS = f"FROM progress WHERE key GLOB '{RUNS}*'"
_KEEP_THE_BETTER = """INSERT OR IGNORE INTO progress VALUES (?, ?, ?) ON CONFLICT (key)
    DO UPDATE SET value = excluded.value, merit = excluded.merit WHERE excluded.merit > merit"""


def read(prefix: str, connection: Connection) -> dict[str, Any]:
    found = {}
    rows = connection.execute(
        "SELECT key, value FROM progress WHERE key >= ? AND key < ?", (prefix, prefix + "\U0010ffff")
    )
    for key, value in rows:
        with suppress(*NONSENSE):
            found[key.removeprefix(prefix)] = json.loads(value)
    return found


def save(key: str, text: str, merit: float, connection: Connection) -> None:
    """As a change for the database, which takes no answer."""
    write(key, text, merit, connection)


def write(key: str, text: str, merit: float, connection: Connection) -> bool:
    """Says whether it was taken. A damaged value gives way, whatever its merit."""
    row = (key, text, merit)
    if connection.execute(_KEEP_THE_BETTER, row).rowcount:
        return True
    if holds(connection, key):
        return False
    connection.execute("REPLACE INTO progress VALUES (?, ?, ?)", row)
    return True


def holds(connection: Connection, key: str, merit: float = 0) -> bool:
    """Whether the key has a sound value, of at least this merit."""
    row = connection.execute("SELECT * FROM progress WHERE key = ? AND merit >= ?", (key, merit)).fetchone()
    return bool(row) and is_sound(*row)


def is_sound(key: str, text: str, merit: float) -> bool:
    from game.play.levels import Stars  # Not needed for the first frame.
    from game.play.school import PROGRESS

    with suppress(*NONSENSE):
        value = json.loads(text)
        if key.startswith(PROGRESS):
            return type(value) is int and 0 < value == merit <= len(Stars._fields)
        if key.startswith(RUNS):
            (read_result if "ending" in value else read_run)(key, value)
        return 0 <= merit < LARGEST
    return False


def runs_so_far(connection: Connection) -> list[tuple[str, int]]:
    """Each run's key, and a number that changes with its moves but not with its clock."""
    runs = connection.execute(f"SELECT key, CAST(merit AS INTEGER) {_RUNS} ORDER BY key")
    return [tuple(row) for row in runs]


def erase_runs(connection: Connection) -> None:
    connection.execute(f"DELETE {_RUNS}")

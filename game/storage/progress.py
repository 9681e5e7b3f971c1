"""Progress that is not one game: stars, and runs. Of two values for a key, the one of more merit stands."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from game.storage.faults import NONSENSE

KEEP_THE_BETTER = """INSERT OR IGNORE INTO progress VALUES (?, ?, ?) ON CONFLICT (key)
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


def write(key: str, text: str, merit: float, connection: Connection) -> None:
    connection.execute(KEEP_THE_BETTER, (key, text, merit))

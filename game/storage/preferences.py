"""The settings, a row each, so that two copies overwrite only what they change."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from game.storage.faults import NONSENSE


def read(connection: Connection) -> dict[str, Any]:
    settings = {}
    for key, value in connection.execute("SELECT key, value FROM settings"):
        with suppress(*NONSENSE):  # One damaged setting should not cost the others.
            settings[key] = json.loads(value)
    return settings


def write(key: str, text: str, connection: Connection) -> None:
    connection.execute("REPLACE INTO settings VALUES (?, ?)", (key, text))

"""Writing a game to its row, and reading it back."""

import time
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from game.storage.faults import NONSENSE
from game.storage.recounting import recount
from game.storage.rows import LARGEST, Columns, GameRow, makes_sense, read_steps, write_steps

STEPS_PER_PART = 32  # Steps are kept in parts, so that a move rewrites only the last.
_DECISIVE = {"played", "won", "outcome", "hopeless", "result_at"}

Stored = tuple[Columns, list[str]]  # A game's row, and the parts of its steps.


class SavedGame:
    """What this copy knows of one session's row."""

    def __init__(self, game_id: int, row: GameRow | None = None) -> None:
        self.id = game_id
        self.captured = row  # The session when it was last saved.
        self.stored = row  # The last capture that reached the disk.
        self.opened = False  # Whether this copy has saved it yet.

    def write(self, row: GameRow, connection: Connection) -> Callable[[], None]:
        game_id, stored, found = self.id, self.stored, find(connection, self.id)
        if not found:
            _start(connection, game_id, row)
        elif stored and found["revision"] == stored.columns["revision"]:
            _update(connection, found, stored, row, opening=not self.opened)
        elif found["revision"] == row.columns["revision"] or (stored and row.same_moves(stored)):
            # Another copy has played on, and this one has not. Only what the player learnt here is news.
            signed = stored and row.columns["initials"] != stored.columns["initials"]
            news = learnt(found, row.columns) | ({"initials": row.columns["initials"]} if signed else {})
            change(connection, found, news)
        else:  # Both have played on. The other's game stays, and this one becomes a new game.
            _start(connection, game_id := row.columns["revision"], row, forked=True)

        def committed() -> None:
            self.id, self.stored, self.opened = game_id, row, True

        return committed


def find(connection: Connection, game_id: int | None) -> Columns | None:
    values = connection.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    return dict(zip(values.keys(), values, strict=True)) if values else None


def fetch(connection: Connection, game_id: int | None) -> Stored | None:
    if not (game := find(connection, game_id)):
        return None
    parts = connection.execute("SELECT text FROM steps WHERE game = ? ORDER BY part", (game_id,))
    return game, [text for (text,) in parts]


def read_row(columns: Columns, parts: list[str]) -> GameRow | None:
    """None for a game that cannot be read."""
    with suppress(*NONSENSE):
        if makes_sense(row := GameRow(columns, read_steps(" ".join(parts)))):
            return row
    return None


def add(connection: Connection, columns: Columns, parts: list[str]) -> None:
    marks = ", ".join("?" * len(columns))
    connection.execute(f"REPLACE INTO games ({', '.join(columns)}) VALUES ({marks})", [*columns.values()])
    _write_parts(connection, columns["id"], parts)


def learnt(found: Columns, columns: Columns) -> Columns:
    """Help and bad news hold for a game whichever copy of it they were given in."""
    return {name: True for name in ("assisted", "hopeless") if columns[name] and not found[name]}


def change(connection: Connection, found: Columns, columns: Columns) -> None:
    if columns:
        assignments = ", ".join(f"{name} = ?" for name in columns)
        connection.execute(f"UPDATE games SET {assignments} WHERE id = ?", [*columns.values(), found["id"]])
    if not _DECISIVE.isdisjoint(columns):
        recount(connection, found | columns)


def in_parts(row: GameRow, first: int = 0) -> list[str]:
    starts = range(first * STEPS_PER_PART, len(row.steps), STEPS_PER_PART)
    return [write_steps(row.steps[start : start + STEPS_PER_PART]) for start in starts]


def _start(connection: Connection, game_id: int, row: GameRow, forked: bool = False) -> None:
    place = _next_place(connection)
    columns = row.columns | {"id": game_id, "forked": forked, "started": place, "latest": place}
    if forked or "ranked" not in columns:
        columns |= {"first_try": None, "ranked": None}
    add(connection, columns, in_parts(row))
    recount(connection, columns)


def _update(connection: Connection, found: Columns, old: GameRow, new: GameRow, opening: bool) -> None:
    """Only what changed is written: naming a column would rewrite its indexes too."""
    changed = {name: value for name, value in new.columns.items() if value != old.columns[name]}
    if "result_at" in changed and found["assisted"]:
        changed["result_unaided"] = False
    if "revision" not in changed and isinstance(found["seconds"], float):
        changed["seconds"] = max(found["seconds"], new.columns["seconds"])  # An idle copy gives no time back.
    # A copy that only runs its clock, or closes, does not take over as the current game.
    if opening or "revision" in changed:
        changed["latest"] = _next_place(connection)
    change(connection, found, changed)
    if old.steps != new.steps:
        kept = min(len(old.steps), len(new.steps)) // STEPS_PER_PART
        while old.steps[: kept * STEPS_PER_PART] != new.steps[: kept * STEPS_PER_PART]:
            kept //= 2
        _write_parts(connection, found["id"], in_parts(new, kept), kept)


def _write_parts(connection: Connection, game_id: int, parts: list[str], first: int = 0) -> None:
    connection.execute("DELETE FROM steps WHERE game = ? AND part >= ?", (game_id, first))
    rows = [(game_id, index, text) for index, text in enumerate(parts, first)]
    connection.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)


def latest_game(connection: Connection) -> int | None:
    found = connection.execute("SELECT id FROM games ORDER BY latest DESC LIMIT 1").fetchone()
    return found[0] if found else None


def _next_place(connection: Connection) -> int:
    """The time, so that two histories can be merged, but always after the last, because clocks jump."""
    (last,) = connection.execute("SELECT max(latest) FROM games WHERE latest < ?", (LARGEST,)).fetchone()
    return max(int(time.time() * 1e6), int(last or 0) + 1)

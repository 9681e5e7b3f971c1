"""Writing a game to its row, and reading it back."""

from sqlite3 import Connection
from typing import NamedTuple

from game.storage import files
from game.storage.results import settle
from game.storage.rows import Columns, GameRow, Parts, in_parts, new_token, read_steps, write_steps

# These depend on the other games, so they are worked out as a row is written.
_DATABASE_COLUMNS = ("id", "forked", "started", "latest", "ranked", "deal_won")
_DECISIVE_COLUMNS = {"played", "won", "outcome", "result_at"}


class SavedGame:
    """What this copy knows of one session's row."""

    def __init__(self, game_id: int, row: GameRow | None = None) -> None:
        self.id = game_id
        self.captured = row  # The session when it was last saved.
        self.stored = row  # The last capture that reached the disk.
        self.opened = False  # Whether this copy has saved it yet.


class GameChange(NamedTuple):
    game: SavedGame
    row: GameRow

    def commit(self, connection: Connection) -> None:
        game_id, stored = self.game.id, self.game.stored
        with files.transaction(connection):
            found = connection.execute("SELECT revision FROM games WHERE id = ?", (game_id,)).fetchone()
            if found and stored and found[0] == stored.columns["revision"]:
                _update(connection, game_id, stored, self.row, opening=not self.game.opened)
            elif found and stored:
                # Another copy has played on from here. Its game stays, and this one becomes a new game.
                if (initials := self.row.columns["initials"]) != stored.columns["initials"]:
                    _set(connection, game_id, {"initials": initials})
                _insert(connection, game_id := new_token(), self.row, forked=True)
            else:
                _insert(connection, game_id, self.row)
        self.game.id, self.game.stored, self.game.opened = game_id, self.row, True

    def preview(self, connection: Connection) -> None:
        with files.transaction(connection):
            if found := read_row(connection, self.game.id):
                _update(connection, self.game.id, found, self.row, opening=True)
            else:
                _insert(connection, self.game.id, self.row)


def read_row(connection: Connection, game_id: int) -> GameRow | None:
    if not (found := connection.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()):
        return None
    parts = connection.execute("SELECT text FROM steps WHERE game = ? ORDER BY part", (game_id,))
    columns = {name: value for name, value in dict(found).items() if name not in _DATABASE_COLUMNS}
    return GameRow(columns, in_parts(read_steps(" ".join(text for (text,) in parts))))


def _insert(connection: Connection, game_id: int, row: GameRow, forked: bool = False) -> None:
    place = _next_place(connection)
    placed = {"id": game_id, "forked": forked, "started": place, "latest": place}
    add_game(connection, GameRow(row.columns | placed, row.parts))
    settle(connection, game_id, row.columns)


def add_game(connection: Connection, row: GameRow) -> None:
    add_row(connection, row.columns)
    _write_parts(connection, row.columns["id"], row.parts)


def add_row(connection: Connection, columns: Columns) -> None:
    marks = ", ".join("?" * len(columns))
    connection.execute(f"REPLACE INTO games ({', '.join(columns)}) VALUES ({marks})", [*columns.values()])


def _update(connection: Connection, game_id: int, old: GameRow, new: GameRow, opening: bool) -> None:
    """Only what changed is written: naming a column would rewrite its indexes too."""
    changed = {name: value for name, value in new.columns.items() if value != old.columns[name]}
    # A copy that only runs its clock, or closes, does not take over as the current game.
    if (opening or "revision" in changed) and latest_game(connection) != game_id:
        changed["latest"] = _next_place(connection)
    if changed:
        _set(connection, game_id, changed)
    if old.parts is not new.parts:
        kept = min(len(old.parts), len(new.parts))
        while kept and old.parts[kept - 1] is not new.parts[kept - 1]:
            kept -= 1
        _write_parts(connection, game_id, new.parts, kept)
    if not _DECISIVE_COLUMNS.isdisjoint(changed):
        settle(connection, game_id, new.columns)


def _set(connection: Connection, game_id: int, columns: Columns) -> None:
    assignments = ", ".join(f"{name} = ?" for name in columns)
    connection.execute(f"UPDATE games SET {assignments} WHERE id = ?", [*columns.values(), game_id])


def _write_parts(connection: Connection, game_id: int, parts: Parts, first: int = 0) -> None:
    connection.execute("DELETE FROM steps WHERE game = ? AND part >= ?", (game_id, first))
    rows = [(game_id, index, write_steps(part)) for index, part in enumerate(parts[first:], first)]
    connection.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)


def latest_game(connection: Connection) -> int | None:
    found = connection.execute("SELECT id FROM games ORDER BY latest DESC LIMIT 1").fetchone()
    return found[0] if found else None


def _next_place(connection: Connection) -> int:
    """Games are ordered by a count, because the computer's clock can jump."""
    return int(connection.execute("SELECT coalesce(max(latest), 0) + 1 FROM games").fetchone()[0])

"""Adding another database's games to ours. Nothing of ours is lost, and doing it twice adds nothing."""

from collections.abc import Iterator
from sqlite3 import Connection

from game.storage import games, progress
from game.storage.recounting import recount
from game.storage.rows import Columns, GameRow

_NONE = (None, "")

Incoming = tuple[GameRow, list[str]]  # A game, and its steps as they are stored.
Keyed = tuple[list[tuple[str, str]], list[tuple[str, str, float]]]


def readable_games(source: Connection) -> Iterator[Incoming]:
    for (game_id,) in source.execute("SELECT id FROM games ORDER BY id"):
        if (found := games.fetch(source, game_id)) and (row := games.read_row(*found)):
            yield row, found[1]


def keyed_rows(source: Connection) -> Keyed:
    """The settings, and the progress that can be read."""
    settings = [tuple(row) for row in source.execute("SELECT key, value FROM settings")]
    pieces = source.execute("SELECT key, value, merit FROM progress")
    return settings, [tuple(row) for row in pieces if progress.is_sound(*row)]


def merge_keyed(connection: Connection, rows: Keyed) -> list[bool]:
    """Our settings stand, and the progress of more merit does. Says of each run whether it was taken."""
    settings, pieces = rows
    connection.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", settings)
    taken = {key: progress.write(key, text, merit, connection) for key, text, merit in pieces}
    return [taken[key] for key in taken if key.startswith(progress.RUNS)]


def merge_game(connection: Connection, row: GameRow, parts: list[str]) -> bool:
    """Says whether the game was new, or further on than ours."""
    theirs = row.columns
    same = "SELECT id FROM games INDEXED BY by_layout WHERE fingerprint = ? AND revision = ?"
    twin = connection.execute(same, (theirs["fingerprint"], theirs["revision"])).fetchone()
    # A game that has gone two ways is stored a second time, under its revision.
    for game_id in twin or (theirs["id"], theirs["revision"]):
        if found := games.fetch(connection, game_id):
            ours, our_row = found[0], games.read_row(*found)
            if our_row and _covers(our_row, row):
                games.change(connection, ours, _extras(ours, theirs))
                return False
            if our_row and _covers(row, our_row):
                theirs = theirs | _extras(theirs, ours) | {"latest": max(ours["latest"], theirs["latest"])}
            elif not twin:  # A twin that covers nothing is damaged, and this is a sound copy of it.
                theirs = theirs | {"forked": True}
                if theirs["result_at"] is not None and theirs["result_at"] == ours["result_at"]:
                    theirs |= {"first_try": False, "ranked": False}  # One ending, one entry.
                continue
        games.add(connection, theirs := theirs | {"id": game_id}, parts)
        recount(connection, theirs)
        return True
    return False


def _covers(later: GameRow, earlier: GameRow) -> bool:
    """Whether one copy of a game holds every step of another, and its result."""
    new, old = later.columns, earlier.columns
    return (
        new["layout"] == old["layout"]
        and later.steps[: len(earlier.steps)] == earlier.steps
        and old["result_at"] in (None, new["result_at"])
        and (new["step_count"], new["played_at"]) >= (old["step_count"], old["played_at"])
    ) or (new["revision"] == old["revision"] and new["seconds"] >= old["seconds"])


def _extras(kept: Columns, other: Columns) -> Columns:
    missing = {
        name: other[name]
        for name in ("initials", "accuracy")
        if kept[name] in _NONE and other[name] not in _NONE
    }
    return games.learnt(kept, other) | missing

"""Adding another database's games to ours. Nothing of ours is lost, and doing it twice adds nothing."""

from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection

from game.storage import games, results
from game.storage.faults import NONSENSE
from game.storage.progress import KEEP_THE_BETTER
from game.storage.rows import Columns, GameRow

Incoming = tuple[GameRow, list[str]]  # A game, and its steps as they are stored.


def readable_games(source: Connection) -> Iterator[Incoming]:
    cursor = source.execute("SELECT * FROM games ORDER BY id")
    names = [name for name, *_ in cursor.description]
    for values in cursor:
        parts = games.read_parts(source, values["id"])
        with suppress(*NONSENSE):
            yield games.read_row(dict(zip(names, values, strict=True)), parts), parts


def keyed_rows(source: Connection) -> tuple[list[tuple[object, ...]], ...]:
    queries = ("SELECT key, value FROM settings", "SELECT key, value, merit FROM progress")
    return tuple([tuple(row) for row in source.execute(query)] for query in queries)


def merge_keyed(connection: Connection, rows: tuple[list[tuple[object, ...]], ...]) -> None:
    """Our settings stand. Of two values for a piece of progress, the one of more merit does."""
    settings, progress = rows
    connection.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", settings)
    connection.executemany(KEEP_THE_BETTER, progress)


def merge_game(connection: Connection, row: GameRow, parts: list[str]) -> bool:
    """Says whether the game was new, or further on than ours."""
    theirs = row.columns
    # A game that has gone two ways is stored a second time, under its revision.
    for game_id in (theirs["id"], theirs["revision"]):
        ours = _same_revision(connection, theirs) or games.find(connection, game_id)
        if not ours:
            break
        try:
            our_row = games.read_row(ours, games.read_parts(connection, ours["id"]))
        except NONSENSE:
            our_row = None
        if our_row and _covers(our_row, row):
            games.change(connection, ours, _extras(ours, theirs))
            return False
        if our_row and _covers(row, our_row):
            theirs = theirs | _extras(theirs, ours) | {"latest": max(ours["latest"], theirs["latest"])}
            game_id = ours["id"]
            break
        if not our_row and ours["revision"] == theirs["revision"]:  # A sound copy of a damaged game.
            game_id = ours["id"]
            break
        theirs = theirs | {"forked": True}
        if theirs["result_at"] is not None and theirs["result_at"] == ours["result_at"]:
            theirs |= {"first_try": False, "ranked": False}  # One ending, one entry.
    else:
        return False
    games.add(connection, theirs := theirs | {"id": game_id}, parts)
    results.recount(connection, theirs)
    return True


def _same_revision(connection: Connection, game: Columns) -> Columns | None:
    same = (
        "SELECT id FROM games INDEXED BY by_layout WHERE fingerprint = :fingerprint AND revision = :revision"
    )
    found = connection.execute(same, game).fetchone()
    return games.find(connection, found["id"]) if found else None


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
    missing = {name: other[name] for name in ("initials", "accuracy") if other[name] and not kept[name]}
    return games.learnt(kept, other) | missing

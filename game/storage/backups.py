"""Backing up, merging and erasing. A backup is a database like the live one. These can take seconds."""

import sqlite3
from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.storage import files, history, merging, progress
from game.storage.database import Database
from game.storage.faults import ERRORS, Fault, FaultError


class BackedUp(NamedTuple):
    path: Path
    games: int


class Merged(NamedTuple):
    added: int  # New games, and ones that had gone further than ours.
    known: int
    unreadable: int


class Erased(NamedTuple):
    backup: Path
    games: int


class Failed(NamedTuple):
    fault: Fault
    path: Path


Report = BackedUp | Merged | Erased | Failed


def report(job: Callable[[], Report]) -> Report:
    try:
        return job()
    except FaultError as error:
        return Failed(error.fault, error.path or Path())


def is_backup(path: Path) -> bool:
    """Whether it is a database at all, sound or not. Only its header is read."""
    try:
        if not (path.is_file() and path.stat().st_size >= 512):  # SQLite takes less for an empty database.
            return False
        with closing(files.connect(path, files.AS_IT_LIES)) as connection:
            connection.execute("PRAGMA user_version")
    except ERRORS as error:
        return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_CORRUPT
    return True


@contextmanager
def opened(path: Path) -> Iterator[Connection]:
    """A private copy of a backup, checked from end to end."""
    with files.blaming(path):
        path.stat()
        if not is_backup(path):
            raise FaultError(Fault.NOT_A_BACKUP)
        with closing(files.open_to_read(path)) as original:
            ours = original.execute("SELECT count(*) FROM sqlite_master WHERE name IN ('games', 'steps')")
            if ours.fetchone()[0] < 2:
                raise FaultError(Fault.NOT_A_BACKUP)
            files.stored_format(original)
            files.check(original)
            if files.seal(original) and files.seal(original) != _checksum(original):
                raise FaultError(Fault.DAMAGED)
        copy = files.snapshot(path)
    with closing(copy):
        with files.blaming(path):
            files.check_tables(copy)
        yield copy


def export(live: Path, target: Path) -> BackedUp:
    with files.blaming(live):
        copy = files.snapshot(live)
    with closing(copy):
        with files.blaming(live):
            files.check(copy)
            copy.execute(f"PRAGMA application_id = {_checksum(copy)}")
        with files.blaming(target):
            if not _may_replace(target, live, copy):
                raise FaultError(Fault.IN_THE_WAY)
            files.write_copy(copy, target.resolve())
        return BackedUp(target, _count(copy))


def _count(connection: Connection) -> int:
    """To the player a run is a game."""
    return history.count(connection) + len(progress.runs_so_far(connection))


def _checksum(connection: Connection) -> int:
    """SQLite checks a file's structure, but would not notice a changed score or move."""
    total = 0
    for table, key in (("games", "1"), ("steps", "1, 2"), ("settings", "1"), ("progress", "1")):
        for row in connection.execute(f"SELECT * FROM {table} ORDER BY {key}"):
            total = crc32(ascii(tuple(row)).encode(), total)
    return total >> 1 or 1


def _may_replace(target: Path, live: Path, copy: Connection) -> bool:
    """Only an empty file, or a backup with no game, move or progress that the new one lacks."""
    if target.resolve() in [files.beside(live.resolve(), suffix) for suffix in ("", *files.SIDE_FILES)]:
        return False
    if not target.exists() or (target.is_file() and not target.stat().st_size):
        return True
    with suppress(FaultError), opened(target) as old:
        in_use = any(files.beside(target, suffix).exists() for suffix in files.SIDE_FILES)
        return not (in_use or (live.exists() and target.samefile(live))) and _covers(copy, old)
    return False


def _covers(new: Connection, old: Connection) -> bool:
    kept = "SELECT 1 FROM games WHERE id = ? AND played_at >= ?"
    games = old.execute("SELECT id, played_at FROM games")
    _, pieces = merging.keyed_rows(old)
    return all(new.execute(kept, game).fetchone() for game in games) and all(
        progress.holds(new, key, merit) for key, _, merit in pieces
    )


def back_up(database: Database) -> BackedUp:
    database.commit(lambda connection: None)
    try:
        return export(database.path, files.dated(database.path, "backup"))
    except FaultError as error:
        if error.fault is not Fault.DAMAGED:
            raise
    database.commit(files.check)  # This recovers what it can.
    return export(database.path, files.dated(database.path, "backup"))


def merge(source: Connection, database: Database, batch_size: int) -> Merged:
    """A batch at a time, so that games can be saved and read in between."""
    keyed = merging.keyed_rows(source)
    runs = database.commit(lambda connection: merging.merge_keyed(connection, keyed))
    incoming, added, readable = merging.readable_games(source), sum(runs), len(runs)
    while batch := list(islice(incoming, batch_size)):
        added += database.commit(partial(_merge_batch, batch))
        readable += sum(bool(row.columns["listed"]) for row, _ in batch)
    return Merged(added, readable - added, _count(source) - readable)


def merge_file(path: Path, database: Database) -> Merged:
    with opened(path) as source:
        return merge(source, database, batch_size=200)


def _merge_batch(batch: list[merging.Incoming], connection: Connection) -> int:
    """Untouched deals are merged too, but not counted: the player knows games from the history."""
    connection.execute("PRAGMA cache_size = -32000")  # Kilobytes: the indexes are written all over.
    return sum(merging.merge_game(connection, row, parts) and bool(row.steps) for row, parts in batch)


def erase(database: Database) -> Erased:
    while True:
        state = database.commit(_state)
        backup = back_up(database)
        if database.commit(partial(_erase_if, state)):
            with suppress(*ERRORS), closing(files.connect(database.path, "mode=rw")) as connection:
                connection.execute("VACUUM")  # Or the erased games would linger in this file and its backups.
            return Erased(*backup)
        with files.blaming(backup.path):
            backup.path.unlink()  # A game was saved meanwhile, and the backup must hold it too.


def _state(connection: Connection) -> list[object]:
    last = "SELECT revision, (SELECT count(*) FROM games) FROM games ORDER BY latest DESC LIMIT 1"
    return [*map(tuple, connection.execute(last)), *progress.runs_so_far(connection)]


def _erase_if(state: list[object], connection: Connection) -> bool:
    if unchanged := _state(connection) == state:
        connection.execute("PRAGMA secure_delete = FAST")  # Some builds would rewrite every page.
        for table in ("games", "steps"):
            connection.execute(f"DELETE FROM {table}")
        progress.erase_runs(connection)
    return unchanged

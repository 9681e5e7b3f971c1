"""Backing up, importing and erasing. A backup is a database like the live one. These can take seconds."""

import os
import sqlite3
from binascii import crc32
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial, reduce
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.storage import files, history, merging, recovery
from game.storage.database import Database
from game.storage.faults import ERRORS, Fault, FaultError
from game.storage.merging import Merged

_HEADER = 100  # The bytes at the start of a database, among which the checksum itself is kept.


class BackedUp(NamedTuple):
    path: Path
    games: int


class Erased(NamedTuple):
    backup: Path
    games: int


class BackupFailed(NamedTuple):
    fault: Fault
    path: Path


Report = BackedUp | Merged | Erased | BackupFailed


def report(job: Callable[[], Report]) -> Report:
    try:
        return job()
    except FaultError as error:
        return BackupFailed(error.fault, error.path or Path())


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
    """Gives a private copy of a backup, checked from end to end."""
    with files.blaming(path):
        path.stat()
        if not is_backup(path):
            raise FaultError(Fault.NOT_A_BACKUP)
        with closing(files.open_to_read(path)) as original:
            ours = original.execute("SELECT count(*) FROM sqlite_master WHERE name IN ('games', 'settings')")
            if ours.fetchone()[0] < 2 or not files.stored_format(original):
                raise FaultError(Fault.NOT_A_BACKUP)
            if seal := files.seal(original):
                is_older = files.stored_format(original) == 2
                if seal != (_checksum_of_format_2(original) if is_older else _checksum(path)):
                    raise FaultError(Fault.DAMAGED)
        copy = files.private_copy(path)
    with closing(copy):
        yield copy


def export(games: Connection, live: Path, target: Path) -> BackedUp:
    """Write a private copy of the saved games. An earlier backup at `target` keeps all that it held."""
    with files.blaming(target):
        target = files.dated(target, "backup") if target.is_dir() else target
        real = Path(os.path.realpath(target))  # A link stays a link.
        if _is_in_use(real, Path(os.path.realpath(live))):
            raise FaultError(Fault.IN_THE_WAY)
        with files.writing(real) as backup:
            if _holds_anything(real):
                _add_to_earlier(games, target, backup)
            else:
                games.backup(backup)
            backup.execute("PRAGMA journal_mode = DELETE")  # What came from format 1 would keep a log.
            backup.execute(f"PRAGMA application_id = {_checksum(files.unfinished(real))}")
            return BackedUp(target, history.count(backup))


def _is_in_use(target: Path, live: Path) -> bool:
    ours = [files.beside(live, suffix) for suffix in ("", *files.SIDE_FILES)]
    ours += [live.with_name(recovery.AUTOMATIC_COPY), live.with_name(recovery.RECOVERING)]
    return target in ours or any(files.beside(target, suffix).exists() for suffix in files.SIDE_FILES)


def _holds_anything(path: Path) -> bool:
    try:
        return bool(path.stat().st_size) or not path.is_file()
    except FileNotFoundError:
        return False


def _add_to_earlier(games: Connection, earlier: Path, backup: Connection) -> None:
    try:
        with opened(earlier) as old:
            old.backup(backup)
    except FaultError as error:
        if error.fault is Fault.NOT_A_BACKUP:
            raise FaultError(Fault.IN_THE_WAY) from error
        raise
    with files.transaction(backup):
        backup.executemany("REPLACE INTO settings VALUES (?, ?)", games.execute("SELECT * FROM settings"))
        merging.merge(games, lambda work: work(backup))


def _checksum(path: Path) -> int:
    """SQLite checks a file's structure, but would not notice a changed score or move."""
    with path.open("rb") as file:
        file.seek(_HEADER)
        return _crc(iter(partial(file.read, 2**20), b""))


def _checksum_of_format_2(backup: Connection) -> int:
    tables = ("games", "steps", "settings", "progress")
    found = (row for table in tables for row in backup.execute(f"SELECT * FROM {table} ORDER BY 1, 2"))
    return _crc(ascii(tuple(row)).encode() for row in found)


def _crc(blocks: Iterable[bytes]) -> int:
    """It is never zero, and fits the signed number that SQLite keeps for an application's own use."""
    return reduce(lambda total, block: crc32(block, total), blocks, 0) >> 1 or 1


def back_up(database: Database) -> BackedUp:
    """Write a dated backup in the data folder, once every waiting change is on the disk."""
    database.commit(lambda connection: None)
    return _back_up(database.path)


def _back_up(live: Path) -> BackedUp:
    with recovery.reading(live, "full") as (games, _):
        return export(games, live, live.parent)


def import_file(path: Path, database: Database) -> Merged:
    with opened(path) as source:
        return merging.merge(source, database.commit, batch_size=200)


def erase(database: Database) -> Erased:
    """The backup is made under the same lock as the erasing, so no game can slip in between the two."""
    automatic_copy = database.path.with_name(recovery.AUTOMATIC_COPY)

    def back_up_and_erase(connection: Connection) -> BackedUp | FaultError:
        try:
            backup = _back_up(database.path)
        except FaultError as error:
            return error  # Raised here, it would pass for a fault of the live file.
        automatic_copy.unlink(missing_ok=True)  # Or a later recovery would bring the games back.
        connection.execute("PRAGMA secure_delete = FAST")  # Some builds would rewrite every page.
        connection.execute("DELETE FROM games")
        return backup

    database.stop_check()
    if isinstance(backup := database.commit(back_up_and_erase), FaultError):
        raise backup
    with suppress(*ERRORS), closing(files.connect(database.path, "mode=rw")) as connection:
        connection.execute("VACUUM")  # Or the erased games would linger in this file and its backups.
        recovery.refresh_copy(database.path)
    return Erased(*backup)

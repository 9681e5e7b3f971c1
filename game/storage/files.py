"""Finding, opening and copying databases. Only SQLite opens one: closing it by hand would drop its locks."""

import os
import sqlite3
import time
from binascii import crc32
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from game.storage.faults import ERRORS, Fault, FaultError, fault_of
from game.storage.schema import FORMAT, FORMAT_1_TABLES, upgrade

FILE_NAME = "boxkite.sqlite3"
SIDE_FILES = ("-wal", "-shm", "-journal")  # Format 1's log and its index, and a commit under way.
SCRATCH, MEMORY = "", ":memory:"  # Private databases. The first spills into a temporary file.
AS_IT_LIES = "mode=ro&immutable=1"  # Opens the one file, with no lock and no side files.
WRITE_PATIENCE, READ_PATIENCE = 0.1, 2.0  # Seconds to wait for a lock.


def data_folder() -> Path:
    if home := os.environ.get("BOXKITE_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    from platformdirs import user_data_path  # Slow to import.

    return user_data_path("boxkite", appauthor=False)


def connect(path: Path | str, options: str = "", patience: float | None = None) -> Connection:
    address = f"{path.absolute().as_uri()}?{options}" if isinstance(path, Path) else path
    if not address.startswith("file:///"):  # SQLite wants a network share's server as part of the path.
        address = address.replace("file://", "file:////", 1)
    connection = sqlite3.connect(address, timeout=patience or READ_PATIENCE, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def open_to_write(path: Path) -> Connection:
    """Creates or upgrades the database if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if beside(path, "-wal").exists() and path.exists():
        # Writing folds the log in, which must not happen to a newer version's file, or with the wrong log.
        with closing(open_to_read(path)) as reader:
            stored_format(reader)
            check(reader)
            if (ids := games_without_log(path)) and not ids <= _game_ids(reader):
                raise FaultError(Fault.DAMAGED)  # A log never removes a game from its own database.
    connection = connect(path, "mode=rwc", WRITE_PATIENCE)
    try:
        connection.execute("PRAGMA synchronous = FULL")
        if stored_format(connection) < FORMAT:
            connection.execute("PRAGMA journal_mode = DELETE")
            _upgrade_with_copy(connection, path)
        if seal(connection):  # A backup was put in place, and is about to change.
            connection.execute("PRAGMA application_id = 0")
    except BaseException:
        connection.close()
        raise
    return connection


def games_without_log(path: Path) -> set[int] | None:
    """None unless the file is sound by itself."""
    with suppress(*ERRORS), closing(connect(path, AS_IT_LIES)) as alone:
        check(alone)
        return _game_ids(alone)
    return None


def _game_ids(connection: Connection) -> set[int]:
    return {game_id for (game_id,) in connection.execute("SELECT id FROM games")}


def _upgrade_with_copy(connection: Connection, path: Path) -> None:
    kept = None
    try:
        with transaction(connection, "IMMEDIATE") as found:
            if 0 < found < FORMAT:
                with closing(open_to_read(path)) as original:
                    write_copy(original, kept := dated(path, f"format-{found}"))
            upgrade(connection, found)
    except ERRORS:
        if kept and stored_format(connection) < FORMAT:  # The next try makes its own.
            kept.unlink(missing_ok=True)
        raise


def open_to_read(path: Path) -> Connection:
    """Creates no file. SQLite alone may write, to take back a commit that a kill cut short."""
    if beside(path, "-wal").exists():
        return connect(path, f"mode=ro&readonly_shm={beside(path, '-shm').exists():d}")
    with suppress(*ERRORS), closing(connect(path, AS_IT_LIES)) as glance:
        other_format = glance.execute("PRAGMA user_version").fetchone()[0] not in (0, FORMAT)
        if other_format and not beside(path, "-journal").exists():
            return connect(path, AS_IT_LIES)  # Any other way would start a log.
    return connect(path, "mode=rw")


def snapshot(path: Path | None, into: str = SCRATCH) -> Connection:
    """A private copy in this format, which is empty if there is no database."""
    copy = connect(into)
    try:
        if path and path.exists():
            with closing(open_to_read(path)) as original, transaction(original):
                original.backup(copy)
        with transaction(copy) as found:
            upgrade(copy, found)
    except BaseException:
        copy.close()
        raise
    return copy


def write_copy(original: Connection, path: Path) -> None:
    """The file appears whole or not at all."""
    unfinished = beside(path, f".{os.getpid()}.part")
    try:
        with closing(connect(unfinished)) as copy:
            with transaction(original):  # A copy would wait for a lock for ever. A read takes it, or fails.
                original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def stored_format(connection: Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if not 0 <= found <= FORMAT:
        raise FaultError(Fault.NEWER)
    return found


def seal(connection: Connection) -> int:
    """A backup's checksum. The live database, and so a plain copy of it, has zero."""
    return int(connection.execute("PRAGMA application_id").fetchone()[0])


@contextmanager
def transaction(connection: Connection, kind: str = "DEFERRED") -> Iterator[int]:
    """Gives the format, checked afresh because a newer version may upgrade the file while this one runs."""
    connection.execute(f"BEGIN {kind}")
    with connection:
        yield stored_format(connection)


def check(connection: Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise FaultError(Fault.DAMAGED)


def diagnose(error: Exception, path: Path) -> Fault | None:
    """None if the error is the program's own: SQLite blames nothing, and finds our tables in the file."""
    if fault := fault_of(error):
        return fault
    try:
        with closing(snapshot(path)) as copy:
            check_tables(copy)
    except ERRORS as second:
        if fault := fault_of(second):
            return fault
        if not _has_tables_of_format_1(path):
            return Fault.DAMAGED
    return None


def _has_tables_of_format_1(path: Path) -> bool:
    """Then an upgrade that fails is the program's mistake."""
    with suppress(*ERRORS), closing(open_to_read(path)) as connection:
        tables = connection.execute("SELECT sql FROM sqlite_master WHERE type = 'table' ORDER BY name")
        return (
            stored_format(connection) == 1 and crc32(str([*map(tuple, tables)]).encode()) == FORMAT_1_TABLES
        )
    return False


def check_tables(connection: Connection, indexes: bool = True) -> None:
    names = """SELECT m.type, m.name, c.name FROM sqlite_master AS m
        LEFT JOIN pragma_table_info(m.name) AS c WHERE m.type = 'table' OR ?"""
    with closing(snapshot(None)) as model:
        wanted, found = ({*map(tuple, each.execute(names, (indexes,)))} for each in (model, connection))
    if not wanted <= found:
        raise FaultError(Fault.DAMAGED)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns what goes wrong with a file into a FaultError that names it."""
    try:
        yield
    except ERRORS as error:
        if getattr(error, "path", None) or not (fault := diagnose(error, path)):
            raise
        raise FaultError(fault, path) from error


def dated(path: Path, label: str) -> Path:
    """A name beside the database that nothing has."""
    stem = f"{path.stem}-{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not name.exists())


def move(path: Path, to: Path) -> Path:
    for suffix in SIDE_FILES:  # These go first: left behind, they would pass for the next database's.
        with suppress(FileNotFoundError):
            beside(path, suffix).replace(beside(to, suffix))
    return path.rename(to)


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")

"""The database as files: where they are, and opening, flushing and setting them aside."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from game.storage.schema import FORMAT, SCHEMA

FILE_NAME = "boxkite.sqlite3"
LONGEST_LOG = 2_000_000  # Bytes of write-ahead log that are worth folding into the database.


class NewerFormatError(Exception):
    """The database was written by a later version, so this one must not touch it."""


def data_folder() -> Path:
    if home := os.environ.get("BOXKITE_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    from platformdirs import user_data_path  # Slow to import.

    return user_data_path("boxkite", appauthor=False)


def connect(path: Path) -> sqlite3.Connection:
    """Open the database for writing, creating it if need be. The connection never waits for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if log_size(path):
        # Closing a writable connection folds the log in, which would change a newer version's file.
        with closing(_connect(path, "mode=ro")) as reader:
            stored_format(reader)
    with _closed_on_error(_connect(path, "mode=rwc")) as connection:
        is_new = not stored_format(connection)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA journal_mode = WAL")
        if is_new:
            with without_waiting(connection, path):
                _create_tables(connection)
        return connection


def connect_to_read(path: Path, patience: float) -> sqlite3.Connection:
    """Open the database without creating or changing a file, so it works in a read-only folder too."""
    options = "mode=ro" if log_size(path) else "immutable=1&mode=ro"
    with _closed_on_error(_connect(path, options, patience)) as connection:
        stored_format(connection)
        return connection


def in_memory(original: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A copy of a database, or an empty one."""
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    copy.row_factory = sqlite3.Row
    if original:
        # A backup would wait for a lock for ever. A read takes the lock first, or fails.
        with transaction(original, "DEFERRED"):
            original.backup(copy)
    _create_tables(copy)
    return copy


def stored_format(connection: sqlite3.Connection) -> int:
    """Zero for a database that is still empty."""
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise NewerFormatError
    return found


@contextmanager
def transaction(connection: sqlite3.Connection, kind: str = "IMMEDIATE") -> Iterator[None]:
    """Also checks the format, because a newer version may upgrade the database while this one runs."""
    connection.execute(f"BEGIN {kind}")
    with connection:
        stored_format(connection)
        yield


@contextmanager
def without_waiting(connection: sqlite3.Connection, path: Path) -> Iterator[None]:
    """Commits inside this do not wait for the disk.

    SQLite syncs only when it starts its log afresh, so that a power cut cannot mix old entries with new.
    An empty log has no old entries.
    """
    if log_size(path):
        yield
        return
    connection.execute("PRAGMA synchronous = OFF")
    try:
        yield
    finally:
        connection.execute("PRAGMA synchronous = NORMAL")


def identity(path: Path) -> int | None:
    """Changes when the file is removed or replaced."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def log_size(path: Path) -> int:
    try:
        return _beside(path, "-wal").stat().st_size
    except OSError:
        return 0


def make_durable(path: Path) -> None:
    """Force what was committed on to the disk, and keep the log short. Slow: not for the window's thread."""
    # Only the log may be opened behind SQLite's back: closing one of its other files would drop its locks.
    with suppress(FileNotFoundError):
        _sync(_beside(path, "-wal"), os.O_RDWR)
    with suppress(OSError):  # The log's name must last too. Windows cannot sync a folder, and need not.
        _sync(path.parent, os.O_RDONLY)
    if log_size(path) > LONGEST_LOG:
        with closing(_connect(path, "mode=rw")) as connection:
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)")  # The slow part, and it holds up no writer.
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def set_aside(path: Path) -> Path:
    """Move the database to a name that nothing has, and return that."""
    stem = f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    aside = next(name for name in names if not name.exists())
    # The log goes first: left behind, it would be read as part of the next database.
    for suffix in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            _beside(path, suffix).rename(_beside(aside, suffix))
    return path.rename(aside)


def _connect(path: Path, options: str, patience: float = 0) -> sqlite3.Connection:
    address = f"{path.absolute().as_uri()}?{options}"
    connection = sqlite3.connect(
        address, timeout=patience, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.row_factory = sqlite3.Row
    return connection


def _create_tables(connection: sqlite3.Connection) -> None:
    with transaction(connection):
        if not stored_format(connection):  # Another copy may just have done it.
            for statement in SCHEMA.split(";"):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {FORMAT}")


@contextmanager
def _closed_on_error(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)

"""Finding, opening, upgrading and copying databases.

Only SQLite opens one, because closing such a file by hand would drop SQLite's locks on it.
"""

import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from operator import methodcaller
from pathlib import Path
from sqlite3 import Connection

from game.storage import merging, rows
from game.storage.faults import ERRORS, Fault, FaultError, fault_of
from game.storage.formats import FORMAT, TABLES, UPGRADES

FILE_NAME = "boxkite.sqlite3"
SIDE_FILES = ("-wal", "-shm", "-journal")  # Format 1's log and its index, and a commit under way.
SCRATCH, MEMORY = "", ":memory:"  # Private databases. The first spills into a temporary file.
AS_IT_LIES = "mode=ro&immutable=1"  # Opens the one file, with no lock and no side files.
SYNCHRONOUS = "FULL"  # A commit waits until it would outlast a power cut.
WRITE_PATIENCE, READ_PATIENCE = 0.1, 2.0  # Seconds to wait for a lock.


def live_path() -> Path:
    if home := os.environ.get("BOXKITE_HOME"):
        return Path(os.path.expanduser(home), FILE_NAME)  # noqa: PTH111 (pathlib raises on an unknown user)
    from platformdirs import user_data_path  # It is slow to import.

    return user_data_path("boxkite", appauthor=False) / FILE_NAME


def connect(path: Path | str, options: str = "", patience: float | None = None) -> Connection:
    address = f"{path.absolute().as_uri()}?{options}" if isinstance(path, Path) else path
    if not address.startswith("file:///"):  # SQLite wants a network share's server as part of the path.
        address = address.replace("file://", "file:////", 1)
    timeout = patience or READ_PATIENCE
    connection = sqlite3.connect(
        address, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.row_factory = sqlite3.Row
    connection.text_factory = methodcaller("decode", "utf-8", "replace")
    return connection


def open_to_write(path: Path) -> Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if beside(path, "-wal").exists() and path.exists():
        _check_log(path)
    connection = connect(path, "mode=rwc", WRITE_PATIENCE)
    try:
        connection.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
        connection.execute("PRAGMA cache_size = -32000")  # In kilobytes. Only an import ever fills it.
        if stored_format(connection) < FORMAT:
            connection.execute("PRAGMA journal_mode = DELETE")
        if seal(connection):  # A backup was put in place, and is about to change.
            connection.execute("PRAGMA application_id = 0")
    except BaseException:
        connection.close()
        raise
    return connection


def _check_log(path: Path) -> None:
    """Writing folds a log in, which must not happen to a newer version's file, or with another file's log."""
    games, games_alone = "SELECT id FROM games", set()
    with suppress(*ERRORS), closing(connect(path, AS_IT_LIES)) as alone:
        check(alone)
        games_alone = set(alone.execute(games))
    with closing(open_to_read(path)) as reader:
        stored_format(reader)
        check(reader)
        if games_alone and not games_alone <= set(reader.execute(games)):
            raise FaultError(Fault.DAMAGED)  # A log never removes a game from its own database.


def open_to_read(path: Path) -> Connection:
    """It creates no file. SQLite alone may write, to take back a commit that a kill cut short."""
    if beside(path, "-wal").exists():
        return connect(path, f"mode=ro&readonly_shm={beside(path, '-shm').exists():d}")
    with suppress(*ERRORS), closing(connect(path, AS_IT_LIES)) as glance:
        may_use_log = glance.execute("PRAGMA user_version").fetchone()[0] not in (0, *range(2, FORMAT + 1))
        if may_use_log and not beside(path, "-journal").exists():
            return connect(path, AS_IT_LIES)  # Any other way would start a log.
    return connect(path, "mode=rw")


def private_copy(path: Path | None, into: str = SCRATCH) -> Connection:
    """The copy is checked and in the present format. It is empty if there is no database."""
    copy = connect(into)
    try:
        if path and path.exists():
            with closing(open_to_read(path)) as original, transaction(original):
                original.backup(copy)
            check(copy)
        with transaction(copy):
            upgrade(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def upgrade(connection: Connection) -> None:
    """Bring the tables to the present format, inside the caller's transaction. Format 0 is an empty file."""
    if (found := stored_format(connection)) == FORMAT:
        return
    connection.create_function("fingerprint", 1, rows.fingerprint)
    for script in [UPGRADES[older] for older in range(found, FORMAT)] if found else [TABLES[FORMAT]]:
        for statement in script.split(";"):
            connection.execute(statement)
    for row in rows.select(connection, "kites IS NOT NULL AND ending IS NULL"):
        if climb := rows.restore_climb(row):  # What a list shows of it can only be found by replaying it.
            listing = "UPDATE games SET (depth, seconds, cards_home, score) = (?, ?, ?, ?) WHERE id = ?"
            total = climb.total
            connection.execute(listing, (climb.depth, total.seconds, total.cards, climb.score, row["id"]))
    # Older versions counted a deal differently if it was played more than once.
    replayed = "fingerprint IN (SELECT fingerprint FROM games GROUP BY 1 HAVING count(*) > 1)"
    if games := list(filter(rows.readable_summary, rows.select(connection, replayed))):
        merging.keep(connection, games)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """Gives an empty database to fill, which appears at `path` whole or not at all."""
    _clear_leftovers(path)
    try:
        with closing(connect(unfinished(path))) as copy:
            copy.execute("PRAGMA journal_mode = MEMORY")
            copy.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; END")
            yield copy
            copy.execute("PRAGMA journal_mode = DELETE")
        unfinished(path).replace(path)
    finally:
        unfinished(path).unlink(missing_ok=True)


def unfinished(path: Path) -> Path:
    return beside(path, f".{os.getpid()}.part")


def _clear_leftovers(path: Path) -> None:
    """Remove the unfinished copies that a kill left. One that is still being written is locked."""
    for part in path.parent.glob("*.part"):
        if re.fullmatch(rf"({re.escape(path.name)}|boxkite.*\.sqlite3)\.\d+\.part", part.name):
            try:
                with closing(connect(part, "mode=rw", WRITE_PATIENCE)) as leftover:
                    leftover.execute("BEGIN EXCLUSIVE")
            except ERRORS as error:
                if fault_of(error) is Fault.LOCKED:
                    continue
            with suppress(OSError):
                part.unlink()


def stored_format(connection: Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if not 0 <= found <= FORMAT:
        raise FaultError(Fault.NEWER)
    return found


def seal(connection: Connection) -> int:
    """Gives a backup's checksum. The live database, and so a plain copy of it, has zero."""
    return int(connection.execute("PRAGMA application_id").fetchone()[0])


@contextmanager
def transaction(connection: Connection, kind: str = "DEFERRED") -> Iterator[int]:
    """Gives the format, checked afresh because a newer version may upgrade the file while this one runs."""
    connection.execute(f"BEGIN {kind}")
    with connection:
        yield stored_format(connection)


def check(connection: Connection, quickly: bool = False) -> None:
    """Raise unless the file's structure is sound and it has the tables of its format."""
    if (
        connection.execute("PRAGMA quick_check(1)" if quickly else "PRAGMA integrity_check(1)").fetchone()[0]
        != "ok"
    ):
        raise FaultError(Fault.DAMAGED)
    check_tables(connection)
    # SQLite does not notice a blank last page in a long text, but the text then seems to end early.
    ends_early = "SELECT 1 FROM games WHERE length(steps) < length(CAST(steps AS BLOB))"
    if stored_format(connection) == FORMAT and connection.execute(ends_early).fetchone():
        raise FaultError(Fault.DAMAGED)


def check_tables(connection: Connection) -> None:
    columns = "SELECT t.name, c.name FROM sqlite_master AS t LEFT JOIN pragma_table_info(t.name) AS c"
    with closing(empty(stored_format(connection))) as model:
        wanted, found = ({*map(tuple, each.execute(columns))} for each in (model, connection))
    if not wanted <= found or (found and not wanted):
        raise FaultError(Fault.DAMAGED)


def empty(format_number: int) -> Connection:
    """Gives a private database with the tables of a format."""
    connection = connect(SCRATCH)
    connection.executescript(f"{TABLES.get(format_number, '')}; PRAGMA user_version = {format_number}")
    return connection


def diagnose(error: Exception, path: Path) -> Fault | None:
    """Gives None if the error is the program's own: SQLite blames nothing, and the file is sound."""
    if fault := fault_of(error):
        return fault
    try:
        with closing(open_to_read(path)) as connection:
            check(connection)
    except ERRORS as second:
        return fault_of(second) or Fault.DAMAGED
    return None


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns what goes wrong with a file into a FaultError that names it."""
    try:
        yield
    except ERRORS as error:
        if getattr(error, "path", None) or not (fault := diagnose(error, path)):
            raise
        raise FaultError(fault, path) from error


def dated(folder: Path, label: str) -> Path:
    """Gives a name such as `boxkite-backup-DATE-TIME.sqlite3` that nothing in the folder has."""
    stem = f"boxkite-{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    return next(name for name in names if not name.exists())


def move(path: Path, to: Path) -> Path:
    for suffix in SIDE_FILES:  # These go first: left behind, they would pass for the next database's.
        with suppress(FileNotFoundError):
            beside(path, suffix).replace(beside(to, suffix))
    return path.rename(to)


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")

"""The automatic copy of the saved games, and getting them back from it and from a damaged file."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Literal

from game.storage import files, history, merging
from game.storage.faults import ERRORS, Fault, FaultError, SetAside, fault_of
from game.storage.formats import FORMAT

AUTOMATIC_COPY = "boxkite-automatic-copy.sqlite3"
RECOVERING = "boxkite-recovering.sqlite3"  # A damaged file has this name until its games are safe.
_PAGES_AT_A_TIME = 512  # The window can save between two such stretches of a copy.


Check = Literal["none", "quick", "full"]


def refresh_copy(live: Path, give_up: Callable[[], bool] = bool) -> None:
    """The old copy stays unless the new one is whole and sound."""

    def go_on(*_progress: int) -> None:
        if give_up():
            raise FaultError(Fault.LOCKED)

    with closing(files.open_to_read(live)) as original, files.writing(live.with_name(AUTOMATIC_COPY)) as copy:
        original.backup(copy, pages=_PAGES_AT_A_TIME, progress=go_on, sleep=0.01)
        if files.stored_format(copy) != FORMAT:
            raise FaultError(Fault.DAMAGED)  # The file has been emptied or swapped since it was opened.
        copy.set_progress_handler(give_up, 100_000)
        files.check(copy)


def set_aside(live: Path) -> bool:
    """Say whether the damaged file is now out of the way."""
    waiting = live.with_name(RECOVERING)
    with suppress(OSError):
        files.move(live, files.dated(live.parent, "damaged") if waiting.exists() else waiting)
    return not live.exists()


def make_ready(disk: Connection, live: Path) -> SetAside | None:
    """Create or upgrade the database. A new one takes in the automatic copy and any damaged file."""
    damaged = live.with_name(RECOVERING)
    if files.stored_format(disk) == FORMAT and not damaged.exists():
        return None
    old_file = None
    try:
        with files.transaction(disk, "IMMEDIATE") as found:
            if 0 < found < FORMAT:
                old_file = files.dated(live.parent, f"format-{found}")
                with closing(files.open_to_read(live)) as original, files.writing(old_file) as copy:
                    original.backup(copy)
                    files.check(copy)
            files.upgrade(disk)
            _merge_what_reads(damaged, disk)
            if not found:
                _merge_what_reads(live.with_name(AUTOMATIC_COPY), disk)
    except ERRORS:
        if old_file:  # The next try makes its own.
            old_file.unlink(missing_ok=True)
        raise
    if old_file:
        with suppress(*ERRORS):
            disk.execute("VACUUM")  # The old tables have left as much empty space as they took.
    with suppress(FileNotFoundError):
        return SetAside(files.move(damaged, files.dated(live.parent, "damaged")), history.count(disk))
    return None


@contextmanager
def reading(live: Path, check: Check) -> Iterator[tuple[Connection, bool]]:
    """Gives all that the game itself would find, and whether the live file is damaged. No file is changed.

    A file that is older, missing or damaged is read through a private copy, and so is one checked in full.
    """
    with files.blaming(live):
        try:
            games, is_damaged = _open_unless_lost(live, check), False
        except ERRORS as error:
            if files.diagnose(error, live) is not Fault.DAMAGED:
                raise
            games, is_damaged = files.private_copy(None), live.exists()
            for path in (live, live.with_name(RECOVERING), live.with_name(AUTOMATIC_COPY)):
                with files.transaction(games):
                    _merge_what_reads(path, games)
    with closing(games):
        if is_damaged and not history.count(games):
            raise FaultError(Fault.DAMAGED, live)
        yield games, is_damaged


def _open_unless_lost(live: Path, check: Check) -> Connection:
    is_gone = not (live.exists() and live.stat().st_size)
    if live.with_name(RECOVERING).exists() or (is_gone and live.with_name(AUTOMATIC_COPY).exists()):
        raise FaultError(Fault.DAMAGED)
    if not is_gone and check != "full":
        with closing(files.open_to_read(live)) as games:
            if files.stored_format(games) == FORMAT:
                if check == "quick":
                    files.check(games, quickly=True)
                return files.open_to_read(live)
    return files.private_copy(live)


def _merge_what_reads(path: Path, target: Connection) -> None:
    # A log may be that of another file, which a backup was put in place of. So read without it too.
    ways = ["mode=ro"] * files.beside(path, "-wal").exists() + [files.AS_IT_LIES] * path.exists()
    for options in ways:
        with _despite_damage(), closing(files.connect(path, options)) as original:
            original.execute("PRAGMA writable_schema = ON")  # Or a file cut short gives no rows at all.
            with closing(files.empty(files.stored_format(original))) as rescued:
                with files.transaction(rescued):
                    _copy_rows(original, rescued)
                    files.upgrade(rescued)
                merging.merge(rescued, lambda work: work(target))


def _copy_rows(original: Connection, rescued: Connection) -> None:
    """A scan ends at the first damaged page, so each table is read from both ends."""
    for (table,) in rescued.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        columns = [column["name"] for column in rescued.execute(f"PRAGMA table_info({table})")]
        insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
        for order in ("1, 2", "1 DESC, 2 DESC"):
            with _despite_damage():
                scan = original.execute(f"SELECT {', '.join(columns)} FROM {table} ORDER BY {order}")
                rescued.executemany(insert, scan)
                break


@contextmanager
def _despite_damage() -> Iterator[None]:
    """A lock or a full disk still stops the recovery, so that it is tried again."""
    try:
        yield
    except ERRORS as error:
        if fault_of(error) in (Fault.LOCKED, Fault.FULL, Fault.NO_ACCESS):
            raise

"""The live database. A background thread commits the changes, and a read always comes after them.

A change that cannot be committed waits, and is tried again. Meanwhile reads are answered by a stand-in: a
copy of the database in memory, in which the waiting changes are made for the length of each read.
"""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from threading import Condition, Event, Lock, Thread
from typing import TypeVar

from game.storage import files, recovery
from game.storage.faults import ERRORS, Fault, FaultError, Notice, NotSaving, fault_of

# These are all in seconds.
LOCK_PATIENCE = 2.0  # How long a lock may last before the player hears of it, or quitting gives up.
RETRY = 1.0
LINGER = 0.2  # How long an idle connection stays open. Windows cannot move or replace an open file.
CHECK_AFTER = 0.5  # How long the check of the whole file keeps out of the way of the launch.
QUIT_PATIENCE = 1.0  # How long quitting may wait for the automatic copy.

QUICK_TO_COPY = 5_000_000  # A file of more bytes is copied only at launch, so that quitting stays quick.

Answer = TypeVar("Answer")
Change = Callable[[Connection], Callable[[], None] | None]  # It may give something to do once committed.


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: Fault | None = None  # What the player has been told is stopping the saves.
        self._in_use = Lock()  # It guards the two connections.
        self._disk: Connection | None = None
        self._stand_in: Connection | None = None
        self._news = Condition()  # It guards the next two, and is never held during disk work.
        self._waiting: dict[Hashable, Change] = {}
        self._notices: list[Notice] = []
        self._mistake: Exception | None = None
        self._stalled_since: float | None = None
        self._wake, self._closing, self._stop_check = Event(), Event(), Event()
        self._writer = Thread(target=self._write_in_background, name="storage", daemon=True)
        self._checker = Thread(target=self._check, name="storage check", daemon=True)
        self._writer.start()

    def write(self, subject: Hashable, change: Change) -> None:
        """A change replaces any for the same subject that is still waiting."""
        with self._news:
            self._waiting.pop(subject, None)
            self._waiting[subject] = change
        self._wake.set()

    def read(self, query: Callable[[Connection], Answer]) -> Answer:
        with self._in_use:
            if not (self._stalled_since and self._stand_in):
                with suppress(FaultError):
                    return self._on_disk(query)
            return self._ask_stand_in(query)

    def commit(self, work: Callable[[Connection], Answer]) -> Answer:
        """Do the work on disk now, after all that is waiting, or raise FaultError."""
        while True:
            try:
                with self._in_use:
                    return self._on_disk(work, "IMMEDIATE")
            except FaultError:
                if self.fault:  # Until then it is a lock that may soon lift.
                    raise

    def flush(self) -> None:
        """Wait until all is written, or is known not to be."""
        with suppress(FaultError):
            if self._waiting or self._stalled_since:
                self.commit(lambda connection: None)
        self._raise_mistake()

    def give_way(self, seconds: float) -> None:
        """Wait at most this long for the changes so far, unless they are held up."""
        with self._news:
            self._news.wait_for(lambda: not self._waiting or self._stalled_since, seconds)

    def tell(self, notice: Notice) -> None:
        with self._news:
            if notice not in self._notices:
                self._notices.append(notice)

    def take_notice(self) -> Notice | None:
        self._raise_mistake()
        with self._news:
            return self._notices.pop(0) if self._notices else None

    def check_in_background(self) -> None:
        """Check the whole file. If it is sound it becomes the automatic copy, and if not it is recovered."""
        self._checker.start()

    def stop_check(self) -> None:
        self._stop_check.set()
        if self._checker.is_alive():
            self._checker.join()

    def close(self) -> None:
        if self._closing.is_set():
            return
        try:
            self.stop_check()
            self.flush()
        finally:
            self._closing.set()
            self._wake.set()
            self._writer.join()
        deadline = time.monotonic() + QUIT_PATIENCE
        with suppress(*ERRORS):  # The next launch deals with any damage, and tells the player.
            if not self.fault and self.path.stat().st_size <= QUICK_TO_COPY:
                recovery.refresh_copy(self.path, lambda: time.monotonic() > deadline)

    def _raise_mistake(self) -> None:
        """A programming error in a change is raised in the window's thread, like any other."""
        if mistake := self._mistake:
            self._mistake = None
            raise mistake

    def _check(self) -> None:
        try:
            if not self._stop_check.wait(CHECK_AFTER):
                recovery.refresh_copy(self.path, self._stop_check.is_set)
        except ERRORS as error:
            if fault_of(error) is Fault.DAMAGED:
                with suppress(FaultError):
                    self.commit(files.check)  # Meeting the damage there starts the recovery.

    def _write_in_background(self) -> None:
        while not self._closing.is_set():
            if self._stalled_since:
                self._closing.wait(RETRY if self.fault else files.WRITE_PATIENCE)
            elif not self._wake.wait(LINGER if self._disk else None):
                with self._in_use:
                    self._disconnect()
                continue
            self._wake.clear()
            with self._in_use:
                try:
                    if (self._waiting or self._stalled_since) and not self._closing.is_set():
                        self._on_disk(lambda connection: None)
                except Exception as error:
                    self._mistake = self._mistake if isinstance(error, FaultError) else error
        with self._in_use:
            self._disconnect()
            self._drop_stand_in()

    def _on_disk(self, work: Callable[[Connection], Answer], kind: str = "DEFERRED") -> Answer:
        may_recover = True
        while True:
            was_open = bool(self._disk)
            try:
                disk = self._disk or self._connect()
                self._commit_waiting(disk)
                with files.transaction(disk, kind):
                    answer = work(disk)
            except ERRORS as error:
                self._disconnect()
                if not (fault := files.diagnose(error, self.path)):
                    self._note(None)
                    raise
                if was_open and fault is not Fault.LOCKED:
                    continue  # Another window may have set the file aside, or the player removed it.
                if not (fault is Fault.DAMAGED and may_recover and recovery.set_aside(self.path)):
                    self._note(fault)
                    raise FaultError(fault, self.path) from error
                may_recover = False
            else:
                self._note(None)
                return answer

    def _connect(self) -> Connection:
        self._disk = files.open_to_write(self.path)
        self._wake.set()  # The writer closes it again once it is idle.
        if notice := recovery.make_ready(self._disk, self.path):
            self.tell(notice)
        return self._disk

    def _commit_waiting(self, disk: Connection) -> None:
        for subject, change in self._changes():
            try:
                with files.transaction(disk, "IMMEDIATE"):
                    afterwards = change(disk)
                if afterwards:
                    afterwards()
                self._drop_stand_in()  # It lacks this change, which will no longer be waiting.
            except Exception as error:
                if isinstance(error, ERRORS) and files.diagnose(error, self.path):
                    raise
                self._mistake = error  # It must not hold up the other changes.
            with self._news:
                if self._waiting[subject] is change:
                    del self._waiting[subject]
                self._news.notify_all()

    def _changes(self) -> list[tuple[Hashable, Change]]:
        with self._news:
            return list(self._waiting.items())

    def _ask_stand_in(self, query: Callable[[Connection], Answer]) -> Answer:
        try:
            self._stand_in = self._stand_in or files.private_copy(self.path, files.MEMORY)
        except ERRORS:
            self._stand_in = files.private_copy(None, files.MEMORY)
        self._stand_in.execute("BEGIN")
        try:
            for _, change in self._changes():
                change(self._stand_in)
            return query(self._stand_in)
        finally:
            self._stand_in.rollback()

    def _note(self, fault: Fault | None) -> None:
        """Remember how the last use of the disk went, and tell the player when that changes."""
        now = time.monotonic()
        self._stalled_since = (self._stalled_since or now) if fault else None
        if not self._stalled_since:
            self._drop_stand_in()
        else:
            self._wake.set()  # The writer tries again.
            if fault is Fault.LOCKED and now - self._stalled_since < LOCK_PATIENCE:
                return
        if fault is not self.fault:
            with self._news:
                self._notices = [notice for notice in self._notices if not isinstance(notice, NotSaving)]
                self._notices += [NotSaving(fault, self.path)] if fault else []
            self.fault = fault

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None

    def _disconnect(self) -> None:
        if self._disk:
            self._disk.close()
        self._disk = None

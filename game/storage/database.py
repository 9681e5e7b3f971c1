"""Reads and writes that never fail and never keep a frame waiting.

A change is committed at once if it can be. If not, it waits in a queue that a background thread
retries, and reads are answered from a stand-in: a copy in memory with the waiting changes made.
"""

import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from threading import Lock
from typing import Protocol, TypeVar

from game.storage import files
from game.storage.chore import Chore
from game.storage.faults import ERRORS, Fault

# All in seconds.
FRAME_PATIENCE = 0.003  # How long a save waits for a lock: enough for another copy's save.
READ_PATIENCE = 0.1
LOCK_PATIENCE = 2.0  # How long a lock may last before the player hears of it, or quitting gives up.
LOCK_RETRY = 0.01
FAULT_RETRY = 1.0
SYNC_DELAY = 0.5

Answer = TypeVar("Answer")


class Change(Protocol):
    def commit(self, connection: Connection) -> None:
        """Make the change on disk, in one transaction."""

    def preview(self, connection: Connection) -> None:
        """Make the change in the stand-in."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice: str | None = None
        self._fault: Fault | None = None
        self._locked_since: float | None = None
        self._disk: Connection | None = None
        self._identity: int | None = None
        self._stand_in: Connection | None = None
        self._previewed: dict[Hashable, Change] = {}
        self._waiting: dict[Hashable, Change] = {}
        self._queue_lock = Lock()  # Guards `_waiting`, and is never held during disk work.
        self._lock = Lock()  # Guards the rest.
        self._chore = Chore(self._catch_up)
        self._flush(LOCK_PATIENCE / 4)

    @property
    def saving(self) -> bool:
        return self._fault is None

    def write(self, subject: Hashable, change: Change) -> None:
        """A change replaces any for the same subject that is still waiting."""
        with self._queue_lock:
            self._waiting.pop(subject, None)
            self._waiting[subject] = change
        if not self.saving:
            self._chore.within(FAULT_RETRY)
        elif self._lock.acquire(timeout=FRAME_PATIENCE):
            try:
                self._flush(FRAME_PATIENCE)
            finally:
                self._lock.release()
            self._chore.within(SYNC_DELAY)
        else:
            self._chore.within(LOCK_RETRY)

    def read(self, query: Callable[[Connection], Answer]) -> Answer:
        with self._lock:
            if self.saving and self._flush(READ_PATIENCE) and self._disk:
                try:
                    with files.transaction(self._disk, "DEFERRED"):
                        return query(self._disk)
                except ERRORS as error:
                    with closing(files.in_memory()) as sound:
                        query(sound)  # If this raises too, the fault is the caller's and not the file's.
                    self._suffer(error)
            try:
                return query(self._updated_stand_in())
            except ERRORS:
                self._replace_stand_in(files.in_memory())
                return query(self._updated_stand_in())

    def tell(self, message: str) -> None:
        if message not in (self.notice or ""):
            self.notice = f"{self.notice} {message}" if self.notice else message

    def close(self) -> None:
        self._chore.stop()
        with self._lock:
            if self._waiting:
                self._flush(LOCK_PATIENCE)
            with suppress(*ERRORS):
                files.make_durable(self.path)
            self._disconnect()
            self._replace_stand_in(None)

    def _catch_up(self) -> None:
        with self._lock:
            done = self._flush(FRAME_PATIENCE)
        if done:
            with suppress(*ERRORS):  # A disk that cannot do this will fail the next write too.
                files.make_durable(self.path)

    def _flush(self, patience: float) -> bool:
        """Commit the waiting changes, and say whether the disk is now up to date."""
        deadline, fresh_start = time.monotonic() + patience, False
        while True:
            try:
                self._commit_waiting()
            except ERRORS as error:
                fault = Fault.of(error)
                if fault is Fault.LOCKED and time.monotonic() < deadline:
                    time.sleep(FRAME_PATIENCE / 6)
                    continue
                if not self._suffer(error, may_set_aside=not fresh_start):
                    return False
                fresh_start = True
            else:
                self._locked_since = None
                self._set_fault(None)
                self._replace_stand_in(None)
                return True

    def _commit_waiting(self) -> None:
        if self._disk and files.identity(self.path) != self._identity:
            self._disconnect()  # Another copy set the file aside, or the player removed it.
        if not self._disk:
            self._identity = files.identity(self.path)
            self._disk = files.connect(self.path)
            self._identity = files.identity(self.path)
        with self._queue_lock:
            waiting = list(self._waiting.items())
        for subject, change in waiting:
            with files.without_waiting(self._disk, self.path):
                change.commit(self._disk)
            with self._queue_lock:
                if self._waiting[subject] is change:
                    del self._waiting[subject]

    def _suffer(self, error: Exception, may_set_aside: bool = True) -> bool:
        """Deal with a fault, and say whether the way is clear for a new database."""
        fault, now = Fault.of(error), time.monotonic()
        if fault is Fault.LOCKED:
            self._locked_since = self._locked_since or now
            if now - self._locked_since < LOCK_PATIENCE:
                self._chore.within(LOCK_RETRY)
                return False
        else:
            self._disconnect()
        if fault is Fault.DAMAGED and may_set_aside:
            with suppress(OSError):
                if files.identity(self.path) == self._identity:
                    self._set_aside()
                self._replace_stand_in(None)
                return True
        self._set_fault(fault)
        if fault is not Fault.NEWER and self._waiting:
            self._chore.within(FAULT_RETRY)
        return False

    def _set_aside(self) -> None:
        from game.storage.salvage import salvage

        aside = files.set_aside(self.path)
        message = f"Your saved games were damaged. The file has been set aside as {aside}"
        if count := salvage(aside, self.path):
            message += f" ({count:,} game{'s' * (count > 1)} recovered from it)"
        self.tell(message + ".")

    def _set_fault(self, fault: Fault | None) -> None:
        if fault is self._fault:
            return
        if self._fault and self.notice:
            self.notice = self.notice.replace(self._warning(self._fault), "").strip() or None
        if fault:
            self.tell(self._warning(fault))
        self._fault = fault

    def _warning(self, fault: Fault) -> str:
        return f"Your games are not being saved: {fault.cause(self.path.parent)}."

    def _updated_stand_in(self) -> Connection:
        if not (stand_in := self._stand_in):
            self._replace_stand_in(stand_in := self._copy_of_disk())
        with self._queue_lock:
            waiting = dict(self._waiting)
        for subject, change in waiting.items():
            if self._previewed.get(subject) is not change:
                change.preview(stand_in)
        self._previewed = waiting
        return stand_in

    def _copy_of_disk(self) -> Connection:
        if self._disk:  # Closing a second, lock-free connection would drop this one's locks.
            return files.in_memory(self._disk)
        with closing(files.connect_to_read(self.path, READ_PATIENCE)) as original:
            return files.in_memory(original)

    def _replace_stand_in(self, stand_in: Connection | None) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in, self._previewed = stand_in, {}

    def _disconnect(self) -> None:
        if self._disk:
            self._disk.close()
        self._disk = None

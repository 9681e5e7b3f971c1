"""The thread that owns the connection. Changes are committed off the frame, and reads come after them.

What cannot be committed waits and is tried again. Meanwhile reads are answered from a stand-in: a copy of
the database in memory, in which the waiting changes are made for the length of each read.
"""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from sqlite3 import Connection
from threading import Event, Lock, Thread
from typing import Any, TypeVar

from game.storage import files
from game.storage.faults import ERRORS, Fault, FaultError, Notice, NotSaving

# All in seconds.
LOCK_PATIENCE = 2.0  # How long a lock may last before the player hears of it, or quitting gives up.
RETRY = 1.0
LINGER = 0.2  # How long an idle connection stays open. Windows cannot move or replace an open file.

RECOVERING = "boxkite-recovering.sqlite3"

Answer = TypeVar("Answer")
Change = Callable[[Connection], Callable[[], None] | None]  # It may give something to do once committed.


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: Fault | None = None  # What the player has been told is stopping the saves.
        self._lock = Lock()  # Guards the next two, and is never held during disk work.
        self._waiting: dict[Hashable, Change] = {}
        self._notices: list[Notice] = []
        self._mistake: Exception | None = None
        self._tasks: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._disk: Connection | None = None
        self._identity: int | None = None
        self._stand_in: Connection | None = None
        self._stalled_since: float | None = None
        self._retry_at = 0.0
        self._thread = Thread(target=self._serve, name="storage", daemon=True)
        self._thread.start()

    def write(self, subject: Hashable, change: Change) -> None:
        """A change replaces any for the same subject that is still waiting."""
        with self._lock:
            self._waiting.pop(subject, None)
            self._waiting[subject] = change
        self._tasks.put(self._catch_up)

    def read(self, query: Callable[[Connection], Answer]) -> Answer:
        return self._ask(partial(self._answer, query))

    def commit(self, work: Callable[[Connection], Answer]) -> Answer:
        """Do the work on disk now, after all that is waiting, or raise FaultError."""
        while True:
            try:
                return self._ask(partial(self._on_disk, work, "IMMEDIATE"))
            except FaultError:
                if self.fault:  # Until then it is a lock that may soon lift.
                    raise

    def flush(self) -> None:
        """Wait until all is written, or is known not to be."""
        with suppress(FaultError):
            if self._waiting or self._stalled_since:
                self.commit(lambda connection: None)
        self._ask(self._raise_mistake)

    def give_way(self, seconds: float) -> None:
        """Wait at most this long for the changes so far, unless they are held up."""
        if not self._stalled_since:
            self._tasks.put((done := Event()).set)
            done.wait(seconds)

    def tell(self, notice: Notice) -> None:
        with self._lock:
            if notice not in self._notices:
                self._notices.append(notice)

    def take_notice(self) -> Notice | None:
        self._raise_mistake()
        with self._lock:
            return self._notices.pop(0) if self._notices else None

    def close(self) -> None:
        if self._thread.is_alive():
            try:
                self.flush()
            finally:
                self._tasks.put(None)
                self._thread.join()

    def _raise_mistake(self) -> None:
        """A programming error in a change is raised in the caller's thread, like any other."""
        if mistake := self._mistake:
            self._mistake = None
            raise mistake

    def _ask(self, task: Callable[[], Answer]) -> Answer:
        if not self._thread.is_alive():
            raise RuntimeError("the saved games are closed")
        replies: SimpleQueue[tuple[Any, Exception | None]] = SimpleQueue()

        def reply() -> None:
            try:
                replies.put((task(), None))
            except Exception as error:
                replies.put((None, error))

        self._tasks.put(reply)
        answer, error = replies.get()
        if error:
            raise error
        return answer  # type: ignore[no-any-return]

    # The rest runs in the thread.

    def _serve(self) -> None:
        while task := self._next_task():
            try:
                task()
            except Exception as error:
                self._mistake = error
        self._disconnect()
        self._drop_stand_in()

    def _next_task(self) -> Callable[[], object] | None:
        retry = max(self._retry_at - time.monotonic(), 0) if self._stalled_since else None
        try:
            return self._tasks.get(timeout=LINGER if self._disk else retry)
        except Empty:
            return self._disconnect if self._disk else self._catch_up

    def _catch_up(self) -> None:
        if time.monotonic() >= self._retry_at and (self._waiting or self._stalled_since):
            with suppress(FaultError):
                self._on_disk(lambda connection: None)

    def _answer(self, query: Callable[[Connection], Answer]) -> Answer:
        if not self._stalled_since or not self._stand_in or time.monotonic() >= self._retry_at:
            with suppress(FaultError):
                return self._on_disk(query)
        try:
            return self._ask_stand_in(query, self.path)
        except ERRORS:
            self._drop_stand_in()
            return self._ask_stand_in(query, None)

    def _ask_stand_in(self, query: Callable[[Connection], Answer], original: Path | None) -> Answer:
        stand_in = self._stand_in = self._stand_in or files.snapshot(original, files.MEMORY)
        stand_in.execute("BEGIN")
        try:
            for _, change in self._changes():
                change(stand_in)
            return query(stand_in)
        finally:
            stand_in.rollback()

    def _on_disk(self, work: Callable[[Connection], Answer], kind: str = "DEFERRED") -> Answer:
        first_try = True
        while True:
            try:
                disk = self._connection()
                self._commit_waiting(disk)
                with files.transaction(disk, kind):
                    answer = work(disk)
            except ERRORS as error:
                self._disconnect()
                if not (fault := files.diagnose(error, self.path)):
                    self._note(None)
                    raise
                if not (fault is Fault.DAMAGED and first_try and self._set_aside()):
                    self._note(fault)
                    raise FaultError(fault, self.path) from error
                first_try = False
            else:
                self._note(None)
                return answer

    def _connection(self) -> Connection:
        if _identity(self.path) != self._identity:
            self._disconnect()  # Another copy set the file aside, or the player removed it.
        if not self._disk:
            self._identity = _identity(self.path)
            self._disk = files.open_to_write(self.path)
            self._identity = _identity(self.path)
            if (damaged := self.path.with_name(RECOVERING)).exists():
                from game.storage.salvage import recover

                if notice := recover(damaged, self._disk, self.path):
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
            with self._lock:
                if self._waiting[subject] is change:
                    del self._waiting[subject]

    def _changes(self) -> list[tuple[Hashable, Change]]:
        with self._lock:
            return list(self._waiting.items())

    def _set_aside(self) -> bool:
        """The file keeps the name RECOVERING until its games are safe, so a recovery is never forgotten."""
        to = self.path.with_name(RECOVERING)
        with suppress(OSError):
            if _identity(self.path) == self._identity:
                files.move(self.path, files.dated(self.path, "damaged") if to.exists() else to)
            return True
        return False

    def _note(self, fault: Fault | None) -> None:
        now = time.monotonic()
        self._stalled_since = (self._stalled_since or now) if fault else None
        if not self._stalled_since:
            self._retry_at = 0.0
            self._drop_stand_in()
        elif fault is Fault.LOCKED and now - self._stalled_since < LOCK_PATIENCE:
            self._retry_at = now + files.WRITE_PATIENCE
            return
        else:
            self._retry_at = now + RETRY
        if fault is not self.fault:
            with self._lock:
                self._notices = [notice for notice in self._notices if not isinstance(notice, NotSaving)]
            if fault:
                self.tell(NotSaving(fault, self.path))
            self.fault = fault

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None

    def _disconnect(self) -> None:
        if self._disk:
            self._disk.close()
        self._disk = None


def _identity(path: Path) -> int | None:
    """Changes when the file is removed or replaced."""
    with suppress(OSError):
        return path.stat().st_ino
    return None

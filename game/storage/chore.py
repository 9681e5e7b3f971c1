"""Work that is put off to a background thread."""

import time
from collections.abc import Callable
from threading import Condition, Thread


class Chore:
    """Runs `work` when it falls due. With nothing due, the thread sleeps without ever waking."""

    def __init__(self, work: Callable[[], None]) -> None:
        self._work = work
        self._changed = Condition()
        self._due: float | None = None
        self._stopped = False
        self._thread: Thread | None = None

    def within(self, seconds: float) -> None:
        """Have the work done in this many seconds, unless it is due sooner already."""
        due = time.monotonic() + seconds
        with self._changed:
            if self._stopped or (self._due is not None and self._due <= due):
                return
            self._due = due
            self._changed.notify()
            if not self._thread:
                self._thread = Thread(target=self._run, name="storage", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify()
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        while self._wait():
            self._work()

    def _wait(self) -> bool:
        with self._changed:
            while not self._stopped:
                if self._due is None:
                    self._changed.wait()
                elif (left := self._due - time.monotonic()) > 0:
                    self._changed.wait(left)
                else:
                    self._due = None
                    return True
            return False

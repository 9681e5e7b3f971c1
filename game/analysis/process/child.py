"""One running analysis process, and the pickles that go over its standard input and output.

Threads do the waiting, because Windows cannot poll a pipe. `multiprocessing` would start a second
process, to track resources.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from game.analysis.process import PROCESS_FLAG
from game.analysis.process.questions import Delivery, Order, Pulse


class Child:
    def __init__(self, hear: Callable[["Child", Delivery | Pulse | None], None]) -> None:
        """`hear` is called on another thread, with None once the process has ended. Raises OSError."""
        self._process = _start_process()
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        Thread(target=self._write, daemon=True).start()
        Thread(target=self._read, args=(hear,), daemon=True).start()

    def send(self, order: Order) -> None:
        """It never waits, even for a process that has stopped reading."""
        self._orders.put(order)

    def end(self) -> int:
        """Kill the process, and give its exit status."""
        self._process.kill()
        self._orders.put(None)
        return self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:  # The reader reports a dead process.
            while order := self._orders.get():
                pipe.write(pickle.dumps(order))
                pipe.flush()

    def _read(self, hear: Callable[["Child", Delivery | Pulse | None], None]) -> None:
        assert self._process.stdout
        try:
            with self._process.stdout as pipe, suppress(EOFError, pickle.UnpicklingError):
                while True:
                    hear(self, pickle.load(pipe))
        finally:
            hear(self, None)


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, PROCESS_FLAG]
    # In a Windows environment, `sys.executable` is a launcher that would stay as a process of its own.
    python = vars(sys)["_base_executable"] if sys.platform == "win32" else sys.executable
    # Analysis needs only the standard library, so -S saves time and memory. -P ignores the current folder.
    script = "import sys; sys.path.append(sys.argv[1]); import game.analysis.process.server as s; s.serve()"
    return [python, "-S", "-P", "-c", script, str(Path(__file__).parents[3])]


def _start_process() -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return subprocess.Popen(_command(), stdin=pipe, stdout=pipe, creationflags=flags)
    # A process group of its own keeps the terminal's Ctrl+C for the window.
    return subprocess.Popen(_command(), stdin=pipe, stdout=pipe, process_group=0)

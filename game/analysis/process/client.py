"""The window's end of the analysis process. Nothing here waits for that process, or loads a search.

Questions and answers travel as pickles over the process's standard input and output, each with a
ticket that tells a current answer from a stale one. Threads do the waiting, because Windows cannot poll
a pipe. `multiprocessing` would start a second process, to track resources.
"""

import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from game.analysis.process.frozen import PROCESS_FLAG
from game.analysis.process.questions import Answer, Failed, Question

if TYPE_CHECKING:
    from subprocess import Popen

ATTEMPTS = 3  # How many processes may die over one question.


class _Order(NamedTuple):
    ticket: int
    question: Question | None  # None only cancels.


class _Ended(NamedTuple):
    process: "Popen[bytes]"


class AnalysisProcess:
    """Answers one question at a time in the background. Call it from one thread."""

    def __init__(self) -> None:
        self.busy = False  # Whether a question has been asked whose answer `poll` has not yet returned.
        self._ticket = 0
        self._answers: SimpleQueue[tuple[int, Answer]] = SimpleQueue()
        self._supervisor: _Supervisor | None = None

    def warm_up(self) -> None:
        """Start the process now, so that the first answer does not wait for it."""
        if not self._supervisor:
            self._send(None)

    def ask(self, question: Question) -> None:
        """Any question in hand is cancelled."""
        self._send(question)

    def cancel(self) -> None:
        if self.busy:
            self._send(None)

    def poll(self) -> Answer | None:
        """The answer to the latest question, once; None until then."""
        while not self._answers.empty():
            ticket, answer = self._answers.get()
            if self.busy and ticket == self._ticket:
                self.busy = False
                return answer
        return None

    def close(self) -> None:
        """End the process. Another question would start a new one."""
        self.busy = False
        if self._supervisor:
            self._supervisor.events.put(None)
            self._supervisor = None

    def _send(self, question: Question | None) -> None:
        if not self._supervisor:
            self._supervisor = _Supervisor(self._answers)
            self._supervisor.start()
        self._ticket += 1
        self.busy = question is not None
        self._supervisor.events.put(_Order(self._ticket, question))


class _Supervisor(Thread):
    """Starts the process, writes to it, and replaces it if it dies while it owes an answer."""

    def __init__(self, answers: SimpleQueue[tuple[int, Answer]]) -> None:
        super().__init__(daemon=True)
        self.events: SimpleQueue[_Order | _Ended | None] = SimpleQueue()  # None ends it all.
        self._answers = answers
        self._answered = 0
        self._process: Popen[bytes] | None = None

    def run(self) -> None:
        order, attempts = _Order(0, None), 0
        while event := self.events.get():
            if isinstance(event, _Order):
                order, attempts = event, 1
                self._deliver(order)
                continue
            self._end_process()
            if order.question is None or order.ticket == self._answered:
                continue
            if attempts < ATTEMPTS:
                attempts += 1
                self._deliver(order)
            else:
                self._fail(order, f"the analysis process ended with status {event.process.returncode}")
        self._end_process()

    def _deliver(self, order: _Order) -> None:
        import pickle

        if not self._process:
            try:
                self._process = _start_process()
            except OSError as error:
                self._fail(order, f"the analysis process could not start: {error}")
                return
            Thread(target=self._listen, args=(self._process,), daemon=True).start()
        assert self._process.stdin
        with suppress(OSError):  # The listener reports a dead process.
            self._process.stdin.write(pickle.dumps(tuple(order)))
            self._process.stdin.flush()

    def _listen(self, process: "Popen[bytes]") -> None:
        import pickle

        assert process.stdout
        try:
            with process.stdout, suppress(EOFError, pickle.UnpicklingError):
                while True:
                    self._answered, answer = pickle.load(process.stdout)
                    self._answers.put((self._answered, answer))
        finally:
            self.events.put(_Ended(process))

    def _fail(self, order: _Order, reason: str) -> None:
        self._answers.put((order.ticket, Failed(reason)))

    def _end_process(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            assert process.stdin
            with suppress(OSError):
                process.stdin.close()


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, PROCESS_FLAG]
    # In a Windows environment, `sys.executable` is a launcher that would stay as a process of its own.
    python = vars(sys)["_base_executable"] if sys.platform == "win32" else sys.executable
    # Analysis needs only the standard library, so -S saves time and memory. -P ignores the current folder.
    script = "import sys; sys.path.append(sys.argv[1]); import game.analysis.process.server as s; s.serve()"
    return [python, "-S", "-P", "-c", script, str(Path(__file__).parents[3])]


def _start_process() -> "Popen[bytes]":
    import subprocess

    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return subprocess.Popen(_command(), stdin=pipe, stdout=pipe, creationflags=flags)
    # A process group of its own keeps the terminal's Ctrl+C for the window.
    return subprocess.Popen(_command(), stdin=pipe, stdout=pipe, process_group=0)

"""The window's end of the analysis process. Nothing here waits for that process, or loads a search."""

from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from game.analysis.process.questions import Answer, Failed, Order, Pulse, Question, Reply, Trouble


class AnalysisProcess:
    """Answers one question at a time in the background. Call it from one thread."""

    def __init__(self) -> None:
        self.busy = False  # Whether a question has been asked whose last answer `poll` has not yet returned.
        self._ticket = 0
        self._replies: SimpleQueue[Reply] = SimpleQueue()
        self._supervisor: Supervisor | None = None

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
        """The next answer to the latest question, or None for now. Partial answers leave it `busy`."""
        while not self._replies.empty():
            ticket, answer, is_last = self._replies.get()
            if self.busy and ticket == self._ticket:
                self.busy = not is_last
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
            self._supervisor = Supervisor(self._replies)
            self._supervisor.start()
        self._ticket += 1
        self.busy = question is not None
        self._supervisor.events.put(Order(self._ticket, question))


if TYPE_CHECKING:
    from game.analysis.process.child import Child

ATTEMPTS = 3  # How many processes one question may use up.
WAIT_SECONDS = 1.0
# The second attempt is allowed twice these, and the third three times.
SILENT_WAITS = 10
CPU_SECONDS = 30.0  # Ten times the longest search measured.


class _Heard(NamedTuple):
    child: "Child"
    message: Reply | Pulse | None


class Supervisor(Thread):
    """Sees each question through. It replaces a process that dies or is stuck, and in the end gives up.

    Nothing here reads a clock. Silence is counted in waits that ran out, so a computer that slept for a
    night has waited once. Spinning is judged by CPU time, which neither sleep nor a busy machine adds to.
    """

    def __init__(self, replies: SimpleQueue[Reply]) -> None:
        super().__init__(daemon=True)
        self.events: SimpleQueue[Order | _Heard | None] = SimpleQueue()  # None ends it all.
        self._replies = replies
        self._child: Child | None = None
        self._owed: Order | None = None  # Until its last answer has come.
        self._attempt = self._silent_waits = 0
        self._passed_on = self._to_skip = 0  # Partial answers, which a replacement gives again.

    def run(self) -> None:
        while True:
            try:
                event = self.events.get(timeout=WAIT_SECONDS if self._owed else None)
            except Empty:
                self._silent_waits += 1
                if self._silent_waits >= SILENT_WAITS * self._attempt:
                    self._replace_child(Trouble.STUCK)
                continue
            if event is None:
                break
            if isinstance(event, Order):
                self._owed = None if event.question is None else event
                self._attempt, self._passed_on = 1, 0
                self._send(event)
            elif event.child is self._child:
                self._take(event.message)
        if self._child:
            self._child.end()

    def _take(self, message: Reply | Pulse | None) -> None:
        self._silent_waits = 0
        if message is None:
            self._replace_child(Trouble.DIED)
        elif not self._owed or message.ticket != self._owed.ticket:
            return
        elif isinstance(message, Pulse):
            if message.cpu_seconds > CPU_SECONDS * self._attempt:
                self._replace_child(Trouble.STUCK)
        elif message.is_last:
            self._finish(message)
        elif self._to_skip:
            self._to_skip -= 1
        else:
            self._passed_on += 1
            self._replies.put(message)

    def _send(self, order: Order) -> None:
        from game.analysis.process.child import Child  # Here, its slow imports cost the window no frame.

        self._to_skip = self._passed_on
        try:
            self._child = self._child or Child(lambda *heard: self.events.put(_Heard(*heard)))
        except OSError as error:
            self._finish(Reply(order.ticket, Failed(Trouble.CANNOT_START, str(error))))
        else:
            self._child.send(order)

    def _replace_child(self, trouble: Trouble) -> None:
        assert self._child
        status, self._child, self._silent_waits = self._child.end(), None, 0
        if self._owed and self._attempt < ATTEMPTS:
            self._attempt += 1
            self._send(self._owed)
        elif self._owed:
            self._finish(
                Reply(self._owed.ticket, Failed(trouble, status if trouble is Trouble.DIED else None))
            )

    def _finish(self, reply: Reply) -> None:
        self._owed = None
        self._replies.put(reply)

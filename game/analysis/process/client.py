"""The window's end of the analysis process. Nothing here waits for that process, or loads a search."""

from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from game.analysis.process.questions import Answer, Delivery, Failed, Order, Pulse, Question, Trouble

if TYPE_CHECKING:
    from game.analysis.process.child import Child

ATTEMPTS = 3  # How many processes one question may use up.
WAIT_SECONDS = 1.0
# The second attempt is allowed twice these, and the third three times.
SILENT_WAITS = 10
CPU_SECONDS = 30.0  # Ten times the longest search measured.


class Request:
    """A question that has been asked. It is `waiting` until its answer is taken or it is cancelled."""

    def __init__(self, process: "AnalysisProcess", question: Question) -> None:
        self.question = question
        self.done = self.cancelled = False
        self.answer: Answer | None = None
        self._process = process

    @property
    def waiting(self) -> bool:
        return not (self.done or self.cancelled)

    def poll(self) -> Answer | None:
        """Give the answer, once, or None for now."""
        self._process.collect()
        if not self.waiting or self.answer is None:
            return None
        self.done = True
        return self.answer

    def cancel(self) -> None:
        if self.waiting:
            self.cancelled = True
            self._process.withdraw(self)


class AnalysisProcess:
    """Answers questions in the background, the newest first. Call it from one thread."""

    def __init__(self) -> None:
        self._unanswered: list[Request] = []  # The last is being worked on.
        self._ticket = 0
        self._replies: SimpleQueue[Delivery] = SimpleQueue()
        self._supervisor: Supervisor | None = None

    def warm_up(self) -> None:
        """Start the process now, so that the first answer does not wait for it."""
        if not self._supervisor:
            self._send_newest()

    def ask(self, question: Question) -> Request:
        """Any question in hand is put off, and is taken up again afterwards."""
        self.collect()
        self._unanswered.append(request := Request(self, question))
        self._send_newest()
        return request

    def collect(self) -> None:
        """Hand the replies that have come to the request that they belong to."""
        while not self._replies.empty():
            if (reply := self._replies.get()).ticket == self._ticket and self._unanswered:
                self._unanswered[-1].answer = reply.answer
                self.withdraw(self._unanswered[-1])

    def withdraw(self, request: Request) -> None:
        was_in_hand = self._unanswered[-1:] == [request]
        self._unanswered = [other for other in self._unanswered if other is not request]
        if was_in_hand and (self._unanswered or request.cancelled):
            self._send_newest()

    def close(self) -> None:
        """End the process, and cancel every request. Another question would start a new one."""
        for request in self._unanswered:
            request.cancelled = True
        self._unanswered, self._ticket = [], self._ticket + 1
        if self._supervisor:
            self._supervisor.events.put(None)
            self._supervisor = None

    def _send_newest(self) -> None:
        if not self._supervisor:
            self._supervisor = Supervisor(self._replies)
            self._supervisor.start()
        self._ticket += 1
        newest = self._unanswered[-1].question if self._unanswered else None
        self._supervisor.events.put(Order(self._ticket, newest))


class _Heard(NamedTuple):
    child: "Child"
    message: Delivery | Pulse | None


class Supervisor(Thread):
    """Sees each question through. It replaces a process that dies or is stuck, and in the end gives up.

    Nothing here reads a clock. Silence is counted in waits that ran out, so a computer that slept for a
    night has waited once. Spinning is judged by CPU time, which neither sleep nor a busy machine adds to.
    """

    def __init__(self, replies: SimpleQueue[Delivery]) -> None:
        super().__init__(daemon=True)
        self.events: SimpleQueue[Order | _Heard | None] = SimpleQueue()  # None ends it all.
        self._replies = replies
        self._child: Child | None = None
        self._owed: Order | None = None  # This order's answer has not come yet.
        self._attempt = self._silent_waits = 0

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
                self._attempt = 1
                self._send(event)
            elif event.child is self._child:
                self._take(event.message)
        if self._child:
            self._child.end()

    def _take(self, message: Delivery | Pulse | None) -> None:
        self._silent_waits = 0
        if message is None:
            self._replace_child(Trouble.DIED)
        elif not self._owed or message.ticket != self._owed.ticket:
            return
        elif isinstance(message, Pulse):
            if message.cpu_seconds > CPU_SECONDS * self._attempt:
                self._replace_child(Trouble.STUCK)
        else:
            self._finish(message)

    def _send(self, order: Order) -> None:
        from game.analysis.process.child import Child  # Here, its slow imports cost the window no frame.

        try:
            self._child = self._child or Child(lambda *heard: self.events.put(_Heard(*heard)))
        except OSError as error:
            self._finish(Delivery(order.ticket, Failed(Trouble.CANNOT_START, str(error))))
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
                Delivery(self._owed.ticket, Failed(trouble, status if trouble is Trouble.DIED else None))
            )

    def _finish(self, reply: Delivery) -> None:
        self._owed = None
        self._replies.put(reply)

"""Sees each question through: replaces an analysis process that dies or is stuck, and in the end gives up.

Nothing here reads a clock. Silence is counted in waits that ran out, so a computer that slept for a night
has waited once. Spinning is judged by CPU time, which neither sleep nor a busy machine adds to.
"""

from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from game.analysis.process.messages import Order, Pulse, Reply
from game.analysis.process.questions import Failed, Trouble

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

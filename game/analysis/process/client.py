"""The window's end of the analysis process. Nothing here waits for that process, or loads a search."""

from queue import SimpleQueue

from game.analysis.process.messages import Order, Reply
from game.analysis.process.questions import Answer, Question
from game.analysis.process.supervisor import Supervisor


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

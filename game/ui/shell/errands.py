"""Questions that a panel puts to the analysis process, and that nobody waits for."""

from collections.abc import Callable

from game.analysis.process.questions import Answer, AskReview, Question
from game.analysis.review.findings import Summary
from game.play.session import Session
from game.ui.shell.context import Context


class Errands:
    """They are asked in turn. Call `update` while the scene is on top, and `stop` as it leaves."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._waiting: list[tuple[Question, Callable[[Answer], None]]] = []
        self._asked = False

    def add(self, question: Question, take: Callable[[Answer], None]) -> None:
        """`take` is given only the last answer."""
        self._waiting.append((question, take))

    def review(self, session: Session) -> None:
        """For the statistics. The player is shown nothing of it, so it is not help."""

        def keep(answer: Answer) -> None:
            if isinstance(answer, Summary):
                self._context.store.save_accuracy(session, answer.accuracy)

        if session.played:
            self.add(AskReview(session.record()), keep)

    def update(self) -> bool:
        """Says whether one has just been done."""
        if not self._waiting:
            return False
        analysis, (question, take) = self._context.analysis, self._waiting[0]
        if not self._asked:
            analysis.ask(question)
        answer, self._asked = analysis.poll(), analysis.busy
        if answer is None or analysis.busy:
            return False
        del self._waiting[0]
        take(answer)
        return True

    def stop(self) -> None:
        """The one in hand will be asked again."""
        if self._asked:
            self._context.analysis.cancel()
            self._asked = False

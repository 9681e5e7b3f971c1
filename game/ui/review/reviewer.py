"""A game's review, as it comes in from the analysis process."""

from game.analysis.process.questions import AskHindsight, AskReview, Failed
from game.analysis.review.findings import Curve, Marks, Mistake, Review, Summary
from game.analysis.solver.verdicts import Hindsight
from game.play.session import Session
from game.rules import Outcome
from game.ui.shell.context import Context


class Reviewer:
    """After the review it asks where a lost game could last be won, which takes every card's knowledge."""

    def __init__(self, context: Context, session: Session) -> None:
        self._analysis, self._session = context.analysis, session
        self.review = Review()
        self.hindsight: Hindsight | None = None
        self.failure: Failed | None = None
        self.marked: dict[int, Mistake] = {}  # By how many moves came before each.

    def start(self) -> None:
        """Ask for whatever is still missing."""
        if not self.review.summary:
            self._analysis.ask(AskReview(self._session.record()))
        elif not self.hindsight and self._session.outcome is Outcome.LOST and not self._session.out_of_time:
            self._analysis.ask(AskHindsight(self._session.record()))

    def stop(self) -> None:
        self._analysis.cancel()

    def update(self) -> bool:
        """Says whether more has come."""
        match answer := self._analysis.poll():
            case Curve() | Marks() | Summary():
                self.review = self.review.including(answer)
                self.marked = {mark.at: mark for marks in self.review.marks for mark in marks}
                if isinstance(answer, Summary):
                    self.start()
            case Hindsight():
                self.hindsight = answer
            case Failed():
                self.failure = answer
        return answer is not None

    @property
    def last_winnable(self) -> int | None:
        return self.hindsight.depth if self.hindsight else None

    def stops(self) -> list[int]:
        """The positions worth a look: before each mistake, or with none each lesser slip, and hindsight's."""
        mistakes, inaccuracies = self.review.marks
        places = {mark.at for mark in mistakes or inaccuracies}
        return sorted(places if self.last_winnable is None else places | {self.last_winnable})

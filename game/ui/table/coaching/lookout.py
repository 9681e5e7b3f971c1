"""Watching for the moment that a face-up game can no longer be won."""

from game.analysis.process.questions import AskWinnable
from game.analysis.solver.verdicts import Solution, Verdict
from game.play.session import Session
from game.rules import Outcome
from game.ui.shell.context import Context


class Lookout:
    """The solver sees every card, so this is only for a game with none face down."""

    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self.lost = self.searching = self._asked = False
        self.look()

    def look(self) -> None:
        """At a new position."""
        self.lost = self._session.outcome is Outcome.LOST
        self.searching = self._session.outcome is Outcome.PLAYING
        self.interrupt()

    def interrupt(self) -> None:
        """The analysis process has been given another question."""
        self._asked = False

    def update(self) -> None:
        if not self.searching:
            return
        if not self._asked:
            self._context.analysis.ask(AskWinnable(self._session.position))
            self._asked = True
        if (answer := self._context.analysis.poll()) is not None:
            self.searching = False
            self.lost = isinstance(answer, Solution) and answer.verdict is Verdict.UNWINNABLE

"""A panel over the table that can put a question about the game to the solver."""

from collections.abc import Callable

from game.analysis.process.questions import Answer, AskHindsight, Failed, Question
from game.analysis.solver.verdicts import Hindsight
from game.play.session import Session
from game.ui import wording
from game.ui.draw.theme import CYAN
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition, back


class InquiryScene(PanelScene):
    overlay = True
    has_back_button = False

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.reply = ""
        self._take: Callable[[Answer], Transition | None] | None = None

    def inquire(self, question: Question, take: Callable[[Answer], Transition | None]) -> None:
        self.session.accept_help()
        self.context.store.save(self.session)
        self.context.analyst.ask(question)
        self.reply, self._take = "Thinking…", take

    def look_back(self, take: Callable[[Hindsight], Transition | None]) -> None:
        """Find the last position that could be won. `take` hears of it only if there is one."""

        def consider(answer: Answer) -> Transition | None:
            assert isinstance(answer, Hindsight)
            if answer.depth is not None:
                return take(answer)
            self.reply = (
                "This deal could never be won." if answer.certain else "The solver found no win in this deal."
            )
            return None

        self.inquire(AskHindsight(self.session.record()), consider)

    def go_back(self, depth: int) -> Transition:
        self.session.go_back(depth)
        return back()

    def reply_row(self) -> Row:
        return [Text(self.theme, self.reply, colour=CYAN)] if self.reply else []

    def leave(self) -> None:
        if self._take:
            self.context.analyst.cancel()
            self.reply, self._take = "", None

    def update(self, seconds: float) -> Transition | None:
        if not (take := self._take) or (answer := self.context.analyst.poll()) is None:
            return None
        self._take, transition = None, None
        if isinstance(answer, Failed):
            self.reply = f"{wording.sentence(answer.reason)}."
        else:
            transition = take(answer)
        self.arrange()
        return transition

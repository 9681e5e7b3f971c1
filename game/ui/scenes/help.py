"""The help that the pause menu leads to. It can put questions about the game to the solver."""

from functools import partial

from game.analysis.process.client import Request
from game.analysis.process.questions import Answer, AskHindsight, AskWinnable, Failed, Question
from game.analysis.solver.verdicts import Hindsight, Solution, Verdict
from game.play.session import Session
from game.ui.draw.theme import CYAN
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell import sharing
from game.ui.shell.assistance import with_help
from game.ui.shell.context import Context
from game.ui.shell.scene import Taker
from game.ui.shell.transitions import Handler, Page, ToWatch, Transition, back, go, push
from game.words.failures import describe_failure
from game.words.language import _, capitalised


class HelpScene(PanelScene):
    width = 720
    overlay = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.reply = ""
        self._request: Request | None = None

    def title(self) -> str:
        return _("Help")

    def heading(self) -> Row:
        return [Text(self.theme, self.reply, colour=CYAN)] if self.reply else super().heading()

    def rows(self) -> list[Row]:
        session, button = self.session, self.button
        return [
            [
                self._help("can i win", _("Can I still win?"), self._can_i_win),
                self._help("rewind", _("Rewind"), self._look_back),
            ],
            [
                self._help("watch", _("Watch"), partial(go, ToWatch(session))),
                self._help("restart", _("Restart"), partial(self._go_back, 0), session.restart_would_peek),
            ],
            [
                button("rules", _("Rules"), partial(push, Page.RULES)),
                button("copy", _("Copy game"), self._copy),
            ],
        ]

    def _help(self, key: str, words: str, handler: Handler, needed: bool = True) -> Button:
        return self.button(key, words, partial(with_help, self.context, self.session, handler, needed))

    def leave(self) -> None:
        if self._request and self._request.waiting:
            self._request.cancel()
            self.reply = ""

    def _copy(self) -> None:
        self.reply = capitalised(sharing.copy(self.session))

    def _go_back(self, move_count: int) -> Transition:
        """This closes the pause menu too."""
        self.session.go_back(move_count)
        return back(back)

    def _inquire(self, question: Question, take: Taker) -> None:
        def show(answer: Answer) -> Transition | None:
            transition = None
            if isinstance(answer, Failed):
                self.reply = capitalised(describe_failure(answer))
            else:
                transition = take(answer)
            self.arrange()
            return transition

        self.leave()  # This cancels any earlier question.
        self.session.accept_help()
        self.context.store.save(self.session)
        self.reply, self._request = _("Thinking…"), self.analyse(question, show)
        self.arrange()

    def _can_i_win(self) -> None:
        self._inquire(AskWinnable(self.session.position), self._tell_verdict)

    def _tell_verdict(self, answer: Answer) -> None:
        assert isinstance(answer, Solution)
        if answer.verdict is Verdict.UNWINNABLE and not self.session.now.move_count:
            self._tell_hopeless()
            return
        self.reply = {
            Verdict.WINNABLE: _("Yes: this game can still be won."),
            Verdict.UNWINNABLE: _("No. Rewind looks for the last winnable position."),
            Verdict.UNKNOWN: _("The solver cannot tell from here."),
        }[answer.verdict]

    def _look_back(self) -> None:
        self._inquire(AskHindsight(self.session.record()), self._rewind)

    def _rewind(self, answer: Answer) -> Transition | None:
        assert isinstance(answer, Hindsight)
        if answer.depth is None and answer.certain:
            self._tell_hopeless()
        elif answer.depth is None:
            self.reply = _("The solver found no win in this deal.")
        elif answer.depth < self.session.now.move_count:
            return self._go_back(answer.depth)
        else:
            self.reply = _("No need: this game can still be won.")
        return None

    def _tell_hopeless(self) -> None:
        self.session.accept_as_hopeless()
        self.context.store.save(self.session)
        self.reply = _("This deal could never be won, so it does not count as a loss.")

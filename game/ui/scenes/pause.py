"""The pause menu, which can put questions about the game to the solver."""

from functools import partial

from game.analysis.process.client import Request
from game.analysis.process.questions import Answer, AskHindsight, AskWinnable, Failed, Question
from game.analysis.solver.verdicts import Hindsight, Solution, Verdict
from game.play.ascent import Climb
from game.play.session import Session
from game.rules import Outcome
from game.ui.draw.theme import CYAN
from game.ui.input.actions import Action, Input, Press
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell import dealer, sharing
from game.ui.shell.assistance import with_help
from game.ui.shell.context import Context
from game.ui.shell.scene import Taker
from game.ui.shell.transitions import Handler, Page, ToWatch, Transition, back, go, push
from game.words import games
from game.words.failures import describe_failure
from game.words.language import _, capitalised


class PauseScene(PanelScene):
    width = 600
    overlay = True
    has_back_button = False

    def __init__(self, context: Context, session: Session, climb: Climb | None = None) -> None:
        super().__init__(context)
        self.session, self._climb = session, climb
        self.reply = ""
        self._request: Request | None = None

    def title(self) -> str:
        return _("Paused")

    def rows(self) -> list[Row]:
        session, button, theme = self.session, self.button, self.theme
        about = games.side_by_side(games.game_name(session), _("assisted*") if session.assisted else "")
        new_deal = button("new deal", _("New deal"), partial(dealer.next_game, self.context, session))
        if self._climb:
            about = games.climb_name(self._climb)
        helped: list[Row] = [
            [
                self._help("restart", _("Restart"), partial(self._go_back, 0), session.restart_would_peek),
                new_deal,
            ],
            [
                self._help("can i win", _("Can I still win?"), self._can_i_win),
                self._help("rewind", _("Rewind"), self._look_back),
            ],
            [
                self._help("watch", _("Watch"), partial(go, ToWatch(session))),
                button("copy", _("Copy game"), self._copy),
            ],
        ]
        return [
            [Text(theme, self.reply or about, colour=CYAN if self.reply else theme.muted)],
            [button("resume", _("Resume"), back, Action.BACK)],
            *(helped if session.mode.terms.allows_help else [self._ways_out() or [new_deal]]),
            [
                button("rules", _("Rules"), partial(push, Page.RULES)),
                button("options", _("Options"), partial(push, Page.OPTIONS)),
            ],
            [button("menu", _("Menu"), partial(go, Page.MENU))],
        ]

    def _ways_out(self) -> Row:
        """Gives the ways out of a climb, and none for any other game."""
        if not (climb := self._climb):
            return []
        give_up = self.button(
            "give up", _("New table"), partial(back, climb.give_up_table), note=_("Costs a kite")
        )
        end = self.button(
            "end climb", _("End the climb"), partial(back, climb.retire), note=_("The score stands")
        )
        return [give_up, end] if climb.table.outcome is Outcome.PLAYING and climb.total.kites > 1 else [end]

    def _help(self, key: str, words: str, handler: Handler, needed: bool = True) -> Button:
        return self.button(key, words, partial(with_help, self.context, self.session, handler, needed))

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Press) and event.action is Action.PAUSE:
            return back()
        return super().handle(event)

    def leave(self) -> None:
        if self._request and self._request.waiting:
            self._request.cancel()
            self.reply = ""

    def _copy(self) -> None:
        self.reply = capitalised(sharing.copy(self.session))

    def _go_back(self, move_count: int) -> Transition:
        self.session.go_back(move_count)
        return back()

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

"""The pause menu. The table's clock stands still beneath it."""

from functools import partial

from game.analysis.process.questions import Answer, AskWinnable
from game.analysis.solver.verdicts import Hindsight, Solution, Verdict
from game.play.session import Session
from game.ui import wording
from game.ui.input.actions import Action, Input, Press
from game.ui.panels.inquiry import InquiryScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell import dealer, sharing
from game.ui.shell.context import Context
from game.ui.shell.transitions import Handler, Page, Transition, back, go, push

_VERDICTS = {
    Verdict.WINNABLE: "Yes: this game can still be won.",
    Verdict.UNWINNABLE: "No. Rewind looks for the last winnable position.",
    Verdict.UNKNOWN: "The solver cannot tell from here.",
}


class PauseScene(InquiryScene):
    title = "Paused"
    width = 600

    def __init__(self, context: Context, session: Session, watch: Handler) -> None:
        super().__init__(context, session)
        self._watch = watch

    def rows(self) -> list[Row]:
        session, button = self.session, self.button
        about = [
            wording.deal_name(session.deal.number),
            wording.kind_of_game(session.mode, session.grade, session.deal.open_cards),
            *["assisted*"] * session.assisted,
        ]
        new_deal = button("New deal", partial(dealer.new_game, self.context, session.mode))
        timed: list[Row] = [[new_deal]]
        helped: list[Row] = [
            [button("Restart", partial(self.go_back, 0)), new_deal],
            [
                button("Can I still win?", self._can_i_win),
                button("Rewind", partial(self.look_back, self._rewind)),
            ],
            [button("Watch", partial(back, self._watch)), button("Copy game", self._copy)],
        ]
        return [
            self.reply_row() or [Text(self.theme, " · ".join(about), colour=self.theme.muted)],
            [button("Resume", back, Action.BACK)],
            *(timed if session.mode.terms.countdown else helped),
            [button("Rules", partial(push, Page.RULES)), button("Options", partial(push, Page.OPTIONS))],
            [button("Menu", partial(go, Page.MENU))],
        ]

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Press) and event.action is Action.PAUSE:
            return back()
        return super().handle(event)

    def _copy(self) -> None:
        self.reply = f"{sharing.copy(self.session)}."

    def _can_i_win(self) -> None:
        self.inquire(AskWinnable(self.session.position), self._tell_verdict)

    def _tell_verdict(self, answer: Answer) -> None:
        assert isinstance(answer, Solution)
        self.reply = _VERDICTS[answer.verdict]

    def _rewind(self, hindsight: Hindsight) -> Transition | None:
        if hindsight.depth is not None and hindsight.depth < self.session.now.move_count:
            return self.go_back(hindsight.depth)
        self.reply = "No need: this game can still be won."
        return None

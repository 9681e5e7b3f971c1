"""The end of a lost game. It covers only the foundations, so the piles stay in view."""

from functools import partial

from game.analysis.verdicts import Hindsight
from game.record import Record
from game.rules import CARDS_TO_PLAY
from game.session import Session
from game.ui import dealer, timing, wording
from game.ui.context import Context
from game.ui.input.actions import Action, Input, Press
from game.ui.panels.inquiry import InquiryScene
from game.ui.panels.ranking import ranking_row
from game.ui.panels.widgets import Row, Text
from game.ui.transitions import Page, Transition, back, go, push


class LostScene(InquiryScene):
    width = 590
    dims = False
    guarded = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.title = "Out of time" if session.out_of_time else "No moves left"
        self._last_chance: Record | None = None  # The game up to there, and on to a win.
        self._depth = 0
        context.cue("loss")

    def rows(self) -> list[Row]:
        session, button = self.session, self.button
        progress = f"{session.position.cards_home} of {CARDS_TO_PLAY} cards came home"
        if not self.theme.settings.hide_score:
            progress += f", for {session.score:,} points"
        summary = self.reply_row() or [Text(self.theme, f"{progress}.")]
        new_deal = button("New deal", partial(dealer.new_game, self.context, session.mode))
        menu = button("Menu", self.dismiss)
        if session.mode.timed:
            retry = button("Retry", partial(dealer.same_deal_again, session))
            return [summary, [new_deal, retry, menu], ranking_row(self, session)]
        lessons = [button("Where did it slip?", partial(self.look_back, self._explain))]
        if self._last_chance:
            lessons = [
                button("Show the win", partial(push, Page.REPLAY, self._last_chance, self._depth)),
                button("Rewind", partial(self.go_back, self._depth)),
            ]
        second_chances = [button("Undo", self._undo), button("Retry", partial(self.go_back, 0))]
        return [summary, [*second_chances * session.can_undo, new_deal], [*lessons, menu]]

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Press) and event.action is Action.UNDO and self.session.can_undo:
            return self._undo()
        return super().handle(event)

    def dismiss(self) -> Transition | None:
        return go(Page.MENU) if self.age >= timing.CONFIRM_GUARD else None

    def _undo(self) -> Transition:
        self.session.undo()
        return back()

    def _explain(self, hindsight: Hindsight) -> None:
        self._depth = depth = hindsight.depth or 0
        slip = self.session.now.back_to(depth + 1)
        self._last_chance = Record(self.session.deal, slip.moves()[:depth] + hindsight.line)
        self.focus = "Show the win"
        when = "It slipped away at" if hindsight.certain else "It could still be won before"
        self.reply = f"{when} move {depth + 1}: {wording.describe_move(slip)}."

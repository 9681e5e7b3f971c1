"""The end of a lost game. It is a banner across the middle that leaves every index in view."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.analysis.solver.verdicts import Hindsight
from game.play.record import Record
from game.play.session import Session
from game.ui import wording
from game.ui.draw.theme import GOLD
from game.ui.input.actions import Action, Input, Press
from game.ui.panels.inquiry import InquiryScene
from game.ui.panels.ranking import ranking_row
from game.ui.panels.widgets import Row, Text
from game.ui.shell import dealer
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, ToReplay, Transition, back, go, push


class LostScene(InquiryScene):
    width = 720
    padding = 10
    dims = False
    guarded = True

    def __init__(self, context: Context, session: Session, strip: Callable[[], Rect]) -> None:
        """`strip` says where the table's message line is."""
        super().__init__(context, session)
        self._strip = strip
        self._last_chance: Record | None = None  # The game up to there, and on to a win.
        self._depth = 0
        context.cue("loss")

    def placed(self, frame: Rect) -> Rect:
        return frame.move_to(bottom=self._strip().bottom + self.theme.px(6)).clamp(self.room())

    def rows(self) -> list[Row]:
        session, button, theme = self.session, self.button, self.theme
        verdict = "Out of time" if session.out_of_time else "No moves left"
        headline = self.reply_row() or [Text(theme, verdict, theme.heading, GOLD)]
        new_deal = button("New deal", partial(dealer.new_game, self.context, session.mode))
        menu = button("Menu", self.dismiss)
        if session.mode.terms.countdown:
            retry = button("Retry", partial(dealer.same_deal_again, session))
            return [headline, [new_deal, retry, menu], ranking_row(self, session)]
        second_chances = [button("Undo", self._undo), button("Retry", partial(self.go_back, 0))]
        lessons = [button("Why?", partial(self.look_back, self._explain))]
        if self._last_chance:
            show = button("Show the win", partial(push, ToReplay(self._last_chance, self._depth)))
            lessons = [show, button("Rewind", partial(self.go_back, self._depth))]
        return [headline, [*second_chances * session.can_undo, new_deal, *lessons, menu]]

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Press) and event.action is Action.UNDO and self.session.can_undo:
            return self._undo()
        return super().handle(event)

    def dismiss(self) -> Transition | None:
        return go(Page.MENU)

    def _undo(self) -> Transition:
        self.session.undo()
        return back()

    def _explain(self, hindsight: Hindsight) -> None:
        self._depth = depth = hindsight.depth or 0
        slip = self.session.now.back_to(depth + 1)
        self._last_chance = Record(self.session.deal, slip.moves()[:depth] + hindsight.line)
        self.focus, self.width = "Show the win", 1060
        when = "It slipped away at" if hindsight.certain else "It could still be won before"
        self.reply = f"{when} move {depth + 1}: {wording.describe_move(slip)}."

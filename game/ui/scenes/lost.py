"""The end of a lost game. Its buttons take the place of the table's prompts, so every card stays in view."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.play.session import Session
from game.ui.input.actions import Action, Input, Press
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row
from game.ui.shell import dealer
from game.ui.shell.assistance import review, review_for_statistics, with_help
from game.ui.shell.context import Context
from game.ui.shell.transitions import Handler, Page, Transition, back, go
from game.words.games import invitation
from game.words.language import _


class LostScene(PanelScene):
    width = 1100
    padding = 0
    overlay = guarded = True
    dims = has_back_button = False

    def __init__(self, context: Context, session: Session, footer: Callable[[], Rect]) -> None:
        super().__init__(context)
        self.session, self._table_footer = session, footer
        self._suggested = context.store.suggested_rung(session)
        review_for_statistics(self, session)
        self._reviewed = False
        context.cue("loss")

    def placed(self, frame: Rect) -> Rect:
        return frame.move_to(bottom=self._table_footer().bottom)

    def rows(self) -> list[Row]:
        session = self.session
        new_deal = self._slim("new deal", _("New deal"), partial(dealer.next_game, self.context, session))
        last = [
            self._slim("review", _("Review"), self._review),
            self._slim("menu", _("Menu"), self.dismiss),
        ]
        undo = [self._slim("undo", _("Undo"), self._undo)] if session.can_undo else []
        if rung := self._suggested:  # In place of Retry: a sixth button would wrap over the cards.
            climb_down = partial(dealer.change_rung, self.context, rung)
            return [[*undo, self._slim("suggested", invitation(rung), climb_down), new_deal, *last]]
        restart = [self._slim("retry", _("Retry"), self._restart)] if session.can_undo else []
        return [[*undo, *restart, new_deal, *last]]

    def _slim(self, key: str, words: str, handler: Handler) -> Button:
        return Button(self.theme, key, words, handler, slim=True)

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Press) and event.action is Action.UNDO and self.session.can_undo:
            return self._undo()
        return super().handle(event)

    def dismiss(self) -> Transition | None:
        return go(Page.MENU)

    def _review(self) -> Transition | None:
        self._reviewed = True
        return review(self.context, self.session)

    def _undo(self) -> Transition | None:
        return self._go_on(self.session.undo, self.session.undo_would_peek)

    def _restart(self) -> Transition | None:
        return self._go_on(partial(self.session.go_back, 0), self.session.restart_would_peek)

    def _go_on(self, change: Callable[[], None], peeks: bool) -> Transition | None:
        def go_on() -> Transition:
            if self._reviewed:
                self.session.accept_help()
            change()
            return back()

        return with_help(self.context, self.session, go_on, needed=peeks or self._reviewed)

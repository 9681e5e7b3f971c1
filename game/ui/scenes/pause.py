"""The pause menu."""

from functools import partial

from game.play.ascent import Climb
from game.play.session import Session
from game.rules import Outcome
from game.ui.input.actions import Action, Input, Press
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell import dealer
from game.ui.shell.assistance import review
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, ToHelp, Transition, back, go, push
from game.words import games
from game.words.language import _


class PauseScene(PanelScene):
    width = 600
    overlay = True
    has_back_button = False

    def __init__(self, context: Context, session: Session, climb: Climb | None = None) -> None:
        super().__init__(context)
        self.session, self._climb = session, climb

    def title(self) -> str:
        return _("Paused")

    def rows(self) -> list[Row]:
        session, button, climb = self.session, self.button, self._climb
        about = games.side_by_side(games.game_name(session), _("assisted*") if session.assisted else "")
        new_deal = button("new deal", _("New deal"), partial(dealer.next_game, self.context, session))
        give_up = [button("give up", _("Give up and review"), self._give_up)] if session.can_give_up else []
        return [
            [Text(self.theme, games.climb_name(climb) if climb else about, colour=self.theme.muted)],
            [button("resume", _("Resume"), back, Action.BACK)],
            [
                button("help", _("Help"), partial(push, ToHelp(session)))
                if session.mode.terms.allows_help
                else button("rules", _("Rules"), partial(push, Page.RULES)),
                button("options", _("Options"), partial(push, Page.OPTIONS)),
            ],
            self._ways_out() or [*give_up, new_deal],
            [button("menu", _("Save and leave"), partial(go, Page.MENU))],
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

    def _give_up(self) -> Transition:
        self.session.given_up = True
        return back(partial(review, self.context, self.session))

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Press) and event.action is Action.PAUSE:
            return back()
        return super().handle(event)

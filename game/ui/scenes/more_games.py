"""The other ways to play."""

from functools import partial

from game.play.modes import Mode
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row
from game.ui.shell import dealer
from game.ui.shell.transitions import Page, ToSchool, push
from game.words import arcade, figures, games
from game.words.games import depth_name
from game.words.language import _


class MoreGamesScene(PanelScene):
    width = 560

    def title(self) -> str:
        return _("More games")

    def _about_ascent(self) -> str:
        store = self.context.store
        if saved := store.climb_summary():
            return games.side_by_side(_("Continue"), depth_name(saved.depth))
        if best := store.top_ten(Mode.ASCENT.at_speed(self.context.settings.clock_speed)):
            return _("Beat your best: {points}").format(points=figures.number(best[0].score))
        return arcade.ascent_in_brief()

    def rows(self) -> list[Row]:
        button, time_attack = self.button, partial(dealer.new_game, self.context, Mode.TIME_ATTACK)
        return [
            [button("ascent", _("Ascent"), partial(dealer.ascent, self.context), note=self._about_ascent())],
            [
                button(
                    "time attack", _("Time Attack"), time_attack, note=_("One full table against the clock")
                )
            ],
            [
                button(
                    "school",
                    _("Flight School"),
                    partial(push, ToSchool()),
                    note=_("The rules, then one habit at a time"),
                )
            ],
            [
                button(
                    "choose a deal",
                    _("Choose a deal"),
                    partial(push, Page.CHOOSE_DEAL),
                    note=_("Shorter, harder, or by its number"),
                )
            ],
        ]

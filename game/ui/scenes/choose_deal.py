"""What New Game deals, and the other ways to get a deal."""

from functools import partial

from game.play.ladder import Rung
from game.ui.panels.ladder import Step
from game.ui.panels.panel import PanelScene
from game.ui.panels.setting_choice import setting_choice
from game.ui.panels.widgets import Row, Text
from game.ui.shell import dealer, sharing
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, push
from game.words.ladder import promise, rung_name
from game.words.language import _


class ChooseDealScene(PanelScene):
    width = 1120

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = f"tab {context.settings.grade}"

    def title(self) -> str:
        return _("Choose a deal")

    def rows(self) -> list[Row]:
        context, theme, chosen = self.context, self.theme, Rung(self.context.settings.grade)
        return [
            [Step(theme, rung, partial(context.remember, grade=rung.value), rung is chosen) for rung in Rung],
            [Text(theme, promise(chosen), colour=theme.muted)],
            [self.button("deal", _("Deal"), partial(dealer.new_game, context), note=rung_name(chosen))],
            [setting_choice(context, "open_cards", _("Open cards"))],
            [
                self.button("number", _("Enter a number"), partial(push, Page.DEAL_NUMBER)),
                self.button("paste", _("Paste a game"), sharing.paste),
            ],
        ]

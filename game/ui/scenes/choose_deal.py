"""What New Game deals, and the other ways to get a deal."""

from functools import partial

from game.settings import CHOICES
from game.ui.panels.panel import PanelScene
from game.ui.panels.setting_choice import setting_choice
from game.ui.panels.widgets import Row, Text
from game.ui.shell import dealer, sharing
from game.ui.shell.transitions import Page, push

_GRADES = {
    "breeze": "Winnable, and it forgives mistakes.",
    "gust": "Winnable, but it takes care.",
    "gale": "Winnable, yet it beats the coach.",
    "shuffle": "Any deal. One in three cannot be won.",
}


class ChooseDealScene(PanelScene):
    title = "Choose a deal"

    def rows(self) -> list[Row]:
        context, theme = self.context, self.theme
        return [
            [setting_choice(self, "Grade", "grade", {grade: grade.title() for grade in CHOICES["grade"]})],
            [Text(theme, _GRADES[context.settings.grade], colour=theme.muted)],
            [setting_choice(self, "Open cards", "open_cards")],
            [self.button("Deal", partial(dealer.new_game, context))],
            [
                self.button("Enter a number", partial(push, Page.DEAL_NUMBER)),
                self.button("Paste a game", sharing.paste),
            ],
        ]

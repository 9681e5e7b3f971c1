"""What New Game deals, and the other ways to get a deal."""

from functools import partial

from game.settings import CHOICES
from game.ui.panels.panel import PanelScene
from game.ui.panels.setting_choice import setting_choice
from game.ui.panels.widgets import Row, Text
from game.ui.shell import dealer, sharing
from game.ui.shell.transitions import Page, push
from game.words.games import grade_name
from game.words.language import _


class ChooseDealScene(PanelScene):
    def title(self) -> str:
        return _("Choose a deal")

    def rows(self) -> list[Row]:
        context, theme = self.context, self.theme
        promises = {
            "breeze": _("Winnable, and it forgives mistakes."),
            "gust": _("Winnable, but it takes care."),
            "gale": _("Winnable, yet it beats the coach."),
            "shuffle": _("Any deal. One in three cannot be won."),
        }
        return [
            [
                setting_choice(
                    context, "grade", _("Grade"), {grade: grade_name(grade) for grade in CHOICES["grade"]}
                )
            ],
            [Text(theme, promises[context.settings.grade], colour=theme.muted)],
            [setting_choice(context, "open_cards", _("Open cards"))],
            [self.button("deal", _("Deal"), partial(dealer.new_game, context))],
            [
                self.button("number", _("Enter a number"), partial(push, Page.DEAL_NUMBER)),
                self.button("paste", _("Paste a game"), sharing.paste),
            ],
        ]

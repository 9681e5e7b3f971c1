"""Flight School's list of lessons."""

from functools import partial

from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row
from game.ui.shell.transitions import Page, ToTutorial, go, push
from game.words.language import _


class SchoolScene(PanelScene):
    def title(self) -> str:
        return _("Flight School")

    def rows(self) -> list[Row]:
        return [
            [self.button("tutorial", _("Tutorial"), partial(go, ToTutorial()))],
            [self.button("rules", _("Rules"), partial(push, Page.RULES))],
        ]

"""A question or a notice over another scene."""

from collections.abc import Sequence
from functools import partial

from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell.context import Context
from game.ui.shell.transitions import Reply, back
from game.words.language import _


class QuestionScene(PanelScene):
    overlay = True
    has_back_button = False

    def __init__(self, context: Context, title: str, words: str, replies: Sequence[Reply]) -> None:
        super().__init__(context)
        self._title, self.words, self._replies = title, words, replies or [Reply("ok", _("OK"))]
        self.focus = self._replies[0].key

    def title(self) -> str:
        return self._title

    def rows(self) -> list[Row]:
        return [
            [Text(self.theme, self.words)],
            [self.button(key, words, partial(back, then)) for key, words, then in self._replies],
        ]

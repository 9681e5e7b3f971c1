"""A question or a notice over another scene."""

from collections.abc import Sequence
from functools import partial

from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell.context import Context
from game.ui.shell.transitions import Reply, back


class QuestionScene(PanelScene):
    overlay = True
    has_back_button = False

    def __init__(self, context: Context, title: str, words: str, replies: Sequence[Reply]) -> None:
        super().__init__(context)
        self.title, self.words, self._answers = title, words, replies or [Reply("ok", "OK")]
        self.focus = self._answers[0].words

    def rows(self) -> list[Row]:
        return [
            [Text(self.theme, self.words)],
            [self.button(name, partial(back, then)) for _, name, then in self._answers],
        ]

"""A day's result beside its par, and the button that copies it."""

from game.analysis.process.questions import Answer, AskPar
from game.play.daily import DailyWin, Par
from game.play.session import Session
from game.ui.draw.theme import Theme
from game.ui.panels.controls import Button
from game.ui.panels.widgets import Figure, Row
from game.ui.shell import sharing
from game.ui.shell.scene import Scene
from game.words import daily as words
from game.words import figures
from game.words.language import _


class DailyResult:
    def __init__(self, win: DailyWin, full_month: bool, scene: Scene) -> None:
        self.win, self.full_month = win, full_month
        self.par: Par | None = None
        self._scene = scene
        self._copied: bool | None = None
        self._request = scene.analyse(AskPar(Session.daily(win.day).position), self._take_par)

    def _take_par(self, answer: Answer) -> None:
        self.par = answer if isinstance(answer, Par) else None
        self._scene.arrange()

    def figures(self, theme: Theme) -> Row:
        streak = self.win.streak
        return [
            Figure(theme, *words.par_figure(self.par, self._request.waiting)),
            Figure(theme, figures.number(streak), words.streak_caption(streak)),
        ]

    def copy_button(self, theme: Theme) -> Button:
        labels = {None: _("Copy result"), True: _("Copied"), False: _("No clipboard")}
        return Button(theme, "copy result", labels[self._copied], self._copy)

    def _copy(self) -> None:
        self._copied = sharing.copy_text(words.to_share(self.win, self.par, self.full_month))

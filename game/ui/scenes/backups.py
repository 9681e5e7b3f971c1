"""Backing up the saved games, adding a backup to them, and erasing them. The work is done off the frame."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.settings import read_settings
from game.storage.backups import Erased, Report
from game.ui.draw.theme import CYAN
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, Reply, Transition, ask, back, go
from game.words.language import _
from game.words.storage import describe_report


class BackupsScene(PanelScene):
    width = 720

    def __init__(self, context: Context, dropped: Path | None) -> None:
        super().__init__(context)
        self.news = ""
        self._erased = False
        self._job: Future[Report] | None = context.store.merge(dropped) if dropped else None

    def title(self) -> str:
        return _("Backups")

    def rows(self) -> list[Row]:
        theme, store = self.theme, self.context.store
        if self._job:
            return [[Text(theme, _("Working…"), colour=CYAN)]]
        advice = _("To bring a backup back, drop it on this window. Its games are added to yours.")
        return [
            [Text(theme, self.news or advice, colour=CYAN if self.news else theme.muted)],
            [self.button("back up", _("Back up now"), partial(self._start, store.back_up))],
            [self.button("erase", _("Erase the history"), self._ask_to_erase)],
        ]

    def _ask_to_erase(self) -> Transition:
        return ask(
            _("Erase the history?"),
            _("Every game, statistic and top ten goes. Your options stay, and a backup is kept."),
            Reply("keep", _("Keep it")),
            Reply("erase", _("Erase"), partial(self._start, self.context.store.erase_history)),
        )

    def _start(self, job: Callable[[], Future[Report]]) -> None:
        self._job = job()
        self.arrange()

    def dismiss(self) -> Transition | None:
        """After an erase it closes the pages beneath, or a game that is open there would be saved again."""
        if self._job:
            return None
        return go(Page.MENU) if self._erased else back()

    def update(self, seconds: float) -> Transition | None:
        if self._job and self._job.done():
            job, self._job = self._job, None
            self.news = describe_report(report := job.result())
            self._erased |= isinstance(report, Erased)
            merged = read_settings(self.context.store.settings())  # A backup brings options not yet set here.
            self.context.change(**merged._replace(fullscreen=self.context.settings.fullscreen)._asdict())
            self.arrange()
        return None

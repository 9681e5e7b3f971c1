"""What the three tabs of Records share."""

from functools import partial

from pygame import Rect

from game.ui.panels.controls import Tab
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row
from game.ui.shell.context import Context
from game.ui.shell.transitions import Destination, Page, ToBackups, ToTopTen, Transition, push, swap
from game.words.language import _

_TALLEST = 800


class RecordsScene(PanelScene):
    width = 980
    fades_in = False  # A fade would swallow the next press of a shoulder button.
    tab = ""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = f"tab {self.tab}"

    def placed(self, frame: Rect) -> Rect:
        """The tabs stay where they are: at the top of the tallest page."""
        room = self.room()
        tallest = self.theme.px(_TALLEST * self.theme.settings.text_size / 100)
        return frame.move_to(top=min(frame.top, max(room.top, room.centery - tallest // 2)))

    def heading(self) -> Row:
        tabs: dict[str, tuple[str, Destination]] = {
            "history": (_("History"), Page.HISTORY),
            "statistics": (_("Statistics"), Page.STATISTICS),
            "top ten": (_("Top ten"), ToTopTen()),
        }
        return [
            Tab(self.theme, f"tab {tab}", words, partial(self._open, tab, page), tab == self.tab)
            for tab, (words, page) in tabs.items()
        ]

    def _open(self, tab: str, page: Destination) -> Transition | None:
        return None if tab == self.tab else swap(page)

    def beside_back(self) -> Row:
        return [self.button("backups", _("Backups"), partial(push, ToBackups()))]

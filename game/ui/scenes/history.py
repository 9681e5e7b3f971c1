"""Past games, a page at a time."""

from functools import partial

from game.storage.store import GameSummary
from game.ui import wording
from game.ui.panels import flow
from game.ui.panels.controls import RowButton
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Columns, Row, Text
from game.ui.shell.transitions import ToPastGame, push

_SHARES = (7, 15, 12, 19)
_WIDEST = ("28 May", "Deal 888888888", "Classic, open", "Unfinished, 88 home*")


class HistoryScene(PanelScene):
    title = "History"
    width = 980

    def rows(self) -> list[Row]:
        return [[Text(self.theme, "The games you play will be listed here.", colour=self.theme.muted)]]

    def fill(self, width: int, height: int, gap: int, settle: bool) -> tuple[list[flow.Line], int]:
        """Only this page's games are read, however many there are."""
        store = self.context.store
        if not (count := store.history_count()):
            return super().fill(width, height, gap, settle)
        row_height = RowButton(self.theme, "", lambda: None, Columns(self.theme, _WIDEST, _SHARES)).height(
            width
        )
        per_page = max(1, height // (row_height + gap))
        self.page_count = -(-count // per_page)
        if not settle and self.page_count > 1:
            return [], 0
        self.page = min(self.page, self.page_count - 1)
        lines = [
            flow.Line([self._row(game)], row_height) for game in store.history(self.page * per_page, per_page)
        ]
        return lines, min(count, per_page) * (row_height + gap)

    def _row(self, game: GameSummary) -> RowButton:
        cells = (
            wording.short_date(game.played_at),
            wording.deal_name(game.number, game.day, brief=True),
            wording.kind_of_game(game.mode, game.grade, game.open_cards),
            wording.result(game),
        )
        return RowButton(
            self.theme,
            f"game {game.id}",
            partial(push, ToPastGame(game)),
            Columns(self.theme, cells, _SHARES),
        )

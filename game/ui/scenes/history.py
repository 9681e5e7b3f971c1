"""Past games, a page at a time."""

from functools import partial

from game.play.deals import FULL_DEPTH
from game.play.modes import Mode
from game.rules import Outcome
from game.storage.store import GameSummary
from game.ui.panels import panel
from game.ui.panels.controls import RowButton
from game.ui.panels.records import RecordsScene
from game.ui.panels.widgets import Columns, Row, Text
from game.ui.shell.transitions import ToPastGame, push
from game.words import figures, games
from game.words.games import mode_name
from game.words.language import _

_SHARES = (7, 15, 12, 19)


class HistoryScene(RecordsScene):
    tab = "history"

    def rows(self) -> list[Row]:
        return [[Text(self.theme, _("The games you play will be listed here."), colour=self.theme.muted)]]

    def fill(self, width: int, height: int, gap: int, final: bool) -> tuple[list[panel.Line], int]:
        """Only this page's games are read, however many there are."""
        store = self.context.store
        if not (samples := store.history(0, 1)):
            return super().fill(width, height, gap, final)
        count = store.history_count()
        widest = samples[0]._replace(
            number=888888888,
            day=None,
            mode=max((mode for mode in Mode if not mode.terms.climbs), key=lambda mode: len(mode_name(mode))),
            depth=FULL_DEPTH,
            open_cards=True,
            outcome=Outcome.PLAYING,
            cards_home=88,
            assisted=True,
            practice=False,
            ending=None,
        )
        row_height = self._row(widest).height(width)
        per_page = max(1, height // (row_height + gap))
        self.page_count = -(-count // per_page)
        if not final and self.page_count > 1:
            return [], 0
        self.page = min(self.page, self.page_count - 1)
        lines = [
            panel.Line([self._row(game)], row_height)
            for game in store.history(self.page * per_page, per_page)
        ]
        return lines, min(count, per_page) * (row_height + gap)

    def _row(self, game: GameSummary) -> RowButton:
        cells = (
            figures.short_date(game.played_at),
            *games.listed_as(game, brief=True),
            games.result(game),
        )
        return RowButton(
            self.theme,
            f"game {game.id}",
            partial(push, ToPastGame(game)),
            Columns(self.theme, cells, _SHARES),
        )

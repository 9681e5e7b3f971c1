"""The best scores of each mode."""

from game.play.modes import Mode
from game.play.session import Session
from game.storage.results import TABLE_LENGTH
from game.ui.draw.theme import GOLD
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Columns, Row, TableRow, Text
from game.ui.shell.context import Context
from game.words import figures, games
from game.words.language import _
from game.words.modes import mode_name

_SHARES = (3, 7, 8, 9, 8)


class TopTenScene(PanelScene):
    width = 760

    def __init__(self, context: Context, latest: Session | None = None) -> None:
        super().__init__(context)
        self._latest = latest
        self._mode = latest.mode if latest else Mode.CLASSIC
        self.focus = f"tab {self._mode}"

    def title(self) -> str:
        return _("Top ten")

    def rows(self) -> list[Row]:
        theme, store = self.theme, self.context.store
        ours = (
            store.achievements(self._latest).rank
            if self._latest and self._latest.mode is self._mode
            else None
        )
        rows = [self.tabs({mode: mode_name(mode) for mode in Mode}, self._mode, self._show)]
        for rank, entry in enumerate(store.top_ten(self._mode)):
            ending = figures.clock(entry.seconds) if entry.won else games.cards_home(entry.cards_home)
            name = f"{entry.initials} ‹" if rank == ours else entry.initials or "–"
            cells = (
                str(rank + 1),
                name,
                figures.number(entry.score),
                ending,
                figures.short_date(entry.played_at),
            )
            rows.append(
                [TableRow(theme, Columns(theme, cells, _SHARES), GOLD if rank == ours else theme.text)]
            )
        for place in range(len(rows), TABLE_LENGTH + 1):
            rows.append(
                [TableRow(theme, Columns(theme, (str(place), "–", "", "", ""), _SHARES), theme.muted)]
            )
        entry_rule = (
            _("Finish a run on a new deal to enter.")
            if self._mode.terms.loss_is_final
            else _("Win a new deal without help to enter.")
        )
        return [*rows, [Text(theme, entry_rule, theme.small, theme.muted)]]

    def _show(self, mode: Mode) -> None:
        self._mode = mode

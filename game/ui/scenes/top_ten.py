"""The best scores of each mode."""

from functools import partial

from game.play.modes import Mode
from game.play.session import Session
from game.storage.results import TABLE_LENGTH
from game.ui import wording
from game.ui.draw.theme import GOLD
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Columns, Row, TableRow, Text
from game.ui.shell.context import Context

_SHARES = (3, 7, 8, 9, 8)


class TopTenScene(PanelScene):
    title = "Top ten"
    width = 760

    def __init__(self, context: Context, latest: Session | None = None) -> None:
        super().__init__(context)
        self._latest = latest
        self._mode = latest.mode if latest else Mode.CLASSIC
        self.focus = self._mode.title()

    def rows(self) -> list[Row]:
        theme, store = self.theme, self.context.store
        ours = store.rank_of(self._latest) if self._latest and self._latest.mode is self._mode else None
        rows: list[Row] = [
            [
                Button(theme, mode.title(), partial(self._show, mode), current=mode is self._mode)
                for mode in Mode
            ]
        ]
        for rank, entry in enumerate(store.top_ten(self._mode)):
            ending = wording.clock(entry.seconds) if entry.won else f"{entry.cards_home} home"
            name = (entry.initials or "–") + " ‹" * (rank == ours)
            cells = (str(rank + 1), name, f"{entry.score:,}", ending, wording.short_date(entry.played_at))
            rows.append(
                [TableRow(theme, Columns(theme, cells, _SHARES), GOLD if rank == ours else theme.text)]
            )
        for place in range(len(rows), TABLE_LENGTH + 1):
            rows.append(
                [TableRow(theme, Columns(theme, (str(place), "–", "", "", ""), _SHARES), theme.muted)]
            )
        entry_rule = (
            "Finish a run on a new deal to enter."
            if self._mode.terms.countdown
            else "Win a new deal without help to enter."
        )
        return [*rows, [Text(theme, entry_rule, theme.small, theme.muted)]]

    def _show(self, mode: Mode) -> None:
        self._mode = mode

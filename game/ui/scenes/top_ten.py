"""The best scores of each mode, at each depth."""

from game.play.ascent import Run
from game.play.deals import FULL_DEPTH
from game.play.ladder import CATEGORIES, Category
from game.play.modes import Mode
from game.play.session import Session
from game.storage import runs
from game.storage.results import TABLE_LENGTH, HighScore
from game.storage.runs import RunResult
from game.ui.draw.theme import GOLD
from game.ui.panels.controls import Choice
from game.ui.panels.records import RecordsScene
from game.ui.panels.widgets import Columns, Row, TableRow, Text
from game.ui.shell.context import Context
from game.words import arcade, figures, games
from game.words.language import _

_SHARES = (3, 7, 8, 9, 8)


class TopTenScene(RecordsScene):
    tab = "top ten"

    def __init__(self, context: Context, latest: Run | Session | None = None) -> None:
        super().__init__(context)
        self._latest = latest
        if isinstance(latest, Run):
            category = Category(latest.mode)
        else:
            played = [latest] if latest else context.store.history(0, 1)
            category = played[0].category if played else Category()
        self.table = self._its_table = (category.mode, category.rung.depth)
        modes = [mode for mode in Mode if mode is mode.usual or self._entries(mode, FULL_DEPTH)]
        offered = sorted({category, *map(Category, modes), *context.store.categories()}, key=CATEGORIES.index)
        self._tables = [(each.mode, each.rung.depth) for each in offered]

    def _entries(self, mode: Mode, depth: int) -> list[tuple[HighScore | RunResult, str]]:
        """Each with how it ended."""
        store = self.context.store
        if mode.terms.climbs:
            return [(run, arcade.how_high(run.depth, run.ending)) for run in runs.top_ten(store, mode)]
        return [
            (entry, figures.clock(entry.seconds) if entry.won else games.cards_home(entry.cards_home))
            for entry in store.top_ten(mode, depth)
        ]

    def _our_rank(self) -> int | None:
        store, latest = self.context.store, self._latest
        if not latest or self.table != self._its_table:
            return None
        return (
            runs.achievements(store, latest) if isinstance(latest, Run) else store.achievements(latest)
        ).rank

    def rows(self) -> list[Row]:
        theme, ours, (mode, depth) = self.theme, self._our_rank(), self.table
        names = {table: games.top_ten_name(*table) for table in self._tables}
        rows: list[Row] = [[Choice(theme, "games", _("Games"), names, self.table, self._show)]]
        for rank, (entry, ending) in enumerate(self._entries(mode, depth)):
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
            if mode.terms.loss_is_final
            else _("Win a new deal without help to enter.")
        )
        return [*rows, [Text(theme, entry_rule, theme.small, theme.muted)]]

    def _show(self, table: tuple[Mode, int]) -> None:
        self.table = table

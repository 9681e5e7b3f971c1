"""The best scores of each mode, at each depth."""

from game.play.ladder import CATEGORIES, Category
from game.play.modes import Mode
from game.play.session import Session
from game.storage.results import TABLE_LENGTH
from game.ui.draw.theme import GOLD
from game.ui.panels.controls import Choice
from game.ui.panels.records import RecordsScene
from game.ui.panels.widgets import Columns, Row, TableRow, Text
from game.ui.shell.context import Context
from game.words import figures, games
from game.words.language import _

_SHARES = (3, 7, 8, 9, 8)


class TopTenScene(RecordsScene):
    tab = "top ten"

    def __init__(self, context: Context, latest: Session | None = None) -> None:
        super().__init__(context)
        self._latest = latest
        played = [latest] if latest else context.store.history(0, 1)
        category = played[0].category if played else Category()
        self.table = (category.mode, category.rung.depth)
        offered = sorted({category, *map(Category, Mode), *context.store.categories()}, key=CATEGORIES.index)
        self._tables = [(each.mode, each.rung.depth) for each in offered]

    def rows(self) -> list[Row]:
        theme, store, latest, (mode, depth) = self.theme, self.context.store, self._latest, self.table
        ours = (
            store.achievements(latest).rank
            if latest and (latest.mode, latest.deal.depth) == self.table
            else None
        )
        names = {table: games.top_ten_name(*table) for table in self._tables}
        rows: list[Row] = [[Choice(theme, "games", _("Games"), names, self.table, self._show)]]
        for rank, entry in enumerate(store.top_ten(mode, depth)):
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
            if mode.terms.loss_is_final
            else _("Win a new deal without help to enter.")
        )
        return [*rows, [Text(theme, entry_rule, theme.small, theme.muted)]]

    def _show(self, table: tuple[Mode, int]) -> None:
        self.table = table

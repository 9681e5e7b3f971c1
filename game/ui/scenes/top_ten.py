"""The best scores of each mode, at each depth."""

from game.play.ascent import Game
from game.play.ladder import CATEGORIES, Category
from game.play.modes import Mode
from game.storage.results import TABLE_LENGTH, HighScore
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

    def __init__(self, context: Context, latest: Game | None = None) -> None:
        super().__init__(context)
        self._latest = latest
        played = latest or next(iter(context.store.history(0, 1)), None)
        category = played.category if played else Category()
        self.table = self._its_table = (category.mode, category.rung.depth)
        modes = [mode for mode in Mode if mode is mode.usual or context.store.top_ten(mode)]
        offered = sorted({category, *map(Category, modes), *context.store.categories()}, key=CATEGORIES.index)
        self._tables = [(each.mode, each.rung.depth) for each in offered]

    def _our_rank(self) -> int | None:
        if not self._latest or self.table != self._its_table:
            return None
        return self.context.store.achievements(self._latest).rank

    def rows(self) -> list[Row]:
        theme, ours, (mode, depth) = self.theme, self._our_rank(), self.table
        names = {table: games.top_ten_name(*table) for table in self._tables}
        rows: list[Row] = [[Choice(theme, "games", _("Games"), names, self.table, self._show)]]
        for rank, entry in enumerate(self.context.store.top_ten(mode, depth)):
            initials = games.initials(entry.initials)
            name = f"{initials} ‹" if rank == ours else initials or "–"
            cells = (
                str(rank + 1),
                name,
                figures.number(entry.score),
                _how_it_ended(entry),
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
            _("Finish a game on a new deal to enter.")
            if mode.terms.loss_is_final
            else _("Win a new deal without help to enter.")
        )
        return [*rows, [Text(theme, entry_rule, theme.small, theme.muted)]]

    def _show(self, table: tuple[Mode, int]) -> None:
        self.table = table


def _how_it_ended(entry: HighScore) -> str:
    if entry.ending:
        return arcade.how_high(entry.depth, entry.ending)
    return figures.clock(entry.seconds) if entry.won else games.cards_home(entry.cards_home)

"""What the stored games add up to."""

from functools import partial

from game.play.ladder import CATEGORIES, Category, Rung
from game.rules import PILES
from game.ui.panels import charts
from game.ui.panels.controls import Choice
from game.ui.panels.records import RecordsScene
from game.ui.panels.widgets import Figure, Picture, Row, Text
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition
from game.words.figures import NONE_YET, clock, number, percent
from game.words.games import kind_of_game, overall
from game.words.language import _


class StatisticsScene(RecordsScene):
    tab = "statistics"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        settings, latest = context.settings, context.store.history(0, 1)
        chosen = Category(rung=Rung(settings.grade), open_cards=settings.open_cards)
        self._show(latest[0].category if latest else chosen)

    def _show(self, category: Category) -> None:
        store = self.context.store
        self.category = category
        self._categories = sorted({category, *store.categories()}, key=CATEGORIES.index)
        self._figures, self._accuracies = store.statistics(category), store.accuracies(category)
        self._overall = store.overall(category.open_cards)

    def enter(self) -> Transition | None:
        if self.age:  # A backup may have been merged, or the history erased.
            self._show(self.category)
        return super().enter()

    def rows(self) -> list[Row]:
        theme, s = self.theme, self._figures
        figures = {
            _("played"): number(s.played),
            _("won unaided"): number(s.won_unaided),
            _("won with help"): number(s.won - s.won_unaided),
            _("win rate"): percent(s.won / s.played) if s.played else NONE_YET,
            _("unaided streak"): number(s.streak),
            _("best streak"): number(s.best_streak),
            _("best time"): NONE_YET if s.best_seconds is None else clock(s.best_seconds),
            _("fewest moves"): NONE_YET if s.fewest_moves is None else number(s.fewest_moves),
            _("best score"): NONE_YET if s.best_score is None else number(s.best_score),
        }
        tiles = [Figure(theme, value, caption) for caption, value in figures.items()]
        names = {category: kind_of_game(category) for category in self._categories}
        cards_home = partial(charts.draw_cards_home, s.recent, self.category.rung.depth * len(PILES))
        accuracy = partial(charts.draw_accuracy, self._accuracies)
        return [
            [Choice(theme, "games", _("Games"), names, self.category, self._show)],
            tiles[:4],
            tiles[4:],
            [
                Picture(theme, theme.px(220), cards_home, _("Cards home, deal by deal")),
                Picture(theme, theme.px(220), accuracy, _("Accuracy, game by game")),
            ],
            [
                Text(
                    theme,
                    overall(self._overall),
                    theme.small,
                    theme.muted,
                )
            ],
        ]

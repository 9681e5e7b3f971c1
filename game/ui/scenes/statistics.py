"""What the stored games add up to, in figures and two charts."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Vector2

from game.play.ladder import CATEGORIES, Category, DealResult, Rung
from game.rules import PILES
from game.storage.results import RECENT_GAMES, Accuracy
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CYAN, GOLD, MINT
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
        cards_home = partial(draw_cards_home, s.recent, self.category.rung.depth * len(PILES))
        accuracy = partial(draw_accuracy, self._accuracies)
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


def draw_cards_home(deals: Sequence[tuple[int, DealResult]], total: int, canvas: Canvas, box: Rect) -> None:
    """Each deal has a bar, which is gold for a win and starred if that was unaided."""
    theme, plot = canvas.theme, _draw_axes(canvas, box, total)
    pitch = plot.width / RECENT_GAMES
    for i, (home, result) in enumerate(deals):
        height = max(theme.px(3), plot.height * min(home, total) // total)
        bar = Rect(plot.left + (i + 0.15) * pitch, plot.bottom - height, pitch * 0.7, height)
        canvas.plate(bar, theme.px(3), CYAN if result is DealResult.NOT_WON else GOLD)
        if result is DealResult.WON_UNAIDED:
            canvas.glyph(
                "star", min(pitch, theme.px(18)), GOLD, midbottom=(bar.centerx, bar.top - theme.px(3))
            )


def draw_accuracy(games: Sequence[Accuracy], canvas: Canvas, box: Rect) -> None:
    """A win that had help is a hollow dot, which the line passes by."""
    theme, plot = canvas.theme, _draw_axes(canvas, box, 100)
    pitch = plot.width / RECENT_GAMES
    points = [
        (Vector2(plot.left + (i + 0.5) * pitch, plot.bottom - plot.height * percent / 100), helped)
        for i, (percent, helped) in enumerate(games)
    ]
    canvas.stroke([point for point, helped in points if not helped], MINT, theme.px(2))
    for point, helped in points:
        dot = Rect(0, 0, theme.px(9), theme.px(9)).move_to(center=point)
        canvas.plate(dot, dot.width // 2, *((theme.inset, theme.muted) if helped else (MINT, MINT)))


def _draw_axes(canvas: Canvas, box: Rect, top: int) -> Rect:
    """Draw a chart's scale, and give the area that is left for the chart."""
    theme = canvas.theme
    axis = text.width(str(top), theme.small) + theme.px(10)
    head = max(theme.small.line // 2, theme.px(22))
    plot = Rect(box.left + axis, box.top + head, box.width - axis, box.height - head - theme.small.line // 2)
    for count in (0, top // 2, top):
        y = plot.bottom - plot.height * count // top
        canvas.plate(Rect(plot.left, y, plot.width, theme.px(1)), 0, theme.edge)
        canvas.text(str(count), theme.small, theme.muted, midright=(plot.left - theme.px(8), y))
    return plot

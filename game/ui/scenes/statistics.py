"""What the stored games add up to, in figures, two charts and the five habits."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Vector2

from game.analysis.review.findings import missed
from game.play.habits import Habit
from game.play.ladder import CATEGORIES, Category, DealResult, Rung
from game.rules import PILES
from game.storage.results import RECENT_GAMES, Reviewed
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CORAL, CYAN, GOLD, MINT, Theme
from game.ui.panels.controls import Choice
from game.ui.panels.records import RecordsScene
from game.ui.panels.widgets import Figure, Picture, Row, Text, Widget
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition
from game.words.figures import NONE_YET, clock, number, percent
from game.words.games import kind_of_game, overall, side_by_side
from game.words.language import _
from game.words.school import habit_name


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
        self._figures, self._reviewed = store.statistics(category), store.reviewed(category)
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
        accuracy = partial(draw_accuracy, self._reviewed)
        height = theme.px(52) + 2 * theme.small.line
        return [
            [Choice(theme, "games", _("Games"), names, self.category, self._show)],
            tiles[:4],
            tiles[4:],
            [
                Picture(theme, height, cards_home, _("Cards home, deal by deal")),
                Picture(theme, height, accuracy, _("Accuracy, game by game")),
            ],
            *self._habits(),
            [Text(theme, overall(self._overall), theme.small, theme.muted)],
        ]

    def _habits(self) -> list[Row]:
        """A win that had help is left out, because its moves may be the coach's."""
        theme, games = self.theme, [game.habits for game in self._reviewed if not game.won_with_help]
        tiles = [HabitTile(theme, habit, [habit not in missed(game) for game in games]) for habit in Habit]
        return [tiles, [Text(theme, _("Habits kept, game by game"), theme.small)]]


class HabitTile(Widget):
    """Each game has a mark, oldest first: tall and green if the habit was kept, and low and red if not."""

    def __init__(self, theme: Theme, habit: Habit, kept: Sequence[bool]) -> None:
        super().__init__(theme)
        self._name, self._kept = habit_name(habit), kept
        self._value = _("{kept} of {games}").format(kept=sum(kept), games=len(kept)) if kept else NONE_YET

    def spoken(self) -> str:
        return side_by_side(self._name, self._value)

    def least_width(self) -> int:
        return 9 * self.theme.small.size

    def _lines(self, width: int) -> tuple[str, ...]:
        return text.wrap(self._name, self.theme.small, width - self.theme.px(12))

    def height(self, width: int) -> int:
        return self.theme.strong.line + len(self._lines(width)) * self.theme.small.line + self.theme.px(30)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, px, rect = self.theme, self.theme.px, self.rect
        canvas.plate(rect, px(12), theme.inset)
        value = canvas.text(self._value, theme.strong, theme.text, midtop=(rect.centerx, rect.top + px(6)))
        pitch, foot = min(px(12), (rect.width - px(20)) // max(len(self._kept), 1)), value.bottom + px(16)
        for place, kept in enumerate(self._kept):
            mark = Rect(0, 0, pitch * 0.7, px(14 if kept else 5))
            left = rect.centerx + (place - len(self._kept) / 2) * pitch
            canvas.plate(mark.move_to(bottomleft=(left, foot)), px(1), MINT if kept else CORAL)
        lines = self._lines(rect.width)
        name = Rect(rect.left, foot + px(4), rect.width, len(lines) * theme.small.line)
        canvas.lines(lines, theme.small, theme.muted, name)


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


def draw_accuracy(games: Sequence[Reviewed], canvas: Canvas, box: Rect) -> None:
    """A win that had help is a hollow dot, which the line passes by."""
    theme, plot = canvas.theme, _draw_axes(canvas, box, 100)
    pitch = plot.width / RECENT_GAMES
    points = [
        (Vector2(plot.left + (i + 0.5) * pitch, plot.bottom - plot.height * percent / 100), helped)
        for i, (percent, _habits, helped) in enumerate(games)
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

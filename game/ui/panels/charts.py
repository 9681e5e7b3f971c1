"""The statistics' two charts. Each has room for the same number of games, oldest on the left."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from game.play.ladder import DealResult
from game.storage.results import RECENT_GAMES, Accuracy
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CYAN, GOLD, MINT


def draw_cards_home(deals: Sequence[tuple[int, DealResult]], total: int, canvas: Canvas, box: Rect) -> None:
    """A bar for each deal: gold for a win, and starred if that was unaided."""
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
    """Returns the area between them."""
    theme = canvas.theme
    axis = text.width(str(top), theme.small) + theme.px(10)
    head = max(theme.small.line // 2, theme.px(22))
    plot = Rect(box.left + axis, box.top + head, box.width - axis, box.height - head - theme.small.line // 2)
    for count in (0, top // 2, top):
        y = plot.bottom - plot.height * count // top
        canvas.plate(Rect(plot.left, y, plot.width, theme.px(1)), 0, theme.edge)
        canvas.text(str(count), theme.small, theme.muted, midright=(plot.left - theme.px(8), y))
    return plot

"""The review's graph of the chance of winning, move by move."""

from collections.abc import Iterator
from functools import cached_property

import pygame
from pygame import Rect, Surface, Vector2

from game.analysis.review.findings import Review
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece, image_piece
from game.ui.draw.theme import CORAL, CREAM, CYAN, INK, MINT, Theme
from game.ui.input.actions import Point
from game.words.figures import percent


class Graph:
    def __init__(
        self, theme: Theme, area: Rect, move_count: int, review: Review, last_winnable: int | None = None
    ) -> None:
        self.area, self._theme, self._moves = area, theme, max(move_count, 1)
        self._review, self._last_winnable = review, last_winnable
        axis = text.width(percent(1), theme.small) + theme.px(22)
        size = (area.width - axis - theme.px(16), area.height - theme.small.line - theme.px(6))
        self._plot = Rect((axis, 0), size).move_to(centery=area.height // 2)  # It lies within the area.

    def move_at(self, at: Point) -> int:
        share = (at[0] - self.area.left - self._plot.left) / self._plot.width
        return min(max(round(share * self._moves), 0), self._moves)

    def paint(self, canvas: Canvas) -> None:
        """Draw the graph with its scale, on whatever is there."""
        theme, px, corner = self._theme, self._theme.px, self.area.topleft
        plot, chances = self._plot.move(corner), self._review.chances
        made = [*range(0, len(chances), 1 + len(chances) // plot.width)]
        made += [at for mistake in self._review.shown for at in (mistake.at, mistake.end)]
        line = [self._point(at) + corner for at in sorted({*made, len(chances) - 1}) if chances]
        if len(line) > 1:
            pygame.draw.polygon(canvas.surface, theme.raised, [plot.bottomleft, *line, plot.bottomright])
        for share in (0, 0.5, 1):
            y = round(plot.bottom - plot.height * share)
            canvas.plate(Rect(plot.left, y, plot.width, 1), 0, theme.lit)
            if share != 0.5 or plot.height >= 2 * theme.small.line:
                canvas.text(percent(share), theme.small, theme.muted, midright=(plot.left - px(10), y))
        if self._last_winnable is not None:
            x = self._point(self._last_winnable).x + self.area.left
            for y in range(plot.top, plot.bottom, px(8)):
                canvas.plate(Rect(x - px(1), y, px(2), px(4)), 0, MINT)
        canvas.stroke(line, CYAN, px(2))
        for mistake in self._review.shown:
            top, foot = self._point(mistake.at) + corner, self._point(mistake.end) + corner
            canvas.stroke([top, foot], CORAL, px(4))
            dot = Rect(0, 0, px(16), px(16)).move_to(center=top)
            canvas.plate(dot, dot.width // 2, CORAL, INK)
            canvas.glyph("cross", dot.width * 0.6, INK, center=dot.center)

    def pieces(self, move_count: int) -> Iterator[Piece]:
        """Yield the graph on a plate of its own, and a cursor at one move."""
        yield image_piece(self._image, self.area)
        x, y = self._point(move_count) + self.area.topleft
        thumb = self.area.inflate(self._theme.px(22) - self.area.width, -self._theme.px(6))
        yield Piece(thumb.move_to(centerx=round(x)), _paint_cursor, (round(y),))

    @cached_property
    def _image(self) -> Surface:
        theme, image = self._theme, Surface(self.area.size, pygame.SRCALPHA)
        canvas = Canvas(image, theme)
        canvas.plate(image.get_rect(), theme.px(16), theme.plate, theme.edge)
        Graph(theme, image.get_rect(), self._moves, self._review, self._last_winnable).paint(canvas)
        return image

    def _point(self, move_count: int) -> Vector2:
        """Find a move's point within the area. Until the chances are known, it lies on the middle line."""
        plot, chances = self._plot, self._review.chances
        chance = chances[move_count] if chances else 0.5
        return Vector2(plot.left + plot.width * move_count / self._moves, plot.bottom - plot.height * chance)


def _paint_cursor(canvas: Canvas, area: Rect, y: int) -> None:
    px = canvas.theme.px
    ring = Rect(0, 0, area.width, area.width).move_to(center=(area.centerx, y)).clamp(area)
    for top, bottom in ((area.top, ring.top), (ring.bottom, area.bottom)):
        canvas.plate(Rect(area.centerx - px(1), top, px(2), bottom - top), 0, CREAM)
    canvas.plate(ring, area.width // 2, None, CREAM, px(3))

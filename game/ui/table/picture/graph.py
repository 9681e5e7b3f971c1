"""The review's graph of the chance of winning, move by move. A click on it goes to that move."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface, Vector2

from game.analysis.review.findings import Review
from game.ui.draw.canvas import Canvas, Piece, image_piece
from game.ui.draw.theme import CORAL, CREAM, CYAN, GOLD, INK, MINT, Theme
from game.ui.input.actions import Point

NOTABLE_LUCK = 0.05


class Graph:
    def __init__(
        self, theme: Theme, area: Rect, move_count: int, review: Review, last_winnable: int | None
    ) -> None:
        self.area, self._theme, self._moves = area, theme, max(move_count, 1)
        self._plot = area.inflate(-theme.px(32), -theme.px(26))
        self._chances = review.chances
        self._image = Surface(area.size, pygame.SRCALPHA)
        self._draw(Canvas(self._image, theme), review, last_winnable)

    def move_at(self, at: Point) -> int:
        return min(max(round((at[0] - self._plot.left) / self._plot.width * self._moves), 0), self._moves)

    def pieces(self, move_count: int) -> Iterator[Piece]:
        yield image_piece(self._image, self.area)
        x, y = self._point(move_count) + self.area.topleft
        thumb = Rect(
            0, self.area.top + self._theme.px(4), self._theme.px(16), self.area.height - self._theme.px(8)
        )
        yield Piece(thumb.move_to(centerx=round(x)), _paint_cursor, (round(y),))

    def _point(self, move_count: int) -> Vector2:
        """Find a move's point in the image. Until its chance is known, it lies on the middle line."""
        plot = self._plot.move(-self.area.left, -self.area.top)
        chance = self._chances[move_count] if move_count < len(self._chances) else 0.5
        return Vector2(plot.left + plot.width * move_count / self._moves, plot.bottom - plot.height * chance)

    def _draw(self, canvas: Canvas, review: Review, last_winnable: int | None) -> None:
        """Coral marks the player's mistakes, and a diamond marks the luck of a turned card."""
        theme, px = self._theme, self._theme.px
        plot = self._plot.move(-self.area.left, -self.area.top)
        canvas.plate(self._image.get_rect(), px(16), theme.plate, theme.edge)
        stride = 1 + len(review.chances) // plot.width
        line = [self._point(made) for made in range(0, len(review.chances), stride)]
        if len(line) > 1:
            pygame.draw.polygon(
                self._image, theme.raised, [plot.bottomleft, *line, (line[-1].x, plot.bottom)]
            )
        for y in (plot.top, plot.centery, plot.bottom):
            canvas.plate(Rect(plot.left, y, plot.width, 1), 0, theme.lit)
        if last_winnable is not None:
            for y in range(plot.top, plot.bottom, px(8)):
                canvas.plate(Rect(self._point(last_winnable).x - px(1), y, px(2), px(4)), 0, MINT)
        canvas.stroke(line, CYAN, px(2))
        for made, luck in enumerate(review.luck):
            if abs(luck) >= NOTABLE_LUCK:
                corners = ((0, -6), (5, 0), (0, 6), (-5, 0))
                canvas.polygon(
                    [self._point(made) + Vector2(corner) * theme.unit for corner in corners], theme.muted
                )
        for marks, colour, size in ((review.marks.inaccuracies, GOLD, 8), (review.marks.mistakes, CORAL, 16)):
            for mark in marks:
                if colour is CORAL:
                    canvas.stroke(
                        [self._point(made) for made in range(mark.at, mark.at + len(mark.played) + 1)],
                        CORAL,
                        px(3),
                    )
                dot = Rect(0, 0, px(size), px(size)).move_to(center=self._point(mark.at))
                canvas.plate(dot, dot.width // 2, colour, INK)
                if colour is CORAL:
                    canvas.glyph("cross", dot.width * 0.6, INK, center=dot.center)


def _paint_cursor(canvas: Canvas, area: Rect, y: int) -> None:
    px = canvas.theme.px
    canvas.plate(area.inflate(px(2) - area.width, 0), 0, CREAM)
    ring = Rect(0, 0, area.width, area.width).move_to(center=(area.centerx, y)).clamp(area)
    canvas.plate(ring, area.width // 2, None, CREAM, px(3))

"""The kite behind the table. It climbs as cards come home, tugs with the streak, and comes down in a loss."""

from collections.abc import Iterator
from functools import lru_cache
from math import exp, inf, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import timing
from game.ui.art import drawings
from game.ui.draw.canvas import Canvas, Piece, image_piece
from game.ui.draw.theme import CREAM, Theme
from game.ui.input.actions import Point
from game.ui.table.layout import TableLayout
from game.ui.timing import clamp, curve

_LEAN, _GROUNDED = -10, -78  # Degrees.
_upright = lru_cache(maxsize=1)(drawings.kite)


@lru_cache(maxsize=24)
def _leaning(height: int, degrees: int) -> Surface:
    return pygame.transform.rotozoom(_upright(height), degrees, 1)


class TableKite:
    """A height is from 0, just off the ground, to 1."""

    def __init__(self, height: float, down: bool) -> None:
        self._now = 0.0
        self.jump(height, down)

    def jump(self, height: float, down: bool) -> None:
        self._height = self._aim = height
        self._tugged_at, self._strength = -inf, 0
        self._fell_at = -inf if down else None

    def climb(self, height: float, strength: int) -> None:
        self._aim, self._strength, self._tugged_at, self._fell_at = height, strength, self._now, None

    def fall(self) -> None:
        if self._fell_at is None:
            self._fell_at = self._now

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._height = self._aim + (self._height - self._aim) * exp(-seconds / timing.KITE_CLIMB)

    @property
    def animating(self) -> bool:
        falling = self._fell_at is not None and self._now - self._fell_at < timing.KITE_FALL
        return falling or self._now - self._tugged_at < timing.KITE_TUG

    def pieces(self, theme: Theme, layout: TableLayout) -> Iterator[Piece]:
        """The kite keeps to the lane of sky that the piles leave free, left of the foundations."""
        size, bars = layout.card[1] * 4 // 5, layout.bars
        lane = min(layout.cells[0].right, layout.kite.left) - size * 0.42
        ground, ceiling = bars.footer.top - size * 0.3, bars.header.bottom + size * 0.62
        wind = self._strength * (1 - clamp((self._now - self._tugged_at) / timing.KITE_TUG)) ** 2
        at = Vector2(lane, pygame.math.lerp(ground - size * 0.9, ceiling, clamp(self._height)))
        at += Vector2(sin(self._now * 3.1), sin(self._now * 5.3)) * size * 0.028 * wind
        lean = _LEAN + 2.4 * wind * sin(self._now * 4.2)
        if self._fell_at is not None:
            fallen = clamp((self._now - self._fell_at) / timing.KITE_FALL)
            at = Vector2(at.x + sin(fallen * 9.4) * size * 0.2, pygame.math.lerp(at.y, ground, fallen**2))
            lean = pygame.math.lerp(lean, _GROUNDED, fallen)
        else:
            (across, down), width = drawings.KITE_BRIDLE, _upright(size).get_width()
            bridle = at + Vector2((across - 0.5) * width, (down - 0.5) * size).rotate(-lean)
            ends = (round(lane - size * 0.62), bars.footer.top), (round(bridle.x), round(bridle.y))
            string = Rect(ends[0], (1, 1)).union(Rect(ends[1], (1, 1))).inflate(theme.px(10), theme.px(6))
            yield Piece(string, _paint_string, ends)
        image = _leaning(size, round(lean / 2) * 2)
        yield image_piece(image, image.get_rect(center=at))


def _paint_string(canvas: Canvas, area: Rect, hand: Point, bridle: Point) -> None:
    canvas.stroke(
        curve(Vector2(hand), Vector2(bridle[0], (hand[1] + bridle[1]) / 2), Vector2(bridle))[::2], CREAM, 1
    )

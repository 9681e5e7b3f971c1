"""The box kite in the air, for the title and the win screens."""

from functools import lru_cache
from math import sin

import pygame
from pygame import Surface, Vector2

from game.ui.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.easing import curve
from game.ui.draw.theme import CORAL, CREAM, CYAN, GOLD

_BOWS = (GOLD, CORAL, CYAN, CREAM, GOLD)
_upright = lru_cache(maxsize=1)(emblems.kite)


@lru_cache(maxsize=1)
def _leaning(height: int, degrees: float) -> Surface:
    return pygame.transform.rotozoom(_upright(height), degrees, 1)


class FlyingKite:
    def __init__(self, centre: Vector2, height: int, lean: float) -> None:
        """`lean` is in degrees, anticlockwise."""
        self._centre, self._height, self._lean = centre, height, round(lean * 4) / 4

    def _on_frame(self, fraction: tuple[float, float]) -> Vector2:
        width, height = _upright(self._height).get_size()
        return self._centre + Vector2((fraction[0] - 0.5) * width, (fraction[1] - 0.5) * height).rotate(
            -self._lean
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.image(_leaning(self._height, self._lean), center=self._centre)

    def draw_string(self, canvas: Canvas, hand: Vector2) -> None:
        bridle = self._on_frame(emblems.KITE_BRIDLE)
        sag = hand.lerp(bridle, 0.55) + Vector2(0.5, 1) * hand.distance_to(bridle) * 0.12
        canvas.stroke(curve(hand, sag, bridle), CREAM, canvas.theme.px(1.2))

    def draw_tail(self, canvas: Canvas, time: float) -> None:
        """A ribbon of bows, with waves that run down it."""
        points, link = [self._on_frame(emblems.KITE_TAIL)], self._height / 26
        for i in range(5 * len(_BOWS)):
            heading = 80 - 1.3 * i + (12 + 1.1 * i) * sin(i * 0.36 - time * 2.6)
            points.append(points[-1] + Vector2(link, 0).rotate(heading))
        canvas.stroke(points, CREAM, canvas.theme.px(1.6))
        for colour, knot, before in zip(_BOWS, points[5::5], points[4::5], strict=True):
            along = (knot - before) * 0.8
            for wing in (along.rotate(90) * 2.1, along.rotate(-90) * 2.1):
                canvas.polygon([knot, knot + wing + along, knot + wing - along], colour)

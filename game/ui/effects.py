"""Sparks, floating points and the flourish of a finished foundation."""

from collections.abc import Callable
from math import exp
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.ui import text, timing
from game.ui.canvas import Canvas
from game.ui.easing import ease_out
from game.ui.text import Colour
from game.ui.theme import CREAM, GOLD, INK

_MOST_EFFECTS = 12  # A long finish lands cards faster than their effects end.


class _Effect(NamedTuple):
    born: float
    life: float
    paint: Callable[[Canvas, float], None]  # Given its progress, from 0 to 1.


class Effects:
    """Each effect is a pure function of its age, so it looks the same at any frame rate."""

    def __init__(self) -> None:
        self._now = 0.0
        self._effects: list[_Effect] = []
        self._cues: list[tuple[float, Callable[[], None]]] = []
        self._random = Random(0)

    def __bool__(self) -> bool:
        return bool(self._effects or self._cues)

    def clear(self) -> None:
        self._effects, self._cues = [], []

    def later(self, delay: float, happen: Callable[[], None]) -> None:
        self._cues.append((self._now + delay, happen))

    def update(self, seconds: float) -> None:
        self._now += seconds
        due = [happen for when, happen in self._cues if when <= self._now]
        self._cues = [cue for cue in self._cues if cue[0] > self._now]
        for happen in due:
            happen()
        self._effects = [effect for effect in self._effects if self._now - effect.born < effect.life][
            -_MOST_EFFECTS:
        ]

    def draw(self, canvas: Canvas, ahead: float) -> None:
        for born, life, paint in self._effects:
            paint(canvas, min((self._now + ahead - born) / life, 1.0))

    def sparks(self, card: Rect, colour: Colour, count: int, reach: float = 1.0) -> None:
        """Little kites burst from a card's edge, slow down and fall."""
        uniform = self._random.uniform
        rays = [Vector2(1, 0).rotate(360 * (i + uniform(0, 1)) / count) for i in range(count)]
        sparks = [
            (
                ray,
                uniform(0.25, 0.8) * reach,
                uniform(0.05, 0.1),
                self._random.choice((colour, colour, CREAM)),
            )
            for ray in rays
        ]

        def paint(canvas: Canvas, progress: float) -> None:
            out = 1 - exp(-5 * progress)
            for ray, distance, size, shade in sparks:
                x = card.centerx + ray.x * card.width * (0.5 + distance * out)
                y = (
                    card.centery
                    + ray.y * (card.height / 2 + card.width * distance * out)
                    + card.width * 0.35 * progress**2
                )
                r = card.width * size * (1 - progress**2)
                pygame.draw.polygon(
                    canvas.surface, shade, [(x, y - r), (x + r * 0.7, y), (x, y + r * 1.3), (x - r * 0.7, y)]
                )

        self._effects.append(_Effect(self._now, timing.SPARKS * reach**0.5, paint))

    def ripple(self, card: Rect, colour: Colour, reach: float) -> None:
        def paint(canvas: Canvas, progress: float) -> None:
            grow = round(card.width * reach * ease_out(progress))
            thick = round(card.width * 0.06 * (1 - progress))
            if thick:
                pygame.draw.rect(
                    canvas.surface, colour, card.inflate(grow, grow), thick, card.width // 10 + grow // 3
                )

        self._effects.append(_Effect(self._now, timing.SPARKS * (0.4 + reach / 2), paint))

    def points(self, card: Rect, words: str, rises: bool) -> None:
        def paint(canvas: Canvas, progress: float) -> None:
            theme = canvas.theme
            centre = (card.centerx, card.centery - round(card.height * 0.42 * ease_out(progress)) * rises)
            size = (text.width(words, theme.strong) + theme.px(18), theme.strong.line + theme.px(4))
            plate = Rect((0, 0), size).move_to(center=centre).clamp(theme.window)
            canvas.plate(plate, plate.height // 2, INK, GOLD, theme.px(2))
            canvas.text(words, theme.strong, GOLD, center=plate.center)

        self._effects.append(_Effect(self._now, timing.FLOATING_POINTS, paint))

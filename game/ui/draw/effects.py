"""Sparks and ripples, and sounds that must wait for a card to land."""

from collections.abc import Callable, Hashable, Iterator
from math import exp
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.ui import timing
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CREAM
from game.ui.timing import ease_out

_MOST_EFFECTS = 9  # A long finish lands cards faster than their effects end.
_FALL = 0.35  # How far sparks sink, in card widths.


class _Effect(NamedTuple):
    born: float
    life: float
    piece: Piece  # Its painter takes one more argument: the progress, from 0 to 1.


class _Spark(NamedTuple):
    """Lengths are in card widths."""

    x: float
    y: float
    distance: float
    size: float
    colour: Colour


class Effects:
    """Each effect is a pure function of its age, so it looks the same at any frame rate."""

    def __init__(self) -> None:
        self._now = 0.0
        self._effects: list[_Effect] = []
        self._cues: list[tuple[float, Callable[[], object]]] = []
        self._random = Random(0)

    def __bool__(self) -> bool:
        return bool(self._effects or self._cues)

    def clear(self) -> None:
        self._effects, self._cues = [], []

    def later(self, delay: float, happen: Callable[[], object]) -> None:
        self._cues.append((self._now + delay, happen))

    def update(self, seconds: float) -> None:
        self._now += seconds
        due = [happen for when, happen in self._cues if when <= self._now]
        self._cues = [cue for cue in self._cues if cue[0] > self._now]
        for happen in due:
            happen()
        alive = [effect for effect in self._effects if self._now - effect.born < effect.life]
        self._effects = alive[-_MOST_EFFECTS:]

    def pieces(self, ahead: float) -> Iterator[Piece]:
        for born, life, piece in self._effects:
            yield piece._replace(looks=(*piece.looks, min((self._now + ahead - born) / life, 1.0)))

    def sparks(self, card: Rect, colour: Colour, count: int, reach: float = 1.0) -> None:
        """Little kites burst from a card's edge, slow down and fall."""
        random, sparks = self._random, []
        for i in range(count):
            x, y = Vector2(1, 0).rotate(360 * (i + random.random()) / count)
            shade = random.choice((colour, colour, CREAM))
            sparks.append(_Spark(x, y, random.uniform(0.2, 0.6) * reach, random.uniform(0.06, 0.11), shade))
        grown = 2 * card.width * (0.6 * reach + 0.15)
        area = card.inflate(grown, grown + 2 * card.width * _FALL)
        self._add(timing.SPARKS * reach**0.5, area, _paint_sparks, card.size, tuple(sparks))

    def ripple(self, card: Rect, colour: Colour, reach: float) -> None:
        area = card.inflate(card.width * reach, card.width * reach)
        self._add(timing.SPARKS * (0.4 + reach / 2), area, _paint_ripple, card.size, colour)

    def _add(self, life: float, area: Rect, paint: Callable[..., None], *looks: Hashable) -> None:
        self._effects.append(_Effect(self._now, life, Piece(area, paint, looks)))


def _paint_sparks(
    canvas: Canvas, area: Rect, card: tuple[int, int], sparks: tuple[_Spark, ...], progress: float
) -> None:
    (width, height), out = card, 1 - exp(-5 * progress)
    for spark in sparks:
        x = area.centerx + spark.x * width * (0.5 + spark.distance * out)
        y = area.centery + spark.y * (height / 2 + width * spark.distance * out) + width * _FALL * progress**2
        r = width * spark.size * (1 - progress**2)
        corners = [(x, y - r), (x + r * 0.7, y), (x, y + r * 1.3), (x - r * 0.7, y)]
        pygame.draw.polygon(canvas.surface, spark.colour, corners)


def _paint_ripple(canvas: Canvas, area: Rect, card: tuple[int, int], colour: Colour, progress: float) -> None:
    still_to_grow = round((area.width - card[0]) * (1 - ease_out(progress)))
    if thick := round(card[0] * 0.06 * (1 - progress)):
        canvas.plate(area.inflate(-still_to_grow, -still_to_grow), card[0] // 7, None, colour, thick)

"""The win's picture: the foundations fold into a kite, which takes off with all 104 cards for its tail."""

from math import cos, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.rules import CLUBS, DIAMONDS, HEARTS, KING, ROWS, SPADES, Card, foundation_card
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.deck import deck_for, rotated
from game.ui.draw.easing import clamp, ease_out
from game.ui.draw.theme import CREAM, Theme
from game.ui.effects.flying_kite import FlyingKite

_CARDS = [
    foundation_card(row, suit, KING - i)
    for row in ROWS
    for suit in (SPADES, HEARTS, CLUBS, DIAMONDS)
    for i in range(KING)
]
_CARD_GAP = 0.08  # Seconds between one card and the next along the path.
_TOUR = (
    timing.CELEBRATION - 1.5 - timing.FOLD - _CARD_GAP * len(_CARDS)
)  # How long the kite takes to fly its path.


class Celebration:
    """A pure function of time. It ends with the kite at rest, so the screen can go still."""

    def __init__(self, theme: Theme, panel: Rect, box: tuple[Surface, Rect] | None = None) -> None:
        """`box` is a picture of the finished foundations, and where they were."""
        self._theme, self._box = theme, box
        self._deck = deck_for(theme, theme.px(78))
        self._bows: dict[Card, Surface] = {}
        window = theme.window
        beside = Vector2((panel.right + window.right) / 2, window.height * 0.3)
        self._perch = Vector2(window.width * 0.7, panel.top / 2) if theme.portrait else beside

    def _path(self, time: float, now: float) -> Vector2:
        """From behind the panel, once round it, and away off the top. Waves run along it as `now` passes."""
        window, progress = self._theme.window, time / _TOUR
        angle = (progress * 1.95 - 0.2) * pi
        flutter = 1 + 0.09 * sin(angle * 6 - now * 2.2)
        reach = ease_out(progress * 5) * flutter + 1.3 * clamp((progress - 0.8) / 0.2) ** 2
        return (
            window.center
            + Vector2(cos(angle) * window.width * 0.4, sin(angle) * window.height * 0.39) * reach
        )

    def _bow(self, card: Card) -> Surface:
        if card not in self._bows:
            self._bows[card] = rotated(self._deck.image(card), 14 * sin(card.rank * 0.97 + card.suit))
        return self._bows[card]

    def _draw_folding(self, canvas: Canvas, progress: float) -> None:
        """The two sails draw in to the size of the kite, which they turn into."""
        if not self._box:
            return
        (picture, start), height, drawn_in = (
            self._box,
            self._theme.px(190),
            progress * progress * (3 - 2 * progress),
        )
        size = Vector2(start.size).lerp((height * 0.5, height * 0.8), drawn_in)
        centre = Vector2(start.center).lerp(self._theme.window.center, drawn_in)
        small = pygame.transform.scale(picture, size)
        if progress > 0.7:  # Not before: a surface whose alpha is 255 takes SDL's slowest blit.
            small.set_alpha(round(250 * clamp((1 - progress) * 4)))
            FlyingKite(centre, height, 0).draw(canvas)
        canvas.image(small, center=centre)

    def draw(self, canvas: Canvas, time: float) -> None:
        theme, since_start, time = self._theme, time, time - timing.FOLD
        if time < 0:
            self._draw_folding(canvas, since_start / timing.FOLD)
            return
        head = self._path(time, time)
        behind = [(card, time - 0.26 - i * _CARD_GAP) for i, card in enumerate(_CARDS)]
        flying = [(card, self._path(when, time)) for card, when in behind if 0 < when < _TOUR]
        if 0 < time < _TOUR:
            canvas.stroke([head, self._path(max(time - 0.26, 0), time)], CREAM, theme.px(2))
        for card, at in reversed(flying):
            canvas.image(self._bow(card), center=at)
        if time < _TOUR:
            drift = self._path(time + 0.05, time).x - head.x
            FlyingKite(head, theme.px(190), round(clamp(-drift / theme.px(2), -30, 30))).draw(canvas)
        elif (arrival := ease_out((since_start - timing.CELEBRATION + 2) / 2)) > 0:
            kite = FlyingKite(
                self._perch + Vector2(0.5, -1) * theme.px(600) * (1 - arrival), theme.px(190), -18
            )
            kite.draw_tail(canvas, min(since_start, timing.CELEBRATION))
            kite.draw(canvas)

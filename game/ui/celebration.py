"""The win's picture: the kite takes off with all 104 cards for its tail."""

from math import cos, pi, sin

from pygame import Rect, Surface, Vector2

from game.rules import KING, ROWS, SUITS, Card, foundation_card
from game.ui import timing
from game.ui.canvas import Canvas
from game.ui.deck import deck_for, rotated
from game.ui.easing import clamp, ease_out
from game.ui.flying_kite import FlyingKite
from game.ui.theme import CREAM, Theme

_CARDS = [foundation_card(row, suit, KING - i) for suit in SUITS for row in ROWS for i in range(KING)]
_CARD_GAP = 0.062  # Seconds between one card and the next along the path.
_TOUR = timing.CELEBRATION - 1.5 - _CARD_GAP * len(_CARDS)  # How long the kite takes to fly its path.


class Celebration:
    """A pure function of time. It ends with the kite at rest, so the screen can go still."""

    def __init__(self, theme: Theme, panel: Rect) -> None:
        self._theme = theme
        self._deck = deck_for(theme, theme.px(78))
        self._bows: dict[Card, Surface] = {}
        window = theme.window
        beside = Vector2((panel.right + window.right) / 2, window.height * 0.3)
        self._perch = Vector2(window.width * 0.7, panel.top / 2) if theme.portrait else beside

    def _path(self, time: float) -> Vector2:
        """From behind the panel, out in a widening spiral round it, and away off the top."""
        window, progress = self._theme.window, time / _TOUR
        angle = -pi / 2 + progress * 3.75 * pi
        reach = (
            ease_out(progress * 3.2) * (1 + 0.07 * sin(angle * 5))
            + 1.6 * clamp((progress - 0.86) / 0.14) ** 2
        )
        return (
            window.center
            + Vector2(cos(angle) * window.width * 0.4, sin(angle) * window.height * 0.39) * reach
        )

    def _bow(self, card: Card) -> Surface:
        if card not in self._bows:
            self._bows[card] = rotated(self._deck.image(card), 14 * sin(card.rank * 0.97 + card.suit))
        return self._bows[card]

    def draw(self, canvas: Canvas, time: float) -> None:
        theme = self._theme
        behind = [(card, time - 0.26 - i * _CARD_GAP) for i, card in enumerate(_CARDS)]
        flying = [(card, self._path(when)) for card, when in behind if 0 < when < _TOUR]
        if 0 < time < _TOUR:
            canvas.stroke([self._path(time), self._path(max(time - 0.26, 0))], CREAM, theme.px(2))
        for card, at in reversed(flying):
            canvas.image(self._bow(card), center=at)
        if time < _TOUR:
            drift = self._path(time + 0.05).x - self._path(time).x
            FlyingKite(self._path(time), theme.px(190), round(clamp(-drift / theme.px(2), -30, 30))).draw(
                canvas
            )
        elif (arrival := ease_out((time - timing.CELEBRATION + 2) / 2)) > 0:
            kite = FlyingKite(
                self._perch + Vector2(0.5, -1) * theme.px(600) * (1 - arrival), theme.px(190), -18
            )
            kite.draw_tail(canvas, min(time, timing.CELEBRATION))
            kite.draw(canvas)

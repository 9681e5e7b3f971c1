"""The box kite in the air: the title screen's picture, and the celebration of a win."""

from functools import lru_cache
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.rules import CLUBS, DIAMONDS, HEARTS, KING, ROWS, SPADES, Card, foundation_card
from game.ui import timing
from game.ui.art import drawings
from game.ui.art.sky import cloud
from game.ui.draw.canvas import Canvas
from game.ui.draw.deck import deck_for, rotated
from game.ui.draw.theme import CORAL, CREAM, CYAN, GOLD, Theme
from game.ui.timing import clamp, curve, ease_out

_BOWS = (GOLD, CORAL, CYAN, CREAM, GOLD)
_upright = lru_cache(maxsize=1)(drawings.kite)

_CLOUDS = ((300, 0.10, 0.62, 9), (210, 0.40, 0.95, 6))  # Width; top and start as fractions; speed.

_CARDS = [
    foundation_card(row, suit, KING - i)
    for row in ROWS
    for suit in (SPADES, HEARTS, CLUBS, DIAMONDS)
    for i in range(KING)
]
_CARD_GAP = 0.08  # Seconds between one card and the next along the path.
# The kite takes this long to fly its path.
_TOUR = timing.CELEBRATION - 1.5 - timing.FOLD - _CARD_GAP * len(_CARDS)


@lru_cache(maxsize=1)
def _leaning(height: int, degrees: float) -> Surface:
    return pygame.transform.rotozoom(_upright(height), degrees, 1)


class FlyingKite:
    def __init__(self, centre: Vector2, height: int, lean: float) -> None:
        """`lean` is in degrees, anticlockwise."""
        self._centre, self._height, self._lean = centre, height, round(lean * 4) / 4

    def _on_frame(self, fraction: tuple[float, float]) -> Vector2:
        width, height = _upright(self._height).get_size()
        upright = Vector2((fraction[0] - 0.5) * width, (fraction[1] - 0.5) * height)
        return self._centre + upright.rotate(-self._lean)

    def draw(self, canvas: Canvas) -> None:
        canvas.image(_leaning(self._height, self._lean), center=self._centre)

    def draw_string(self, canvas: Canvas, hand: Vector2) -> None:
        bridle = self._on_frame(drawings.KITE_BRIDLE)
        sag = hand.lerp(bridle, 0.55) + Vector2(0.5, 1) * hand.distance_to(bridle) * 0.12
        canvas.stroke(curve(hand, sag, bridle), CREAM, canvas.theme.px(1.2))

    def draw_tail(self, canvas: Canvas, time: float) -> None:
        """The tail is a ribbon of bows, with waves that travel down it."""
        points, link = [self._on_frame(drawings.KITE_TAIL)], self._height / 26
        for i in range(5 * len(_BOWS)):
            heading = 80 - 1.3 * i + (12 + 1.1 * i) * sin(i * 0.36 - time * 2.6)
            points.append(points[-1] + Vector2(link, 0).rotate(heading))
        canvas.stroke(points, CREAM, canvas.theme.px(1.6))
        for colour, knot, before in zip(_BOWS, points[5::5], points[4::5], strict=True):
            along = (knot - before) * 0.8
            for wing in (along.rotate(90) * 2.1, along.rotate(-90) * 2.1):
                canvas.polygon([knot, knot + wing + along, knot + wing - along], colour)


class TitleArt:
    MENU_WIDTH = 620

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        window, margin = theme.window, theme.px(36)
        large_text = theme.settings.text_size > 125
        if theme.portrait:
            column = window.inflate(-2 * margin, 0)
            self._air = Rect(0, window.height * 0.16, window.width, window.height * 0.26)
        else:
            width = min(theme.px(self.MENU_WIDTH * theme.settings.text_size / 100), window.width - 2 * margin)
            column = Rect(max(margin, (window.width - width) // 7), 0, width, window.height)
            self._air = Rect(column.right, 0, window.width - column.right, window.height)
        self._logo = drawings.logo(
            min(column.width, theme.px(300 if large_text and not theme.portrait else 540))
        )
        self._logo_rect = self._logo.get_rect(midtop=(column.centerx, margin * 3 // 4))
        top = (
            window.height * 2 // 5
            if theme.portrait and not large_text
            else self._logo_rect.bottom + theme.px(8)
        )
        self.menu_room = Rect(column.left, top, column.width, window.height - top - margin * 3 // 4)
        self._clouds = [cloud(theme.sky_name, i, theme.px(width)) for i, (width, *_) in enumerate(_CLOUDS)]
        self._flyer = drawings.flyer(theme.px(130))

    def draw(self, canvas: Canvas, time: float) -> None:
        theme, air = self._theme, self._air
        canvas.image(theme.sky)
        for image, (_, top, start, speed) in zip(self._clouds, _CLOUDS, strict=True):
            lap = theme.window.width + image.get_width()
            canvas.image(
                image, topright=((start * lap + time * theme.px(speed)) % lap, theme.window.height * top)
            )
        canvas.image(self._logo, topleft=self._logo_rect.topleft)
        if air.width < theme.px(200):  # The largest text leaves no sky to fly the kite in.
            return
        flyer = self._flyer.get_rect(
            bottomleft=(air.left + air.width * 0.1, theme.window.bottom - theme.px(22))
        )
        hand = Vector2(flyer.topleft) + Vector2(flyer.size).elementwise() * Vector2(drawings.FLYER_HAND)
        height = round(min(air.height * (0.8 if theme.portrait else 0.4), air.width * 0.6))
        sway = Vector2(sin(time * 0.55) + 0.4 * sin(time * 1.3), sin(time * 0.8 + 1)) * height * 0.05
        home = Vector2(air.left + air.width * 0.6, air.top + air.height * (0.5 if theme.portrait else 0.31))
        kite = FlyingKite(home + sway, height, -20 + 5 * sin(time * 0.55 + 2))
        kite.draw_string(canvas, hand)
        kite.draw_tail(canvas, time)
        kite.draw(canvas)
        canvas.image(self._flyer, topleft=flyer.topleft)


class Celebration:
    """The picture depends only on the time. It ends with the kite at rest, so the screen can go still."""

    def __init__(self, theme: Theme, panel: Rect, box: tuple[Surface, Rect] | None = None) -> None:
        """`box` is a picture of the finished foundations, and where they were."""
        self._theme, self._box = theme, box
        self._deck = deck_for(theme, theme.px(78))
        self._bows: dict[Card, Surface] = {}
        window = theme.window
        beside = Vector2((panel.right + window.right) / 2, window.height * 0.3)
        self._perch = Vector2(window.width * 0.7, panel.top / 2) if theme.portrait else beside

    def _path(self, time: float, now: float) -> Vector2:
        """The path starts behind the panel, circles it and leaves at the top. It ripples as `now` passes."""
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
        picture, start = self._box
        height = self._theme.px(190)
        drawn_in = progress * progress * (3 - 2 * progress)
        size = Vector2(start.size).lerp((height * 0.5, height * 0.8), drawn_in)
        centre = Vector2(start.center).lerp(self._theme.window.center, drawn_in)
        small = pygame.transform.scale(picture, size)
        if progress > 0.7:  # Set no alpha until it fades, since an alpha of 255 takes SDL's slowest blit.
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

"""The title screen's picture: the logo, drifting clouds and a child flying the kite."""

from math import sin

from pygame import Rect, Vector2

from game.ui.art import emblems
from game.ui.art.sky import cloud
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Theme
from game.ui.effects.flying_kite import FlyingKite

_CLOUDS = ((300, 0.10, 0.62, 9), (210, 0.40, 0.95, 6))  # Width; top and start as fractions; speed.


class TitleArt:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        window, margin = theme.window, theme.px(36)
        large_text = theme.settings.text_size > 125
        if theme.portrait:
            column = window.inflate(-2 * margin, 0)
            self._air = Rect(0, window.height * 0.16, window.width, window.height * 0.3)
        else:
            width = min(theme.px(480 * theme.settings.text_size / 100), window.width * 3 // 4)
            column = Rect(max(margin, (window.width - width) // 7), 0, width, window.height)
            self._air = Rect(column.right, 0, window.width - column.right, window.height)
        self._logo = emblems.logo(
            min(column.width, theme.px(380 if large_text and not theme.portrait else 540))
        )
        self._logo_rect = self._logo.get_rect(midtop=(column.centerx, margin * 3 // 4))
        top = (
            window.height * 9 // 20
            if theme.portrait and not large_text
            else self._logo_rect.bottom + theme.px(8)
        )
        self.menu_room = Rect(column.left, top, column.width, window.height - top - margin * 3 // 4)
        self._clouds = [cloud(theme.sky_name, i, theme.px(width)) for i, (width, *_) in enumerate(_CLOUDS)]
        self._flyer = emblems.flyer(theme.px(130))

    def draw(self, canvas: Canvas, time: float) -> None:
        theme, air = self._theme, self._air
        canvas.image(theme.sky)
        for image, (_, top, start, speed) in zip(self._clouds, _CLOUDS, strict=True):
            lap = theme.window.width + image.get_width()
            canvas.image(
                image, topright=((start * lap + time * theme.px(speed)) % lap, theme.window.height * top)
            )
        flyer = self._flyer.get_rect(
            bottomleft=(air.left + air.width * 0.1, theme.window.bottom - theme.px(22))
        )
        hand = Vector2(flyer.topleft) + Vector2(flyer.size).elementwise() * Vector2(emblems.FLYER_HAND)
        height = round(min(air.height * (0.8 if theme.portrait else 0.4), air.width * 0.6))
        sway = Vector2(sin(time * 0.55) + 0.4 * sin(time * 1.3), sin(time * 0.8 + 1)) * height * 0.05
        home = Vector2(air.left + air.width * 0.6, air.top + air.height * (0.5 if theme.portrait else 0.31))
        kite = FlyingKite(home + sway, height, -20 + 5 * sin(time * 0.55 + 2))
        kite.draw_string(canvas, hand)
        kite.draw_tail(canvas, time)
        kite.draw(canvas)
        canvas.image(self._flyer, topleft=flyer.topleft)
        canvas.image(self._logo, topleft=self._logo_rect.topleft)

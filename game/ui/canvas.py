"""The drawing primitives that every scene uses: plates, text, icons and button chips."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import pygame
from pygame import Rect, Surface

from game.ui import text
from game.ui.art.emblems import glyph
from game.ui.input.labels import Label
from game.ui.text import Colour, Style
from game.ui.theme import CREAM, INK, Theme

_SUPERSAMPLE = 4
_glyph = lru_cache(maxsize=64)(glyph)


@lru_cache(maxsize=64)
def _disc(radius: int, fill: Colour | None, edge: Colour | None, edge_width: int) -> Surface:
    """A smooth disc, whose quarters are a plate's corners."""
    large = radius * _SUPERSAMPLE
    disc = Surface((2 * large, 2 * large), pygame.SRCALPHA)
    outer = edge or fill or INK
    disc.fill((*outer, 0))
    pygame.draw.circle(disc, outer, (large, large), large)
    if edge:
        pygame.draw.circle(disc, fill or (*edge, 0), (large, large), large - edge_width * _SUPERSAMPLE)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


def chip_size(theme: Theme, label: Label) -> tuple[int, int]:
    height = theme.label.line + theme.px(2)
    return max(height, 0 if label.glyph else text.width(label.name, theme.label) + theme.px(12)), height


class Canvas:
    """Where a method takes `**anchor`, that is one of Rect's attributes: `center=(x, y)`, say."""

    def __init__(self, surface: Surface, theme: Theme) -> None:
        self.surface, self.theme = surface, theme

    def image(self, image: Surface, **anchor: Any) -> Rect:
        rect = image.get_rect(**anchor)
        self.surface.blit(image, rect)
        return rect

    def text(self, words: str, style: Style, colour: Colour, **anchor: Any) -> Rect:
        return self.image(text.render(words, style, colour), **anchor)

    def lines(
        self, lines: Sequence[str], style: Style, colour: Colour, box: Rect, align: str = "centerx"
    ) -> None:
        """Lines of text, centred from top to bottom in `box`, and aligned to its left, right or centerx."""
        top = box.centery - len(lines) * style.line // 2
        for number, line in enumerate(lines):
            self.text(line, style, colour, top=top + number * style.line, **{align: getattr(box, align)})

    def glyph(self, name: str, height: float, colour: Colour, **anchor: Any) -> Rect:
        return self.image(_glyph(name, max(2, round(height)), colour), **anchor)

    def plate(
        self, rect: Rect, radius: int, fill: Colour | None, edge: Colour | None = None, edge_width: int = 0
    ) -> None:
        """A rounded rectangle with smooth corners."""
        r = min(radius, rect.width // 2, rect.height // 2)
        thick = min(edge_width or self.theme.px(1.4), r)
        x, y, w, h = rect
        if fill:
            self._fill(
                fill, (x + r, y, w - 2 * r, h), (x, y + r, r, h - 2 * r), (x + w - r, y + r, r, h - 2 * r)
            )
        if r < 1:
            return
        if edge:
            self._fill(edge, (x + r, y, w - 2 * r, thick), (x + r, y + h - thick, w - 2 * r, thick))
            self._fill(edge, (x, y + r, thick, h - 2 * r), (x + w - thick, y + r, thick, h - 2 * r))
        disc = _disc(r, fill, edge, thick)
        for right in (0, 1):
            for low in (0, 1):
                self.surface.blit(disc, (x + right * (w - r), y + low * (h - r)), (right * r, low * r, r, r))

    def shade(self, colour: Colour) -> None:
        """Darken everything drawn so far."""
        self.surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)

    def stroke(self, points: Sequence[pygame.Vector2], colour: Colour, width: int) -> None:
        """A smooth line through the points."""
        for start, end in pairwise(points):
            pygame.draw.aaline(self.surface, colour, start, end, width)

    def chip(self, label: Label, fill: Colour = CREAM, ink: Colour = INK, **anchor: Any) -> Rect:
        """A key or pad button, as prompts show it."""
        rect = Rect((0, 0), chip_size(self.theme, label)).move_to(**anchor)
        self.plate(rect, rect.height // 2, fill)
        if label.glyph:
            self.glyph(label.glyph, rect.height * 0.66, ink, center=rect.center)
        else:
            self.text(label.name, self.theme.label, ink, center=rect.center)
        return rect

    def _fill(self, colour: Colour, *rects: tuple[int, int, int, int]) -> None:
        bounds = self.surface.get_clip()
        for rect in rects:
            self.surface.fill(colour, bounds.clip(rect))

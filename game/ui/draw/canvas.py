"""The drawing primitives that every scene uses, and a collage that draws only its changed pieces again."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.art.cards import rank_sign, suit_sign
from game.ui.art.drawings import glyph
from game.ui.draw import text
from game.ui.draw.plates import Colour, draw_plate, plate_image
from game.ui.draw.text import Style
from game.ui.draw.theme import CREAM, INK, Theme
from game.ui.input.bindings import Label

_SMALL_PLATE = (170, 50)  # Up to this size a plate is kept whole: the table draws dozens every frame.
_glyph = lru_cache(maxsize=64)(glyph)
_rank = lru_cache(maxsize=64)(rank_sign)
_suit = lru_cache(maxsize=24)(suit_sign)
_MOST_PATCHES = 24  # With more changed areas than this, drawing everything once is quicker.


def chip_size(theme: Theme, label: Label) -> tuple[int, int]:
    height = theme.label.line + theme.px(2)
    return max(height, 0 if label.glyph else text.width(label.name, theme.label) + theme.px(12)), height


class Canvas:
    """Where a method takes `**anchor`, that is one of Rect's attributes: `center=(x, y)`, say."""

    def __init__(self, surface: Surface, theme: Theme, intact: bool = False) -> None:
        """`intact` says that the surface still holds this scene's last frame, and nothing over it."""
        self.surface, self.theme, self.intact = surface, theme, intact
        self.changed: list[Rect] | None = None  # These parts were drawn again. None means all.

    def image(self, image: Surface, **anchor: Any) -> Rect:
        rect = image.get_rect(**anchor)
        self.surface.blit(image, rect)
        return rect

    def text(self, words: str, style: Style, colour: Colour, **anchor: Any) -> Rect:
        return self.image(text.render(words, style, colour), **anchor)

    def lines(
        self, lines: Sequence[str], style: Style, colour: Colour, box: Rect, align: str = "centerx"
    ) -> None:
        """Draw lines of text halfway down `box`, aligned to its left, right or centerx."""
        top = box.centery - len(lines) * style.line // 2
        for number, line in enumerate(lines):
            self.text(line, style, colour, top=top + number * style.line, **{align: getattr(box, align)})

    def glyph(self, name: str, height: float, colour: Colour, **anchor: Any) -> Rect:
        return self.image(_glyph(name, max(2, round(height)), colour), **anchor)

    def rank(self, rank: int, height: float, colour: Colour, **anchor: Any) -> Rect:
        """Draw a rank in the lettering of the cards."""
        return self.image(_rank(rank, round(height), colour), **anchor)

    def suit(self, suit: int, height: float, colour: Colour, **anchor: Any) -> Rect:
        return self.image(_suit(suit, round(height), colour), **anchor)

    def plate(
        self, rect: Rect, radius: int, fill: Colour | None, edge: Colour | None = None, edge_width: int = 0
    ) -> None:
        """Draw a rounded rectangle with smooth corners."""
        radius = min(radius, rect.width // 2, rect.height // 2)
        look = (radius, fill, edge, min(edge_width or self.theme.px(1.4), radius))
        widest, tallest = map(self.theme.px, _SMALL_PLATE)
        if rect.height <= tallest and 0 <= rect.width <= widest:
            self.surface.blit(plate_image(rect.size, *look), rect)
        else:
            draw_plate(self.surface, rect, *look)

    def shade(self, colour: Colour, area: Rect | None = None) -> None:
        """Darken or tint what is drawn so far."""
        self.surface.fill(colour, area, special_flags=pygame.BLEND_RGB_MULT)

    def stroke(self, points: Sequence[pygame.Vector2], colour: Colour, width: int) -> None:
        """Draw a smooth line through the points."""
        for start, end in pairwise(points):
            pygame.draw.aaline(self.surface, colour, start, end, width)

    def polygon(self, corners: Sequence[pygame.Vector2], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def chip(self, label: Label, fill: Colour = CREAM, ink: Colour = INK, **anchor: Any) -> Rect:
        """Draw a key or pad button, as prompts show it."""
        rect = Rect((0, 0), chip_size(self.theme, label)).move_to(**anchor)
        self.plate(rect, rect.height // 2, fill)
        if label.glyph:
            self.glyph(label.glyph, rect.height * 0.66, ink, center=rect.center)
        else:
            self.text(label.name, self.theme.label, ink, center=rect.center)
        return rect


class Piece(NamedTuple):
    """`paint(canvas, area, *looks)` stays within `area`, and depends on nothing else but the theme."""

    area: Rect
    paint: Callable[..., None]
    looks: tuple[Hashable, ...] = ()


def image_piece(image: Surface, area: Rect) -> Piece:
    return Piece(area, _paint_image, (image,))


def _paint_image(canvas: Canvas, area: Rect, image: Surface) -> None:
    canvas.image(image, topleft=area.topleft)


class Collage:
    """A collage remembers the last frame's pieces, and draws again only where they have changed."""

    def __init__(self) -> None:
        self._drawn: set[tuple[tuple[int, ...], object, object]] = set()

    def draw(self, canvas: Canvas, pieces: list[Piece]) -> None:
        """Draw the pieces from back to front. The first must cover the window."""
        before, self._drawn = self._drawn, {(tuple(area), paint, looks) for area, paint, looks in pieces}
        patches = _merged(Rect(area) for area, _, _ in before ^ self._drawn) if canvas.intact else None
        canvas.changed = patches
        areas = [piece.area for piece in pieces]
        for patch in [canvas.theme.window] if patches is None else patches:
            canvas.surface.set_clip(patch)
            for index in patch.collidelistall(areas):
                area, paint, looks = pieces[index]
                paint(canvas, area, *looks)
        canvas.surface.set_clip(None)


def _merged(areas: Iterable[Rect]) -> list[Rect] | None:
    """Merge the areas until none overlap, or return None if too many are left."""
    patches: list[Rect] = []
    for area in areas:
        while (touching := area.collidelist(patches)) >= 0:
            area.union_ip(patches.pop(touching))
        patches.append(area)
    return patches if len(patches) <= _MOST_PATCHES else None

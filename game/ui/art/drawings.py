"""Turns the drawings in assets/art into surfaces: any markup, and the logo, the kite and the icons."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame.typing import ColorLike

from game.resources import ASSETS

Size = tuple[int, int]
Box = tuple[float, float, float, float]  # Left, top, width and height, in a drawing's own units.

# Where the string and the tail attach, as fractions of the picture's width and height.
KITE_BRIDLE = (0.04, 0.4)
KITE_TAIL = (0.623, 0.975)
FLYER_HAND = (0.872, 0.195)


class Drawing(NamedTuple):
    """A drawing is an SVG file's view box and the markup inside it."""

    box: Box
    markup: str

    def inked(self, colour: ColorLike) -> "Drawing":
        """Fill in `currentColor`, which SDL's rasteriser does not understand."""
        red, green, blue, _ = pygame.Color(colour)
        return Drawing(self.box, self.markup.replace("currentColor", f"#{red:02X}{green:02X}{blue:02X}"))

    def render(self, size: Size) -> pygame.Surface:
        """Stretch the drawing to exactly `size`, in the pixel format that blits fastest."""
        left, top, width, height = self.box
        document = (
            f'<svg width="{size[0]}" height="{size[1]}">'
            f'<g transform="scale({size[0] / width:f} {size[1] / height:f}) translate({-left:f} {-top:f})">'
            f"{self.markup}</g></svg>"
        )
        picture = pygame.image.load_sized_svg(BytesIO(document.encode()), size)
        return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))

    def at_width(self, width: int) -> pygame.Surface:
        return self.render((max(1, width), max(1, round(width * self.box[3] / self.box[2]))))

    def at_height(self, height: int) -> pygame.Surface:
        return self.render((max(1, round(height * self.box[2] / self.box[3])), max(1, height)))


@cache
def drawing(name: str) -> Drawing:
    """Read assets/art/`name`.svg, whose first line must be its opening tag."""
    head, _, rest = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8").partition("\n")
    left, top, width, height = map(float, head.split('viewBox="')[1].split('"')[0].split())
    return Drawing((left, top, width, height), rest.rpartition("</svg>")[0])


def placed(markup: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """Scale the markup, turn it clockwise about its origin, and move that origin to (x, y)."""
    return f'<g transform="translate({x:.5g} {y:.5g}) rotate({turn:.4g}) scale({scale:.4g})">{markup}</g>'


def logo(width: int) -> pygame.Surface:
    return drawing("logo").at_width(width)


def kite(height: int) -> pygame.Surface:
    return drawing("kite").at_height(height)


def flyer(height: int) -> pygame.Surface:
    return drawing("flyer").at_height(height)


def icon(size: int) -> pygame.Surface:
    return drawing("icon").at_height(size)


def glyph(name: str, height: int, colour: ColorLike) -> pygame.Surface:
    return drawing(f"glyphs/{name}").inked(colour).at_height(height)

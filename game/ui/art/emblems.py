"""The logo, the kite and its flyer, and the small one-colour icons."""

import pygame
from pygame.typing import ColorLike

from game.ui.art.svg import drawing

# Where the string and the tail attach, as fractions of the picture's width and height.
KITE_BRIDLE = (0.04, 0.4)
KITE_TAIL = (0.623, 0.975)
FLYER_HAND = (0.872, 0.195)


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

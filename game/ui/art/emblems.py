"""The logo, the kite and its flyer, and the small one-colour icons."""

import pygame
from pygame.typing import ColorLike

from game.ui.art.svg import drawing

KITE_BRIDLE = (0.1, 0.5)
KITE_TAIL = (0.5, 0.98)
FLYER_HAND = (0.9, 0.2)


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

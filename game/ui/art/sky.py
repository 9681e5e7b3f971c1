"""The backdrops."""

import pygame

from game.ui.art.svg import Drawing, Size

SKIES = ("day", "dusk", "night")


def sky(name: str, size: Size) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32)
    surface.fill({"day": "#4A94D0", "dusk": "#3A3578", "night": "#101638"}[name])
    return surface


def cloud(name: str, index: int, width: int) -> pygame.Surface:
    return Drawing((0, 0, 90, 30), '<rect width="90" height="30" rx="15" fill="#B088B8"/>').at_width(width)

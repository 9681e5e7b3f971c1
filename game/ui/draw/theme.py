"""Colours, type sizes and the unit of length for one window size and one set of options."""

import pygame

from game.settings import Settings
from game.ui.art.cards import BACKS
from game.ui.art.sky import SKIES, sky
from game.ui.draw.plates import Colour
from game.ui.draw.text import Style

INK: Colour = (16, 19, 46)
CREAM: Colour = (255, 250, 239)
GOLD: Colour = (255, 194, 71)
CYAN: Colour = (127, 227, 236)
MINT: Colour = (124, 245, 184)
CORAL: Colour = (255, 168, 158)
TEAL: Colour = (10, 84, 94)
WOOD: Colour = (240, 211, 158)

_last_sky: dict[tuple[str, tuple[int, int]], pygame.Surface] = {}


class Theme:
    """Text always stands on a plate, so its contrast does not depend on the sky."""

    def __init__(self, size: tuple[int, int], settings: Settings) -> None:
        self.window = pygame.Rect((0, 0), size)
        self.settings = settings
        self.sky_name = settings.sky if settings.sky in SKIES else Settings().sky
        self.card_back = settings.card_back if settings.card_back in BACKS else BACKS[0]
        self.moves_freely = not settings.reduced_motion

        # Lengths are written for a 1280x800 window, either way up.
        self.unit = min(max(size) / 1280, min(size) / 800)
        scale = settings.text_size / 100
        growth = 23 * (scale - 1)  # Headings are large already, and grow only as much as body text does.
        self.small = Style(self.px(18 * scale))
        self.label = Style(self.px(18 * scale), bold=True)
        self.badge = Style(self.px(18 + 6 * (scale - 1)))  # On a pile, where the rank must lead.
        self.body = Style(self.px(23 * scale))
        self.strong = Style(self.px(23 * scale), bold=True)
        self.message = Style(self.px(23 + 13 * (scale - 1)))  # On the table, where the cards need the room.
        self.heading = Style(self.px(36 + growth), bold=True)
        self.huge = Style(self.px(62 + growth), bold=True)

        stark = settings.high_contrast
        self.plate: Colour = (0, 0, 0) if stark else (20, 24, 58)
        self.inset: Colour = (14, 14, 18) if stark else (30, 35, 78)
        self.raised: Colour = (22, 22, 30) if stark else (41, 48, 102)
        self.edge: Colour = (255, 255, 255) if stark else (74, 83, 150)
        self.text: Colour = (255, 255, 255) if stark else CREAM
        self.muted: Colour = (225, 225, 235) if stark else (184, 190, 230)
        self.faint: Colour = (130, 130, 140) if stark else (92, 100, 158)
        self.lit: Colour = (64, 64, 76) if stark else (62, 70, 138)

    def px(self, length: float) -> int:
        return int(length * self.unit + 0.5) or 1

    @property
    def portrait(self) -> bool:
        return self.window.height > self.window.width

    @property
    def sky(self) -> pygame.Surface:
        return self.sky_named(self.sky_name)

    def sky_named(self, name: str) -> pygame.Surface:
        """Only the last sky is kept, and it is freed before the next is made, to save memory."""
        if (key := (name, self.window.size)) not in _last_sky:
            _last_sky.clear()
            _last_sky[key] = sky(*key)
        return _last_sky[key]

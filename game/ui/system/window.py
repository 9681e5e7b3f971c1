"""The operating system's window: its size, its pixels and fullscreen."""

import os

import pygame

from game.ui.art.emblems import icon
from game.ui.input.actions import Point

SMALLEST = (500, 500)
_DECORATIONS = (16, 80)  # Room for a frame, a title bar and a task bar.
_USUAL_REFRESH_RATE = 60


def fit_to_desktop(size: tuple[int, int]) -> tuple[int, int]:
    """A remembered size may come from a larger screen than today's."""
    desktop = pygame.display.get_desktop_sizes()[0]
    width, height = (
        max(least, min(wanted, room - frame))
        for wanted, room, frame, least in zip(size, desktop, _DECORATIONS, SMALLEST, strict=True)
    )
    return width, height


class Window:
    def __init__(self, size: tuple[int, int], fullscreen: bool) -> None:
        if pygame.display.get_driver() == "x11":
            # X11 can show a surface from shared memory. OpenGL costs up to 100 MB and 7 ms a frame more.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.native = pygame.Window(
            "Box Kite", size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = SMALLEST
        self.fullscreen = False
        self._told_maximised = self._maximised_beneath = False
        self._maximised_size: tuple[int, int] | None = None
        self.minimised = False
        self.focused = True
        self.set_fullscreen(fullscreen)

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def refresh_rate(self) -> int:
        return max(pygame.display.get_desktop_refresh_rates()) or _USUAL_REFRESH_RATE

    def to_surface(self, point: Point) -> Point:
        """Pointer events count in window units, which are larger than pixels on a scaled display."""
        (width, height), (units_wide, units_high) = self.surface.get_size(), self.native.size
        return int(point[0] * width / units_wide), int(point[1] * height / units_high)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self._maximised_beneath = self.maximised
            if self.maximised:
                self._maximised_size = self.native.size
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.native.set_windowed()
            if self._maximised_beneath:
                self.native.maximize()
        self.fullscreen = fullscreen

    def set_icon(self) -> None:
        self.native.set_icon(icon(64))

    def notice(self, event: pygame.Event) -> None:
        """Keep up with what the desktop does to the window."""
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
        elif event.type == pygame.WINDOWSHOWN:
            self.minimised = False
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.minimised, self._told_maximised = False, event.type == pygame.WINDOWMAXIMIZED

    @property
    def maximised(self) -> bool:
        """SDL does not always say so again after fullscreen, but the size shows it."""
        return self._told_maximised or self.native.size == self._maximised_size

    @property
    def attended(self) -> bool:
        return self.focused and not self.minimised

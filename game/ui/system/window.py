"""The operating system's window: its pixels, its place, fullscreen and what the desktop does to it."""

import os
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from game.settings import Settings
from game.ui import timing
from game.ui.art.drawings import icon
from game.ui.input.actions import Point
from game.ui.system.screen_reader import ANY_TIME, BEFORE_SHOWING, ScreenReader
from game.ui.system.sdl import frame_corner, show_areas

TITLE = "Box Kite"
_SMALLEST = (500, 500)
_BORDER, _TITLE_BAR = 8, 40  # Allowances: no system says how thick its frame is until the window has opened.
_USUAL_REFRESH_RATE = 60


class Window:
    def __init__(self, area: pygame.Rect, maximised: bool, fullscreen: bool) -> None:
        self.opened_at, self.opened_maximised = area, maximised
        self._on_x11 = pygame.display.get_driver() == "x11"
        if self._on_x11:
            # X11 can show a surface from shared memory. OpenGL costs up to 100 MB and 7 ms a frame more.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            area = area.move(-_BORDER, -_TITLE_BAR)  # It places a new window by the corner of its frame.
        hidden = pygame.display.get_driver() in BEFORE_SHOWING
        self.native = pygame.Window(
            TITLE, area.size, area.topleft, resizable=True, allow_high_dpi=True, hidden=hidden
        )
        self.reader = ScreenReader()
        if hidden:
            self.reader.attach(self.native)
            self.native.show()
        # A heavily scaled screen has less room than the usual least size.
        self.native.minimum_size = min(_SMALLEST[0], area.width), min(_SMALLEST[1], area.height)
        self.fullscreen = False
        self._told_maximised = self._maximised_beneath = False
        self._maximised_size: tuple[int, int] | None = None
        self.minimised = False
        self.focused = True
        if fullscreen:
            self.set_fullscreen(True)
            self._maximised_beneath = maximised
        elif maximised:
            self._maximise()

    @property
    def area(self) -> pygame.Rect:
        """Return the area that a new window must be given to open where this one is."""
        area = pygame.Rect(self.native.position, self.native.size)
        if self._on_x11:
            border, title_bar = frame_corner(self.native)
            area.move_ip(_BORDER - border, _TITLE_BAR - title_bar)
        return area

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def refresh_rate(self) -> int:
        return max(pygame.display.get_desktop_refresh_rates()) or _USUAL_REFRESH_RATE

    def show(self, changed: list[pygame.Rect] | None) -> None:
        """Put the surface on screen, or only the parts of it that have changed."""
        if changed is None:
            self.native.flip()
        elif areas := [*filter(None, map(self.surface.get_rect().clip, changed))]:
            show_areas(self.native, areas)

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
                self._maximise()
        self.fullscreen = fullscreen

    def _maximise(self) -> None:
        self.native.maximize()
        self._told_maximised = True  # On X11 no event follows.

    def set_icon(self) -> None:
        self.native.set_icon(icon(64))

    def attach_reader(self) -> None:
        """Attach the screen reader on the systems where that can wait until after the first frame."""
        if pygame.display.get_driver() in ANY_TIME:
            self.reader.attach(self.native)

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
        """After fullscreen SDL does not always report that the window is maximised, but its size shows it."""
        return self._told_maximised or self.native.size == self._maximised_size

    @property
    def attended(self) -> bool:
        return self.focused and not self.minimised


def opening_area(settings: Settings, size: tuple[int, int] | None, screens: Sequence[Rect]) -> Rect:
    """Put the window where it was left, fitted to the present screens. A given `size` is never cut."""
    remembered = max(settings.window_width, _SMALLEST[0]), max(settings.window_height, _SMALLEST[1])
    area = Rect((settings.window_left, settings.window_top), size or remembered)
    screen = max(screens, key=lambda screen: area.clip(screen).width * area.clip(screen).height)
    room = Rect(
        screen.left + _BORDER,
        screen.top + _TITLE_BAR,
        screen.width - 2 * _BORDER,
        screen.height - _TITLE_BAR - _BORDER,
    )
    was_here = area.colliderect(screen)
    if not size:
        area.size = min(area.width, room.width), min(area.height, room.height)
    if not was_here:
        area.center = room.center
    area.clamp_ip(room)
    area.topleft = max(area.left, room.left), max(area.top, room.top)
    return area


class PlacementMemory:
    """A size is stored only once it has lasted, since the news of maximising can come after the size."""

    def __init__(self, window: Window, remember: Callable[..., None]) -> None:
        self._window, self._remember = window, remember
        self._area, self._maximised = window.opened_at, window.opened_maximised
        self._age = 0.0

    def update(self, elapsed: float) -> None:
        window = self._window
        area = self._area if window.maximised else window.area
        if window.fullscreen or window.minimised or (area, window.maximised) == (self._area, self._maximised):
            self._age = 0.0
            return
        self._age += elapsed
        if self._age < timing.LASTING_SIZE:
            return
        if area.size != self._area.size:  # Only a size that the player dragged it to is remembered.
            self._remember(window_width=area.width, window_height=area.height)
        self._remember(window_left=area.left, window_top=area.top, window_maximised=window.maximised)
        self._area, self._maximised, self._age = area, window.maximised, 0.0

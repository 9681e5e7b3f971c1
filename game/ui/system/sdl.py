"""What SDL is told before it starts, and what pygame has no way to ask it."""

import ctypes
import os
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, takewhile

import pygame

_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",  # Without it Wayland keeps the screen on, whatever it is told later.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # Steam's would cover the game's own keypad.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}


def start_video() -> None:
    """A hint that the player has set in the environment stands."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    if os.environ.get("WAYLAND_DISPLAY"):
        # SDL would try X11 first, whose picture a scaled desktop stretches.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    pygame.display.init()  # Not pygame.init(), which spends a tenth of a second on what can wait.


@cache
def library() -> ctypes.CDLL:
    """Return the SDL that pygame loaded. Windows finds it by name, and other systems through pygame."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def usable_screens() -> list[pygame.Rect]:
    """Return each screen less its task bar, the main one first, in the units of a window's size and place.

    pygame gives only whole screens, and on Windows it gives them in pixels, whatever the scaling.
    """
    screens, bounds = [], (ctypes.c_int * 4)()
    for index in range(pygame.display.get_num_displays()):
        library().SDL_GetDisplayUsableBounds(index, bounds)
        screens.append(pygame.Rect(*bounds))
    return screens


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    find = library().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return ctypes.c_void_p(find(window.id))


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """Put parts of the window's surface on screen. pygame can only show the whole of it."""
    edges = [edge for area in areas for edge in area]
    library().SDL_UpdateWindowSurfaceRects(_handle(window), (ctypes.c_int * len(edges))(*edges), len(areas))


def frame_corner(window: pygame.Window) -> tuple[int, int]:
    """Return the width of the window's left border, and the height of its title bar."""
    top, left = ctypes.c_int(), ctypes.c_int()
    library().SDL_GetWindowBordersSize(_handle(window), ctypes.byref(top), ctypes.byref(left), None, None)
    return left.value, top.value


def system_locales() -> Iterator[str]:
    """Yield names such as `pt_BR`, best first. pygame has this too, but in a module that imports slowly."""
    sdl = library()
    sdl.SDL_GetPreferredLocales.restype = ctypes.POINTER(ctypes.c_char_p)
    if pairs := sdl.SDL_GetPreferredLocales():  # A language and a country each, and then nothing.
        languages = list(takewhile(bool, (pairs[index] for index in count(0, 2))))
        countries = [pairs[2 * index + 1] for index in range(len(languages))]
        sdl.SDL_free(pairs)
        yield from (b"_".join(filter(None, pair)).decode() for pair in zip(languages, countries, strict=True))

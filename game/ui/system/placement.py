"""Where the window opens, and remembering where the player leaves it."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.settings import Settings
from game.ui import timing
from game.ui.system.window import BORDER, SMALLEST, TITLE_BAR, Window


def opening_area(settings: Settings, size: tuple[int, int] | None, screens: Sequence[Rect]) -> Rect:
    """Where it was left, fitted to today's screens. A `size` that was asked for is kept whole."""
    remembered = max(settings.window_width, SMALLEST[0]), max(settings.window_height, SMALLEST[1])
    area = Rect((settings.window_left, settings.window_top), size or remembered)
    screen = max(screens, key=lambda screen: area.clip(screen).width * area.clip(screen).height)
    room = Rect(
        screen.left + BORDER,
        screen.top + TITLE_BAR,
        screen.width - 2 * BORDER,
        screen.height - TITLE_BAR - BORDER,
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
    """It keeps only what lasts, since news that the window is maximised can come after its new size."""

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
        if area.size != self._area.size:  # A size that was asked for, or made to fit, is for this run only.
            self._remember(window_width=area.width, window_height=area.height)
        self._remember(window_left=area.left, window_top=area.top, window_maximised=window.maximised)
        self._area, self._maximised, self._age = area, window.maximised, 0.0

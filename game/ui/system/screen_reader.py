"""The line to the system's screen reader, through AccessKit. It lies idle until a reader is running."""

import re
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Thread
from typing import Any

import pygame

from game.words.language import _

_FIRST_WITH_ANNOUNCEMENTS = (45, 2)  # Older versions of Orca, the Linux screen reader, ignore announcements.
BEFORE_SHOWING = ("windows", "cocoa")  # Video drivers whose adapter must have the window while it is hidden.
ANY_TIME = ("x11", "wayland")
HAS_TEXT_VALUES = sys.platform in ("win32", "darwin")  # An AT-SPI value can only be a number.


def _ignores_announcements() -> bool:
    """Say whether an old Orca is running. Finding out takes a tenth of a second or more."""
    import subprocess  # It would add two milliseconds to every launch.

    with suppress(OSError, subprocess.SubprocessError):
        subprocess.run(["pgrep", "-x", "orca"], capture_output=True, timeout=5, check=True)
        answer = subprocess.run(["orca", "--version"], capture_output=True, timeout=5, check=False)
        if version := re.search(rb"(\d+)\.(\d*)", answer.stdout):
            return (int(version[1]), int(version[2] or 0)) < _FIRST_WITH_ANNOUNCEMENTS
    return False


class ScreenReader:
    def __init__(self) -> None:
        self.adapter: Any = None
        self.active = False
        self.arrivals = 0  # Each time that a reader starts, it needs the whole tree.
        # AccessKit's thread appends True and False as a reader comes and goes, and what the reader asks for.
        self.inbox: deque[Any] = deque()
        self.hears_only_focus = False  # This is True of a reader that ignores announcements.
        self._focused: bool | None = None

    def attach(self, window: pygame.Window) -> None:
        # The handlers run no Python code. AccessKit calls one with its lock held, and if the main thread got
        # a turn then and called the adapter, each would wait for the other.
        post = self.inbox.append
        arrived, left = partial(post, True), partial(post, False)
        with self._or_do_without():
            import accesskit

            if sys.platform == "win32":
                self.adapter = accesskit.windows.SubclassingAdapter(window.handle, arrived, post)
            elif sys.platform == "darwin":
                accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
                self.adapter = accesskit.macos.SubclassingAdapter.for_window(window.handle, arrived, post)
            else:
                self.adapter = accesskit.unix.Adapter(arrived, post, left)

    def detach(self) -> None:
        self.adapter, self.active = None, False
        self.inbox.clear()

    def take_requests(self) -> list[Any]:
        requests = []
        while self.inbox:
            if isinstance(news := self.inbox.popleft(), bool):
                self.active, self._focused = news, None
                self.arrivals += news
                if news and pygame.display.get_driver() in ANY_TIME:
                    Thread(target=self._ask_orca, daemon=True).start()
            else:
                requests.append(news)
        return requests

    def _ask_orca(self) -> None:
        if _ignores_announcements() != self.hears_only_focus:
            self.hears_only_focus = not self.hears_only_focus
            self.inbox.append(True)  # Start again, since it has missed what was said meanwhile.

    def send(self, update: Any) -> None:
        if self.active:
            with self._or_do_without():
                _raise(self.adapter.update_if_active(lambda: update))

    def follow_window(self, window: pygame.Window, focused: bool) -> None:
        """Tell the reader where the window is and whether it has the focus. Windows needs no telling."""
        if not self.active or sys.platform == "win32":
            return
        with self._or_do_without():
            if sys.platform != "darwin":
                from accesskit import Rect

                area = pygame.Rect(window.position, window.size)
                bounds = Rect(*area.topleft, *area.bottomright)
                self.adapter.set_root_window_bounds(bounds, bounds)
            if focused != self._focused:
                self._focused = focused
                if sys.platform == "darwin":
                    _raise(self.adapter.update_view_focus_state(focused))
                else:
                    self.adapter.update_window_focus_state(focused)

    @contextmanager
    def _or_do_without(self) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in AccessKit's Rust is not an Exception.
            self.detach()
            words = _("screen readers cannot be used: {reason}")
            print("boxkite:", words.format(reason=error), file=sys.stderr)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()

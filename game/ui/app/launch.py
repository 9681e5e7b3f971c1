"""Opens the window, and keeps an unexpected error from costing the player anything."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import Literal

# SDL and pygame read these as they load.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "boxkite")

import pygame

from game.play.session import Session
from game.storage.store import Store
from game.ui.app.loop import Loop
from game.ui.draw import text
from game.ui.shell.context import Context
from game.ui.shell.transitions import QUIT, Page, ToTable, ask, go

Start = Session | Literal["current"] | None
_HOPELESS = 0.5  # An error this many seconds after the last comes from the menu itself, and ends the program.


@contextmanager
def opened(
    start: Start = None, size: tuple[int, int] | None = None, fullscreen: bool = False
) -> Iterator[Loop]:
    """A loop that has drawn its first frame."""
    pygame.display.init()  # Not pygame.init(), which spends a tenth of a second on what can wait.
    pygame.font.init()
    context = Context(Store.open(), size, fullscreen)
    try:
        session = _session_for(start, context.store)
        loop = Loop(context, go(ToTable(session)) if session else go(Page.MENU))
        loop.frame(0)
        context.start_extras()
        yield loop
        if loop.running:
            loop.stage.follow(QUIT)
    finally:
        context.close()
        text.forget_fonts()
        pygame.quit()


def _session_for(start: Start, store: Store) -> Session | None:
    if start == "current":
        return store.current()
    return store.daily(start.day) if start and start.day else start


def open_window(start: Start, size: tuple[int, int] | None, fullscreen: bool) -> int:
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("there is no display")  # SDL would play on, unseen.
        with opened(start, size, fullscreen) as loop:
            return _run(loop)
    except pygame.error as error:
        print(f"boxkite: cannot open a window: {error}", file=sys.stderr)
        return 1


def _run(loop: Loop) -> int:
    failed_at = -inf
    while True:
        try:
            loop.run(loop.context.window.refresh_rate)
        except KeyboardInterrupt:
            pass
        except Exception as error:
            _recover(loop, error)
            if time.monotonic() - failed_at < _HOPELESS:
                return 1
            failed_at = time.monotonic()
            continue
        return 0


def _recover(loop: Loop, error: Exception) -> None:
    """Every move is saved as it is made, so going back to the menu loses nothing."""
    from game.storage.error_log import log_error

    store = loop.context.store
    report = "Your game is saved. " * store.saving + log_error(store.folder, error)
    print(f"boxkite: something went wrong. {report}", file=sys.stderr)
    loop.stage.scenes.clear()
    loop.stage.follow(go(Page.MENU))
    loop.stage.follow(ask("Something went wrong", report))

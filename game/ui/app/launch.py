"""Opens the window, and keeps an unexpected error from costing the player anything."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import Literal

from game.ui.system.loading import loading_quickly

with loading_quickly():
    import pygame

    from game.play.session import Session
    from game.storage.store import Store
    from game.ui.app.loop import Loop
    from game.ui.draw import text
    from game.ui.shell.context import Context
    from game.ui.shell.transitions import Page, ToTable, ask, go
    from game.ui.system.hang_up import quitting_on_hang_up
    from game.ui.system.sdl import start_video
    from game.words.language import _

Start = Session | Literal["current"] | None
_HOPELESS = 0.5  # An error this many seconds after the last comes from the menu itself, and ends the program.


@contextmanager
def opened(
    start: Start = None, size: tuple[int, int] | None = None, fullscreen: bool = False
) -> Iterator[Loop]:
    """Open the window, and yield a loop that has drawn its first frame."""
    start_video()
    pygame.font.init()
    context = Context(Store.open(), size, fullscreen)
    try:
        session = _session_for(start, context.store)
        loop = Loop(context, go(ToTable(session)) if session else go(Page.MENU))
        loop.frame(0)
        context.start_extras()
        context.window.attach_reader()
        yield loop
        loop.close()
    finally:
        context.window.reader.detach()
        context.close()
        text.forget_fonts()
        pygame.quit()


def _session_for(start: Start, store: Store) -> Session | None:
    if start == "current":
        return store.current()
    return store.daily(start.day, start.deal.depth) if start and start.day else start


def open_window(start: Start, size: tuple[int, int] | None, fullscreen: bool) -> int:
    try:
        start_video()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error(_("there is no display"))  # SDL would play on, unseen.
        with quitting_on_hang_up(), opened(start, size, fullscreen) as loop:
            return _run(loop)
    except pygame.error as error:
        print("boxkite:", _("cannot open a window: {reason}").format(reason=error), file=sys.stderr)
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
    from game.words.failures import error_report

    store = loop.context.store
    report = error_report(log_error(store.folder, error), store.saving)
    print("boxkite:", _("something went wrong. {report}").format(report=report), file=sys.stderr)
    loop.stage.clear()
    loop.stage.follow(go(Page.MENU))
    loop.stage.follow(ask(_("Something went wrong"), report))

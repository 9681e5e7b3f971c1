"""A closed terminal, or a request to end, quits the game as closing its window does."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame


def _ask_to_quit(*_signal: object) -> None:
    with suppress(pygame.error):  # A second hang-up can come when the window has gone.
        pygame.event.post(pygame.Event(pygame.QUIT))


if sys.platform == "win32":
    import ctypes
    from threading import Event

    _CTRL_C = 0

    @contextmanager
    def quitting_on_hang_up() -> Iterator[None]:
        """Windows calls the handler on a thread of its own, and ends the process as soon as it returns."""
        saved = Event()

        def handle(kind: int) -> bool:
            if kind == _CTRL_C:
                return False
            _ask_to_quit()
            return saved.wait()

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            saved.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)

else:

    @contextmanager
    def quitting_on_hang_up() -> Iterator[None]:
        """A signal that is being ignored, as under `nohup`, stays ignored."""
        heeded = [
            kind for kind in (signal.SIGHUP, signal.SIGTERM) if signal.getsignal(kind) != signal.SIG_IGN
        ]
        before = {kind: signal.signal(kind, _ask_to_quit) for kind in heeded}
        try:
            yield
        finally:
            for kind, handler in before.items():
                signal.signal(kind, handler)

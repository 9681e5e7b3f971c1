"""Loading pygame and the window's code, which is most of the launch."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# pygame carries on without these if they cannot be imported. They bring in dataclasses, inspect and ast.
_UNUSED = ("pygame._debug", "pygame.system")


@contextmanager
def loading_quickly() -> Iterator[None]:
    """What is imported lasts as long as the program, so the garbage collector need never look at it."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "boxkite")  # pygame would use the script's name.
    skipped = [name for name in _UNUSED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(skipped))  # type: ignore[arg-type]  # None makes an import fail.
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        for name in skipped:
            del sys.modules[name]

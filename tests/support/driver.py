"""Drives the real loop with SDL events, on a clock of its own, for tests, captures and benchmarks."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unicodedata import normalize
from unittest.mock import patch

import pygame

from game.ui import timing
from game.ui.app.launch import Start, opened
from game.ui.app.loop import Loop
from game.ui.input.actions import Point
from tests.support.virtual_pad import VirtualPad

FRAME = 1 / 60
HEADLESS = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
}


class Driver:
    def __init__(self, loop: Loop) -> None:
        self.loop, self.context = loop, loop.context
        self.after_frame: Callable[[bool], None] | None = None  # Told whether the frame was drawn.
        self.events = 0
        self._pad: VirtualPad | None = None

    @property
    def scene(self) -> Any:
        return self.loop.stage.top

    @property
    def page(self) -> str:
        """The top scene's name: `table`, say."""
        return type(self.scene).__module__.rpartition(".")[2]

    def frame(self, elapsed: float = FRAME) -> bool:
        drew = self.loop.frame(elapsed)
        if self.after_frame:
            self.after_frame(drew)
        return drew

    def wait(self, seconds: float, frame: float = timing.LONGEST_CATCH_UP) -> None:
        """In long frames by default, since drawing is most of what a frame costs."""
        for _ in range(int(seconds / frame)):
            self.frame(frame)
        self.frame(seconds % frame)

    def until(self, done: Callable[[], object], patience: float = 30) -> None:
        """For what takes real time: the analysis process."""
        give_up = time.monotonic() + patience
        while not done():
            if time.monotonic() > give_up:
                raise TimeoutError(f"still waiting, on the {self.page} scene")
            self.frame()
            time.sleep(0.002)

    def post(self, kind: int, **attributes: Any) -> None:
        self.events += 1
        pygame.event.post(pygame.Event(kind, attributes))

    def key_event(self, name: str, down: bool, mod: int = 0) -> None:
        key = pygame.key.key_code(name)
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, key=key, scancode=key % 512, mod=mod, unicode="")

    def key(self, *names: str, mod: int = 0) -> None:
        for name in names:
            self.key_event(name, True, mod)
            self.key_event(name, False, mod)
            self.frame()

    def type(self, text: str) -> None:
        for character in text:
            key = normalize("NFKC", character).lower()
            self.key_event(key, True)
            self.post(pygame.TEXTINPUT, text=character)
            self.key_event(key, False)
        self.frame()

    def hover(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))
        self.frame()

    def mouse_event(self, at: Point, down: bool, button: int = pygame.BUTTON_LEFT) -> None:
        self.post(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=at, button=button)

    def click(self, at: Point, times: int = 1, button: int = pygame.BUTTON_LEFT) -> None:
        """It first lets enough time pass not to count as part of the click before."""
        self.context.devices.advance(timing.LONGEST_MULTI_CLICK)
        for _ in range(times):
            self.mouse_event(at, True, button)
            self.mouse_event(at, False, button)
            self.frame()

    def drag(self, start: Point, end: Point) -> None:
        self.context.devices.advance(timing.LONGEST_MULTI_CLICK)
        self.mouse_event(start, True)
        self.hover(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2))
        self.hover(end)
        self.mouse_event(end, False)
        self.frame()

    def scroll(self, distance: float, notches: int | None = None) -> None:
        """Upwards. `notches` is how many whole ones SDL would have added up by now."""
        notches = int(distance) if notches is None else notches
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=distance)
        self.frame()

    @property
    def pad(self) -> VirtualPad:
        """It is plugged in when first used."""
        if not self._pad:
            self._pad = VirtualPad()
            self.frame()
        return self._pad

    def unplug(self) -> None:
        self.pad.unplug()
        self._pad = None
        self.frame()

    def button(self, *codes: str) -> None:
        for code in codes:
            for down in (True, False):
                self.pad.set(code, down)
                self.frame(FRAME * down)

    def flick(self, stick: str, x: float, y: float) -> None:
        for tilt in ((x, y), (0, 0)):
            self.pad.tilt(stick, *tilt)
            self.frame()

    def resize(self, size: tuple[int, int]) -> None:
        self.context.window.native.size = size
        self.frame()

    def focus(self, focused: bool) -> None:
        self.post(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST)
        self.frame()

    def picture(self) -> pygame.Surface:
        return self.context.window.surface.copy()


@contextmanager
def scratch_game(
    start: Start = None, size: tuple[int, int] = (1280, 800), prepare: Callable[[Path], None] | None = None
) -> Iterator[Driver]:
    """The game on a data folder of its own, with no screen unless SDL_VIDEODRIVER asks for one."""
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, HEADLESS | dict(os.environ), BOXKITE_HOME=home, LANGUAGE="en"),
    ):
        if prepare:
            prepare(Path(home))
        with opened(start, size) as loop:
            yield Driver(loop)

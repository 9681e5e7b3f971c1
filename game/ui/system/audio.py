"""Sound effects and the ambient loop. Without an audio device every call does nothing."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

import pygame

from game.resources import ASSETS

SOUNDS = ASSETS / "sounds"
RATE = 32_000  # The files' own rate, so that the mixer never resamples.
FOUNDATION_STEPS = 12
TAKES = {"pick": 3, "place": 3, "flip": 3}  # The commonest sounds vary, as real cards do.

_BUFFER = 1024  # The mixer's idle cost goes by how often it wakes to fill this.
_CHANNELS = 12
_SAME_MOMENT = 0.03  # Seconds. Copies of a sound started closer than this would only add up to a bang.


class Audio:
    def __init__(self) -> None:
        self._effects_volume = self._ambience_volume = 1.0
        self._awake = True
        self._may_open = self._open = self._looping = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._plays: Counter[str] = Counter()
        self._last_played: dict[str, float] = {}

    def start(self) -> None:
        """Allow the device to be opened. A muted game leaves it alone until a volume is raised."""
        self._may_open = not self._open
        self._apply()

    def play(self, name: str, step: int = 0) -> None:
        """Play an effect. `step` is how far up its scale "foundation" sounds."""
        now = monotonic()
        if not (self._open and self._effects_volume) or now - self._last_played.get(name, -1) < _SAME_MOMENT:
            return
        self._last_played[name] = now
        self._plays[name] += 1
        if name == "foundation":
            name += f"-{min(max(step, 0), FOUNDATION_STEPS - 1)}"
        elif name in TAKES:
            name += f"-{self._plays[name] % TAKES[name]}"
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(SOUNDS / f"{name}.flac")
        self._sounds[name].set_volume(self._effects_volume)
        pygame.mixer.find_channel(force=True).play(self._sounds[name])

    def set_volumes(self, effects: float, ambience: float) -> None:
        """Both run from 0 to 1, and apply to what is already sounding."""
        self._effects_volume, self._ambience_volume = effects, ambience
        self._apply()

    def set_awake(self, awake: bool) -> None:
        """The ambience pauses while the window is not in use."""
        if awake != self._awake:
            self._awake = awake
            self._apply()

    def close(self) -> None:
        if self._open:
            self._sounds.clear()
            pygame.mixer.quit()
        self._may_open = self._open = self._looping = False

    def _apply(self) -> None:
        if self._may_open and (self._effects_volume or self._ambience_volume):
            self._may_open = False
            with suppress(pygame.error), _alsa_hushed():
                pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
                self._open = True
        if not self._open:
            return
        for sound in self._sounds.values():
            sound.set_volume(self._effects_volume)
        music = pygame.mixer.music
        music.set_volume(self._ambience_volume)
        if not (self._awake and self._ambience_volume):
            music.pause()
        elif self._looping:
            music.unpause()
        else:
            # Streamed, so it takes no memory; FLAC loops exactly and is far cheaper to decode than Vorbis.
            music.load(SOUNDS / "ambience.flac")
            music.play(loops=-1, fade_ms=2000)
            self._looping = True


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """ALSA reports a missing device straight to file descriptor 2, past `sys.stderr`."""
    if sys.platform != "linux":
        yield
        return
    stderr, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(nowhere)

"""Sound effects, music and the wind. Without an audio device every call does nothing."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import pygame

from game.resources import ASSETS

SOUNDS = ASSETS / "sounds"
RATE = 32_000  # The files' own rate, so that the mixer never resamples.
STEPS = {"foundation": 12, "streak": 4, "bonus": 4, "star": 3}  # These rise in pitch.
TAKES = {"pick": 3, "place": 3, "flip": 3}  # The commonest sounds vary, as real cards do.

# Twice this buffer would save about a third of the music's cost, but make every effect later.
_FADE_OUT, _FADE_IN = 500, 900  # Milliseconds.
_BUFFER = 1024
_CHANNELS = 16
_SAME_MOMENT = 0.03  # Seconds. Copies of a sound started closer than this would only add up to a bang.
_LONGEST_KEPT = 1.0  # Seconds. Longer effects are rare, and are read afresh to save memory.
_FAR_EAR = 0.4  # What is left of a sound at the table's other edge.
_CLOSE_AFTER = 5.0  # Seconds muted or out of use. Even a silent mixer keeps waking.


class Track(NamedTuple):
    path: Path
    seconds: int  # The mixer cannot say how long a stream is.


PIECES = {
    name: Track(ASSETS / "music" / f"{name}.ogg", seconds)
    for name, seconds in (("title", 60), ("table", 160), ("timed", 90))
}
WIND = Track(ASSETS / "sounds" / "ambience.flac", 48)  # FLAC is far cheaper to decode than Vorbis.


class _Stream:
    """The mixer streams one track at a time, and this fades from one to the next."""

    def __init__(self) -> None:
        self._track: Track | None = None  # This is the last track that was started.
        self._place = 0.0  # Seconds into it at which it started or, once told to stop, stopped.
        self._playing = False  # This is False during a fade-out.

    def follow(self, wanted: Track | None, volume: float) -> None:
        """Take the next step towards playing `wanted`. A track that was only interrupted carries on.

        Loading during a fade would wait for the fade to end, so a change takes a later call to complete.
        """
        music = pygame.mixer.music
        if self._playing and self._track and wanted != self._track:
            self._place = (self._place + music.get_pos() / 1000) % self._track.seconds
            self._playing = False
            music.fadeout(_FADE_OUT)
        elif self._playing:
            music.set_volume(volume)
        elif wanted and not music.get_busy():
            if wanted != self._track:
                self._track, self._place = wanted, 0.0
            music.load(wanted.path)
            music.set_volume(volume)
            music.play(loops=-1, start=self._place, fade_ms=_FADE_IN)
            self._playing = True


class Audio:
    def __init__(self) -> None:
        self._effects_volume = self._ambience_volume = self._music_volume = 1.0
        self._piece: Track | None = None
        self._stream = _Stream()
        self._awake = True
        self._started = self._open = self._missing = False
        self._last_needed = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._plays: Counter[str] = Counter()
        self._last_played: dict[str, float] = {}

    def start(self) -> None:
        """Allow the device to be opened. A muted game leaves it alone until a volume is raised."""
        self._started = True
        self.update()

    def play(self, name: str, step: int = 0, pan: float = 0.0) -> None:
        """Play an effect, `step` up its scale if it has one. `pan` runs from -1, the left, to 1."""
        now = monotonic()
        if not self._effects_volume or now - self._last_played.get(name, -1) < _SAME_MOMENT:
            return
        self._open_device()
        if not self._open:
            return
        self._last_played[name] = self._last_needed = now
        self._plays[name] += 1
        if name in STEPS:
            name += f"-{min(max(step, 0), STEPS[name] - 1)}"
        elif name in TAKES:
            name += f"-{self._plays[name] % TAKES[name]}"
        sound = self._sounds.get(name) or pygame.mixer.Sound(SOUNDS / f"{name}.flac")
        if sound.get_length() <= _LONGEST_KEPT:
            self._sounds[name] = sound
        sound.set_volume(self._effects_volume)
        channel = pygame.mixer.find_channel(force=True)
        channel.play(sound)
        left, right = (min(max(1 + side * pan * (1 - _FAR_EAR), _FAR_EAR), 1) for side in (-1, 1))
        channel.set_volume(left, right)  # This must come after playing, which resets it.

    def set_music(self, name: str | None) -> None:
        """Fade to "title", "table" or "timed". The wind blows when there is no piece or it is turned off."""
        self._piece = PIECES[name] if name else None
        self.update()

    def set_volumes(self, effects: float, ambience: float, music: float = 0.0) -> None:
        """Each volume is from 0 to 1, and applies to what is already sounding too."""
        self._effects_volume, self._ambience_volume, self._music_volume = effects, ambience, music
        if self._open:
            for channel in map(pygame.mixer.Channel, range(_CHANNELS)):
                if sound := channel.get_sound():
                    sound.set_volume(effects)
        self.update()

    def set_awake(self, awake: bool) -> None:
        """Music and wind rest while the window is not in use."""
        if awake != self._awake:
            self._awake, self._missing = awake, False
            self.update()

    def update(self) -> None:
        """Call on every pass of the loop: it completes a change of music, and closes a device left idle."""
        track, volume = self._wanted()
        # The device stays open while the window is in use, so the first card after a think sounds on time.
        needed = track or (self._awake and self._effects_volume)
        if needed:
            self._open_device()
        if not self._open:
            return
        self._stream.follow(track, volume)
        if needed:
            self._last_needed = monotonic()
        elif monotonic() - self._last_needed > _CLOSE_AFTER:
            self._close_device()

    def close(self) -> None:
        self._started = False
        if self._open:
            self._close_device()

    def _wanted(self) -> tuple[Track | None, float]:
        for track, volume in ((self._piece, self._music_volume), (WIND, self._ambience_volume)):
            if self._awake and track and volume:
                return track, volume
        return None, 0.0

    def _open_device(self) -> None:
        if self._started and not (self._open or self._missing):
            with suppress(pygame.error), _alsa_hushed():
                pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
                self._open = True
            self._missing = not self._open  # Looking is slow, so the next try waits for the player's return.

    def _close_device(self) -> None:
        self._sounds.clear()
        pygame.mixer.quit()
        self._open = False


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

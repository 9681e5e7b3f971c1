"""The mixer's one stream, which plays a piece of music or the wind."""

from pathlib import Path
from typing import NamedTuple

import pygame

from game.resources import ASSETS


class Track(NamedTuple):
    path: Path
    seconds: int  # The mixer cannot say how long a stream is.


PIECES = {
    name: Track(ASSETS / "music" / f"{name}.ogg", seconds)
    for name, seconds in (("title", 60), ("table", 160), ("timed", 90))
}
WIND = Track(ASSETS / "sounds" / "ambience.flac", 48)  # FLAC is far cheaper to decode than Vorbis.

_FADE_OUT, _FADE_IN = 500, 900  # Milliseconds.


class Stream:
    def __init__(self) -> None:
        self._track: Track | None = None  # The last one started.
        self._place = 0.0  # Seconds into it at which it started or, once told to stop, stopped.
        self._playing = False  # And not fading out.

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

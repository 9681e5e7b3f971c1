"""Plays a score into a stereo loop. Whatever rings past the end sounds at the start, so there is no seam."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from game.ui.system.audio import RATE
from tools.make_sounds.instruments import Instrument, bass, drum, pad
from tools.make_sounds.notation import Note, Part, Score, held_notes, notes
from tools.make_sounds.synthesis import Wave, layered, rustle

_DRY = (bass, drum)  # They would only boom in the room.
# Vorbis leaves a faint tick where a file joins. This many seconds in, a score's first shaker stroke hides it.
_JOIN = 0.02


def perform(score: Score, seconds: int) -> Wave:
    """The tempo is whatever fills that many seconds."""
    length = seconds * RATE
    beat = seconds / score.beats / sum(len(section.chords.split()) for section in score.sections)
    band, dry = np.zeros((2, length)), np.zeros((2, length))
    touch = np.random.RandomState(1)
    for part, note in _played(score):
        # A player leans on the beat, and is never quite even or quite on time.
        accent = 1 if note.start % score.beats == 0 else 0.88 if note.start % 1 == 0 else 0.76
        wave = _sound(part.instrument, note.hertz, note.length * beat)
        wave = wave * (part.level * accent * touch.uniform(0.9, 1))
        start = round((note.start * beat + touch.uniform(0, 0.008)) * RATE)
        _add(dry if part.instrument in _DRY else band, wave, start, part.pan)
    echo = _reverberation(band)
    mix = band + dry + echo * float(score.room * band.std() / echo.std())
    mix *= 10 ** (score.loudness / 20) / mix.std()
    return np.roll(mix.T, -round(_JOIN * RATE), axis=0)


def _played(score: Score) -> Iterator[tuple[Part, Note]]:
    start = 0
    for chords, level, parts in score.sections:
        lines = [(part, list(notes(part.line, chords, score.beats))) for part in parts]
        for number, pan in ((1, -0.5), (2, 0.5), (3, 0)):
            lines.append((Part(pad, level, pan, ""), held_notes(chords, score.beats, number)))
        for part, line in lines:
            yield from ((part, note._replace(start=start + note.start)) for note in line)
        start += score.beats * len(chords.split())


@cache
def _sound(instrument: Instrument, hertz: float, seconds: float) -> Wave:
    return instrument(hertz, seconds)


def _add(loop: Wave, wave: Wave, start: int, pan: float) -> None:
    fits, wraps = np.split(wave, [loop.shape[1] - start])
    for side, gain in zip(loop, np.sqrt([1 - pan, 1 + pan]), strict=True):
        side[start : start + len(fits)] += gain * fits
        side[: len(wraps)] += gain * wraps


def _reverberation(loop: Wave) -> Wave:
    """Each side has a room of its own, in which the treble dies first. The transform wraps the tail round."""
    length, sides = loop.shape[1], []
    for seed, side in enumerate(loop):
        low, high = rustle(2.6, 0.03, 220, 1500, 80 + seed), rustle(1.3, 0.02, 1500, 5000, 90 + seed)
        room = layered((0.02, 1, low), (0.02, 1, high))
        sides.append(np.fft.irfft(np.fft.rfft(side) * np.fft.rfft(room, length), length))
    return np.array(sides)

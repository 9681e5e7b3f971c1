"""How the music is written down.

A line is bars between `|`, and repeats until its section is full. A note is `WHAT:BEATS`, or one beat long
without the colon. WHAT is a pitch (`F#5`), a rest (`-`), a drum stroke (`x`) or a voice of the chord of the
moment: 0 is its bass, 1 to 3 are the voices above, and 4 to 6 are those an octave higher.
A section has a chord for each bar. Two joined by a comma share the bar.
"""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from tools.make_sounds.instruments import Instrument

# The upper voices all lie between G3 and G4, so at a change of chord each stays or moves to a near note.
CHORDS = {
    "D": "D3 A3 D4 F#4",
    "D/F#": "F#2 A3 D4 F#4",
    "D/A": "A2 A3 D4 F#4",
    "Em7": "E2 B3 D4 G4",
    "Em9": "E2 G3 D4 F#4",
    "F#m7": "F#2 A3 C#4 E4",
    "G": "G2 B3 D4 G4",
    "G6": "G2 B3 D4 E4",
    "Gmaj7": "G2 B3 D4 F#4",
    "A": "A2 A3 C#4 E4",
    "A7": "A2 G3 C#4 E4",
    "Asus": "A2 A3 D4 E4",
    "A/C#": "C#3 A3 C#4 E4",
    "Bm": "B2 B3 D4 F#4",
    "Bm7": "B2 A3 D4 F#4",
}
_SEMITONES = {
    "C#": 1,
    "D": 2,
    "E": 4,
    "F#": 6,
    "G": 7,
    "A": 9,
    "B": 11,
}  # Only what D major and B minor have.


class Part(NamedTuple):
    instrument: Instrument
    level: float
    pan: float
    line: str


class Section(NamedTuple):
    chords: str
    pad: float  # The level at which the chords are held behind the parts.
    parts: tuple[Part, ...]


class Score(NamedTuple):
    beats: int  # In a bar.
    loudness: float  # RMS, in decibels below full scale.
    room: float  # The level of the reverberation beside that of the band.
    sections: tuple[Section, ...]


class Note(NamedTuple):
    start: float  # In beats, as is the length.
    length: float
    hertz: float


def frequency(name: str) -> float:
    return 440 * 2 ** (int(name[-1]) - 4 + (_SEMITONES[name[:-1]] - 9) / 12)


def voice(chord: str, number: int) -> float:
    return 2 * voice(chord, number - 3) if number > 3 else frequency(CHORDS[chord].split()[number])


def notes(line: str, chords: str, beats: int) -> Iterator[Note]:
    for number, (harmony, bar) in enumerate(zip(chords.split(), cycle(line.split("|")))):
        shared, beat = harmony.split(","), 0.0
        for written in bar.split():
            what, _, count = written.partition(":")
            start, length = number * beats + beat, float(count or 1)
            if what.isdigit():
                yield Note(start, length, voice(shared[int(beat / beats * len(shared))], int(what)))
            elif what != "-":
                yield Note(start, length, 0 if what == "x" else frequency(what))
            beat += length
        if beat != beats:
            raise ValueError(f"{beat:g} beats in a bar of {beats}: {bar}")


def held_notes(chords: str, beats: int, number: int) -> list[Note]:
    """Follow one voice through the chords. It is tied over when it keeps its note within a bar."""
    held: list[Note] = []
    for bar, harmony in enumerate(chords.split()):
        pitches = list(dict.fromkeys(voice(chord, number) for chord in harmony.split(",")))
        length = beats / len(pitches)
        held += (Note(bar * beats + i * length, length, hertz) for i, hertz in enumerate(pitches))
    return held

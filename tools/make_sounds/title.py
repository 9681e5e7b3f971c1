"""The title theme: a waltz in D, A A' B A' and a coda. Its motif climbs a chord as the bass walks down."""

from tools.make_sounds.instruments import bass, brush, chime, flute, harp, kalimba, shaker, vibraphone
from tools.make_sounds.notation import Part, Score, Section

_OPENING = "A4 D5:1.5 F#5:.5 | A5:2 E5 | F#5:1.5 E5:.5 D5"
_QUESTION = f"{_OPENING} | A4:3 | B4 D5:1.5 G5:.5 | F#5:2 D5 | E5:1.5 D5:.5 B4 | E5:3"
_ANSWER = f"{_OPENING} | C#5:2 A4 | B4 G5:1.5 A5:.5 | B5:2 G5 | F#5:1.5 E5:.5 C#5 | D5:3"
_ANSWER_CHORDS = "D A/C# Bm7 F#m7 G Em7 A7 D"
# The motif upside down, and then climbing a step in each bar.
_MIDDLE = """B5 F#5:1.5 D5:.5 | C#5:2 E5 | G5 D5:1.5 B4:.5 | A4:2 D5 |
    D5 G5:1.5 F#5:.5 | E5 A5:1.5 G5:.5 | F#5 B5:1.5 A5:.5 | A5:2 -"""
_COUNTER = "F#4:3 | E4:2 A4 | B4:3 | A4:2 F#4 | G4:2 B4 | D5:2 B4 | A4:2 G4 | F#4:2 -"

_BASS = Part(bass, 0.4, 0, "0:3")
_RIPPLE = Part(harp, 0.5, -0.4, "1:.5 2:.5 3:.5 4:.5 3:.5 2:.5")
_WALTZ = (Part(harp, 0.4, -0.4, "- 1 2"), Part(harp, 0.4, -0.2, "- 3 3"))
_SHAKER = Part(shaker, 0.25, 0.5, "- x:.5 x:.5 x")
_BRUSH = Part(brush, 0.3, -0.1, "x:3 | x:2 x")

SCORE = Score(
    beats=3,
    loudness=-24,
    room=0.45,
    sections=(
        Section(
            "D A/C# Bm7 D/A Gmaj7 D/F# Em7 A",
            0.1,
            (Part(kalimba, 0.8, 0.15, _QUESTION), *_WALTZ, _BASS, _SHAKER._replace(line="x:3")),
        ),
        Section(_ANSWER_CHORDS, 0.11, (Part(kalimba, 0.8, 0.15, _ANSWER), _RIPPLE, _BASS, _SHAKER)),
        Section(
            "Bm F#m7 G D/F# Em7 F#m7 Gmaj7 A",
            0.13,
            (Part(flute, 0.38, 0.2, _MIDDLE), *_WALTZ, _BASS, _SHAKER),
        ),
        Section(
            _ANSWER_CHORDS,
            0.11,
            (
                Part(vibraphone, 0.85, 0.2, _ANSWER),
                Part(flute, 0.2, 0.45, _COUNTER),
                _RIPPLE,
                _BASS,
                _SHAKER,
                _BRUSH,
            ),
        ),
        Section(
            "Gmaj7 D/F# Em7 A7",
            0.11,
            (Part(chime, 0.45, 0.35, "B4 D5:1.5 F#5:.5 | A5:3 | G4 B4:1.5 D5:.5 | E5:3"), _RIPPLE, _BASS),
        ),
    ),
)

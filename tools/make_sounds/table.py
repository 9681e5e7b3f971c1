"""The table's piece: slow, in D, A A' B C A' between a prelude and a coda. Its motif lifts and settles."""

from tools.make_sounds.instruments import bass, chime, dulcimer, flute, harp, kalimba, shaker, vibraphone
from tools.make_sounds.notation import Part, Score, Section

_MOTIF = "F#5:1.5 A5:.5 E5:2"
_QUESTION = f"""{_MOTIF} | - C#5 A4:2 | D5:1.5 F#5:.5 B4:2 | A4:3 - |
    G4 B4 E5:1.5 D5:.5 | F#5:2 D5:2 | E5:1.5 D5:.5 B4:2 | D5:2 C#5:2"""
_ANSWER = f"""{_MOTIF} | - C#5 E5 A5 | B5:1.5 A5:.5 F#5:2 | D5:3 - |
    G5:1.5 F#5:.5 E5 B4 | A4 D5 E5:1.5 B4:.5 | D5:2 E5 C#5 | D5:3 -"""
_ANSWER_CHORDS = "D F#m7 Gmaj7 Bm7 Em7 D/F#,G6 Asus,A7 D"
# In B minor, where the motif keeps its rhythm but goes on rising.
_MIDDLE = """B4:3 C#5 | D5:2 F#5:2 | E5:3 D5 | C#5:3 - |
    B4:1.5 D5:.5 F#5:2 | C#5:1.5 E5:.5 A5:2 | F#5:2 E5 B4 | D5:2 C#5 -"""
# The motif at half speed, with room to think.
_STILL = "F#5:3 A5 | E5:4 | -:4 | -:2 B4:2 | D5:3 F#5 | C#5:4 | -:2 B4:2 | A4:4"
_COUNTER = "A4:4 | A4:2 C#5:2 | D5:4 | B4:2 A4 - | B4:2 G4:2 | F#4:2 G4:2 | A4:2 G4:2 | F#4:3 -"

_BASS = Part(bass, 0.3, 0, "0:4")
_MOVING_BASS = Part(bass, 0.27, 0, "0:2 0:2")
_SLOW = Part(harp, 0.42, -0.4, "1 2 3 2 | 1 3 4:2")
_FLOWING = Part(harp, 0.38, -0.4, "1:.5 2:.5 3:.5 4:.5 - 3:.5 2:.5 | 1:.5 2:.5 3 2:.5 3:.5 1")
_DROPS = Part(kalimba, 0.3, -0.35, "1:1.5 3:1.5 2")
_SHAKER = Part(shaker, 0.11, 0.5, "- x - x:.5 x:.5")

SCORE = Score(
    beats=4,
    loudness=-27,
    room=0.55,
    sections=(
        Section("D Gmaj7 D/F# Asus", 0.11, (_SLOW, _BASS, _SHAKER._replace(line="x:2 x:2"))),
        Section(
            "D F#m7 Gmaj7 D/F# Em7 Bm7 G6 Asus,A",
            0.09,
            (Part(vibraphone, 0.55, 0.2, _QUESTION), _SLOW, _BASS),
        ),
        Section(_ANSWER_CHORDS, 0.09, (Part(vibraphone, 0.55, 0.2, _ANSWER), _FLOWING, _MOVING_BASS)),
        Section(
            "Bm Gmaj7 Em7 F#m7 Gmaj7 A Bm7,G6 Asus,A",
            0.1,
            (Part(flute, 0.24, 0.25, _MIDDLE), _DROPS, _MOVING_BASS, _SHAKER),
        ),
        Section(
            "Gmaj7 D/F# Em9 Bm7 Gmaj7 F#m7 Em7 Asus,A7",
            0.12,
            (Part(chime, 0.35, 0.35, _STILL), Part(harp, 0.38, -0.4, "-:4 | - 1 2 3"), _BASS),
        ),
        Section(
            _ANSWER_CHORDS,
            0.09,
            (
                Part(dulcimer, 0.6, 0.1, _ANSWER),
                Part(flute, 0.13, 0.45, _COUNTER),
                _FLOWING,
                _MOVING_BASS,
                _SHAKER,
            ),
        ),
        Section(
            "Gmaj7 D/F# Em9 Asus",
            0.11,
            (
                Part(vibraphone, 0.4, 0.2, "D5:1.5 F#5:.5 B4:2 | A4:4 | B4:1.5 D5:.5 G4:2 | A4:4"),
                _SLOW,
                _BASS,
            ),
        ),
    ),
)

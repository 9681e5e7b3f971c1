"""For timed play: in B minor, A A' B C A' between two vamps, on a rhythm of three, three and two."""

from tools.make_sounds.instruments import bass, brush, chime, drum, dulcimer, flute, harp, marimba, shaker
from tools.make_sounds.notation import Part, Score, Section

_MOTIF = "B4:.75 D5:.75 F#5 E5:.5 D5:.5 E5:.5"
_OPENING = f"""{_MOTIF} | F#5:1.5 B4:1.5 - | B4:.75 D5:.75 G5 F#5:.5 D5:.5 F#5:.5 | E5:1.5 A4:1.5 - |
    {_MOTIF}"""
_QUESTION = f"{_OPENING} | F#5:1.5 A5:1.5 F#5 | G5:.75 F#5:.75 E5 D5:.5 B4:.5 D5:.5 | C#5:3 -"
_ANSWER = f"{_OPENING} | B5:1.5 A5:1.5 F#5 | G5:.75 F#5:.75 E5:.5 E5:.75 C#5:.75 A4:.5 | B4:3 -"
_ANSWER_CHORDS = "Bm Bm7 G A Bm Gmaj7 Em7,F#m7 Bm"
# The same rhythm at half speed, lifting towards D major.
_MIDDLE = """D5:1.5 G5:1.5 F#5 | E5:3 C#5 | D5:1.5 A5:1.5 F#5 | G5:3 - |
    E5:1.5 B5:1.5 G5 | A5:1.5 E5:1.5 C#5 | D5:1.5 F#5:1.5 B5 | A5:2 F#5 C#5"""
_ECHOES = """B4:.75 D5:.75 F#5:2.5 | -:4 | G4:.75 B4:.75 E5:2.5 | -:4 |
    B4:.75 D5:.75 F#5:2.5 | D5:.75 F#5:.75 B5:2.5 | C#5:.75 E5:.75 A5:2.5 | E5:4"""
_COUNTER = "F#4:4 | A4:4 | G4:4 | E4:3 - | F#4:4 | B4:4 | B4:2 A4:2 | F#4:3 -"

_PULSE = Part(marimba, 0.4, -0.45, "1:.5 2:.5 3:.5 1:.5 2:.5 3:.5 4:.5 3:.5")
_RUNNING = Part(harp, 0.3, 0.5, "-:.25 3:.5 4:.5 5:.75 " * 2)
_BASS = Part(bass, 0.45, 0, "0:.75 0:.75 0:.5 0:.75 0:.75 0:.5")
_SHAKER = Part(shaker, 0.26, 0.4, "x:.5 x:.25 x:.25 " * 4)
_DRUM = Part(drum, 0.75, 0, "x x x x")
_BRUSH = Part(brush, 0.65, -0.1, "- x - x | - x - x | - x - x | - x -:.5 x:.5 x:.75 x:.25")
_GROOVE = (_PULSE, _BASS, _SHAKER, _DRUM, _BRUSH)

SCORE = Score(
    beats=4,
    loudness=-25,
    room=0.3,
    sections=(
        Section("Bm Bm7 Gmaj7 A", 0.08, (_PULSE, _BASS, _SHAKER, _DRUM)),
        Section("Bm Bm7 G A Bm D/A Em7 F#m7", 0.08, (Part(dulcimer, 1.1, 0.15, _QUESTION), *_GROOVE)),
        Section(_ANSWER_CHORDS, 0.09, (Part(dulcimer, 1.1, 0.15, _ANSWER), _RUNNING, *_GROOVE)),
        Section("G A D/F# G Em7 A Gmaj7 F#m7", 0.13, (Part(flute, 0.4, 0.2, _MIDDLE), *_GROOVE)),
        Section(
            "Bm7 Gmaj7 Em9 F#m7 Bm7 Gmaj7 A Asus,A",
            0.14,
            (Part(chime, 0.5, 0.3, _ECHOES), Part(bass, 0.42, 0, "0:1.5 0:1.5 0"), _PULSE, _SHAKER),
        ),
        Section(
            _ANSWER_CHORDS,
            0.1,
            (Part(dulcimer, 1.1, 0.15, _ANSWER), Part(flute, 0.2, -0.2, _COUNTER), _RUNNING, *_GROOVE),
        ),
        Section("Gmaj7 Em7 G6 F#m7", 0.09, (_RUNNING, *_GROOVE)),
    ),
)

"""Every effect. Those with a pitch are in D major pentatonic, so they agree with each other and the music."""

import numpy as np

from game.ui.system.audio import RATE, STEPS, TAKES
from tools.make_sounds.cards import deal, flip, pick, place
from tools.make_sounds.synthesis import (
    CHIME,
    WOOD,
    Wave,
    band,
    clock,
    echoing,
    envelope,
    glide,
    layered,
    note,
    pitch,
    rustle,
    tune,
)


def foundation(step: int) -> Wave:
    sparkle = note(pitch(step + 5), 0.35, CHIME)
    ring = layered((0, 1, note(pitch(step), 0.6)), (0.045, 0.1 + 0.012 * step, sparkle))
    return layered((0, 0.2, place(step % 3)), (0.006, 1, echoing(ring, 0.4, 0.2)))


def complete() -> Wave:
    run = tune((5, 7, 8, 10, 12), 0.065, 0.9)
    return echoing(
        layered((0, 0.7, run), (0, 0.6, note(pitch(0), 1.2)), (0.33, 0.4, note(pitch(13), 1.2, CHIME))),
        0.8,
        0.3,
    )


def win() -> Wave:
    """A gust carries a scale upwards to a short call, and chimes fall round the last chord."""
    return echoing(
        layered(
            (0, 0.07, rustle(1.5, 0.6, 400, 2200, 7)),
            (0, 0.55, tune((0, 2, 3, 5, 7, 8), 0.075, 0.6)),
            (0.55, 0.8, tune((9, 8, 9), 0.15, 0.6)),
            (0.55, 0.5, tune((-1, 1, 4), 0.02, 0.9)),
            (1.1, 0.6, tune((-5, 0, 3, 7, 10), 0.018, 2.4)),
            (1.4, 0.16, tune((15, 13, 12, 13, 10, 12), 0.15, 1.2, CHIME)),
        ),
        1.0,
        0.3,
    )


def loss() -> Wave:
    """The kite comes down gently, onto the relative minor."""
    fall = tune((4, 2, 1), 0.2, 0.8)
    return echoing(layered((0, 0.8, fall), (0.66, 0.7, tune((-1, -3), 0.03, 1.5))), 0.7, 0.3)


def streak(step: int) -> Wave:
    """The flourish starts higher with each step."""
    run = (5, 7, 8, 10, 12, 13, 15)[step : step + 4]
    return echoing(
        layered((0, 1, tune(run, 0.045, 0.4, CHIME)), (0, 0.5, note(pitch(run[0] - 5), 0.4))), 0.3, 0.25
    )


def streak_break() -> Wave:
    """A string goes slack."""
    slack = glide(pitch(3), pitch(-1), 0.4) * envelope(0.4, 0.004)
    return layered((0, 0.3, rustle(0.03, 0.001, 900, 4000, 60)), (0, 1, slack))


def bonus(step: int) -> Wave:
    """Two quick notes ring like a coin."""
    first = (3, 5, 7, 8)[step]
    return echoing(
        layered((0, 0.7, note(pitch(first), 0.15)), (0.06, 1, note(pitch(first + 5), 0.5))), 0.3, 0.2
    )


def star(step: int) -> Wave:
    """Three stars spell the home chord."""
    degree = (5, 7, 8)[step]
    bell = layered((0, 1, note(pitch(degree), 1.1, CHIME)), (0.03, 0.35, note(pitch(degree + 5), 0.9, CHIME)))
    return echoing(layered((0, 1, bell), (0, 0.04, rustle(0.5, 0.05, 5000, 9000, 61))), 0.6, 0.3)


def heartbeat() -> Wave:
    """Its overtones carry it over the music's bass, and on speakers too small for the note itself."""
    body = ((1, 1, 1), (2, 0.8, 0.8), (3, 0.6, 0.7), (4, 0.4, 0.5), (6, 0.25, 0.4), (8, 0.12, 0.3))
    return layered(
        (0, 1, note(pitch(-6), 0.2, body, 0.008)), (0.19, 0.75, note(pitch(-7), 0.26, body, 0.008))
    )


def launch() -> Wave:
    """The cloth snaps taut, and a gust carries it up two octaves."""
    gust = [(0.22 * i, 0.13, rustle(0.9, 0.35, 300 * 1.6**i, 900 * 1.6**i, 62 + i)) for i in range(4)]
    climb = tune(tuple(range(11)), 0.075, 0.5)
    return echoing(layered((0, 0.4, rustle(0.07, 0.003, 200, 1800, 66)), *gust, (0.05, 0.5, climb)), 0.6, 0.3)


def fall() -> Wave:
    """A whistle sinks, the cloth flutters, and the kite lands in grass."""
    whistle = glide(pitch(8), pitch(-1), 1.3) * envelope(1.3, 0.02) ** 0.3
    flutter = rustle(1.3, 0.4, 300, 1800, 67) * np.sin(2 * np.pi * 6 * clock(1.3)) ** 2
    landing = layered((0, 1, note(pitch(-6), 0.3, WOOD)), (0, 0.25, rustle(0.25, 0.01, 500, 3000, 68)))
    return echoing(layered((0, 0.5, whistle), (0, 0.2, flutter), (1.2, 0.7, landing)), 0.4, 0.2)


def cleared() -> Wave:
    """This is a brief form of the win, because the next table is already on its way."""
    return echoing(
        layered((0, 0.7, tune((3, 5, 7), 0.08, 0.4)), (0.26, 0.6, tune((0, 5, 8, 10), 0.015, 1.2))), 0.5, 0.3
    )


def kite_lost() -> Wave:
    """The string snaps, and a B minor chord tumbles."""
    snap = rustle(0.04, 0.001, 1200, 6000, 69)
    return echoing(layered((0, 0.5, snap), (0.02, 1, tune((7, 4, 2, -1), 0.12, 0.7))), 0.5, 0.25)


def effects() -> dict[str, tuple[Wave, float]]:
    """Return each effect with its peak in decibels. The commoner a sound, the quieter it is."""
    knocks = layered((0, 1, note(pitch(0), 0.12, WOOD)), (0.095, 0.9, note(pitch(-1), 0.16, WOOD)))
    back = layered((0, 0.22, rustle(0.12, 0.06, 700, 3000, 8)), (0.02, 1, tune((3, 1), 0.06, 0.16)))
    sounds = {
        "deal": (deal(), -9.0),
        "refuse": (knocks, -12.0),
        "undo": (back, -18.0),
        "complete": (complete(), -9.0),
        "win": (win(), -6.0),
        "loss": (loss(), -12.0),
        "tick": (note(pitch(8), 0.045, WOOD, 0.001), -20.0),
        "select": (echoing(tune((5, 8), 0.055, 0.22), 0.2, 0.15), -17.0),
        "hint": (echoing(tune((8, 11), 0.11, 0.6, CHIME), 0.5, 0.3), -18.0),
        "warning": (tune((9, 9), 0.11, 0.13, WOOD), -13.0),
        "streak-break": (streak_break(), -16.0),
        "count": (note(pitch(10), 0.035, attack=0.002), -24.0),
        "countdown": (echoing(note(pitch(3), 0.35), 0.2, 0.15), -13.0),
        "go": (echoing(tune((0, 5, 8, 10), 0.008, 0.8), 0.4, 0.25), -10.0),
        "refill": (echoing(tune((3, 4, 5, 8), 0.035, 0.2), 0.25, 0.2), -17.0),
        "heartbeat": (heartbeat(), -8.0),
        "launch": (launch(), -10.0),
        "fall": (fall(), -14.0),
        "cleared": (cleared(), -8.0),
        "kite-lost": (kite_lost(), -11.0),
    }
    for name, make, peak in (("pick", pick, -16), ("place", place, -9), ("flip", flip, -12)):
        sounds |= {f"{name}-{take}": (make(take), peak) for take in range(TAKES[name])}
    stepped = (
        ("foundation", foundation, -12),
        ("streak", streak, -13),
        ("bonus", bonus, -14),
        ("star", star, -12),
    )
    for name, rise, peak in stepped:
        # The ear hears high notes as louder.
        sounds |= {f"{name}-{step}": (rise(step), peak - step / 6) for step in range(STEPS[name])}
    return {name: (trimmed(wave), peak) for name, (wave, peak) in sounds.items()}


def trimmed(wave: Wave) -> Wave:
    """Remove the DC offset and the inaudible tail, and fade both ends so that the sound cannot click."""
    wave = band(np.pad(wave, (0, RATE // 4)), 45, 13_000)[: len(wave)]
    wave = wave[: np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 500)[-1]]
    ramp = np.arange(len(wave), dtype=np.float64)
    return wave * np.minimum(ramp / 24, 1) * np.minimum(ramp[::-1] / (len(wave) / 8), 1)

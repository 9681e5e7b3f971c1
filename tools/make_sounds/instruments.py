"""The band. Each instrument turns a frequency, and the seconds for which it is held, into a wave."""

from collections.abc import Callable

import numpy as np

from tools.make_sounds.synthesis import CHIME, WOOD, Wave, clock, envelope, glide, layered, note, rustle

Instrument = Callable[[float, float], Wave]


def _held(seconds: float, attack: float, release: float) -> Wave:
    """The level swells, stays for the note's length, and then falls away."""
    time = clock(seconds + release)
    level = np.minimum(time / attack, 1) * np.clip((seconds + release - time) / release, 0, 1)
    eased: Wave = np.sin(level * np.pi / 2) ** 2
    return eased


def harp(hertz: float, seconds: float) -> Wave:
    """The string is plucked a fifth of the way along, and its overtones die first."""
    partials = tuple((n, np.sin(n * np.pi / 5) / n**1.15, 1 / (0.8 + 0.2 * n)) for n in range(1, 13))
    return note(hertz, 1 + 2 * seconds, partials, 0.004)


def dulcimer(hertz: float, seconds: float) -> Wave:
    """Each note has two bright strings, so that a tune stands apart from the effects."""
    partials = tuple((n, 0.7 / n**1.2, 1 / (0.8 + 0.2 * n)) for n in range(1, 9))
    ring = 0.9 + 1.5 * seconds
    return layered((0, 0.7, note(hertz, ring, partials)), (0, 0.3, note(hertz * 1.002, ring, partials)))


def vibraphone(hertz: float, seconds: float) -> Wave:
    ring = 1.4 + 1.4 * seconds
    bar = note(hertz, ring, ((1, 1, 1), (2, 0.16, 0.7), (4, 0.22, 0.4), (10, 0.03, 0.1)), 0.005)
    return bar * (0.9 + 0.1 * np.cos(2 * np.pi * 4.2 * clock(ring)))


def kalimba(hertz: float, seconds: float) -> Wave:
    return note(hertz, 0.9 + 1.5 * seconds)


def marimba(hertz: float, seconds: float) -> Wave:
    return note(hertz, 0.45 + seconds, ((1, 1, 1), (2, 0.08, 0.5), (4, 0.3, 0.25), (9.2, 0.05, 0.1)), 0.002)


def chime(hertz: float, seconds: float) -> Wave:
    return 0.7 * note(hertz, 2.5 + seconds, CHIME, 0.006)


def flute(hertz: float, seconds: float) -> Wave:
    """The tone is breathy, with a vibrato that grows through a long note."""
    time = clock(seconds + 0.12)
    vibrato = 0.003 * hertz / 5 * np.minimum(time / 0.9, 1) ** 2 * np.sin(2 * np.pi * 5 * time)
    phase = 2 * np.pi * hertz * time + vibrato
    tone: Wave = np.sin(phase) + 0.28 * np.sin(2 * phase) + 0.12 * np.sin(3 * phase)
    tone += 0.05 * rustle(seconds + 0.12, 0.04, hertz, 4 * hertz, 70)
    tone *= _held(seconds, 0.07, 0.12) * np.exp(-0.25 * time)
    return tone


def pad(hertz: float, seconds: float) -> Wave:
    """Three soft voices sound a few cents apart."""
    time = clock(seconds + 0.6)
    wave = np.zeros_like(time)
    for detune, level, lead in ((1, 0.6, 0), (0.9977, 0.2, 2), (1.0029, 0.2, 4)):
        for n in range(1, 6):
            wave += level / n**1.5 * np.sin(n * (2 * np.pi * hertz * detune * time + lead))
    return wave * _held(seconds, 0.6, 0.6)


def bass(hertz: float, seconds: float) -> Wave:
    """The tone is round, and stops at the next note so that two never rumble together."""
    stop = _held(seconds - 0.07, 0.012, 0.07)
    partials = ((1, 1, 1), (2, 0.45, 0.7), (3, 0.16, 0.5), (4, 0.06, 0.35))
    return note(hertz, 1 + 3 * seconds, partials)[: len(stop)] * stop


def drum(_hertz: float, _seconds: float) -> Wave:
    return glide(105, 40, 0.25) * envelope(0.25, 0.004)


def brush(_hertz: float, _seconds: float) -> Wave:
    return layered((0, 0.4, rustle(0.18, 0.004, 900, 4500, 71)), (0, 0.5, note(220, 0.08, WOOD)))


def shaker(_hertz: float, _seconds: float) -> Wave:
    return 0.4 * rustle(0.09, 0.014, 4500, 9000, 72)

"""Synthesise every sound into assets/sounds: `python -m tools.make_sounds`.

Cards are shaped noise. Everything with a pitch is in D major pentatonic, so sounds that overlap agree.
"""

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.ui.system.audio import FOUNDATION_STEPS, RATE, SOUNDS, TAKES

Wave = NDArray[np.float64]
Partials = tuple[tuple[float, float, float], ...]  # Each overtone's frequency, level and life, as ratios.

KALIMBA: Partials = ((1, 1, 1), (2, 0.22, 0.55), (3, 0.07, 0.3), (5.9, 0.08, 0.1))
WOOD: Partials = ((1, 1, 1), (2.4, 0.4, 0.5), (3.9, 0.18, 0.3))
CHIME: Partials = ((1, 1, 1), (1.003, 0.35, 1.1), (2.76, 0.2, 0.35), (5.4, 0.05, 0.15))
LOOP_SECONDS = 48


def pitch(degree: int) -> float:
    """The frequency that many steps up the scale from the D above middle C."""
    octave, step = divmod(degree, 5)
    return 293.66 * 2 ** (octave + (0, 2, 4, 7, 9)[step] / 12)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def band(wave: Wave, low: float, high: float) -> Wave:
    """Filtered round a circle, so a loop stays seamless."""
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-6)
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float, seed: int) -> Wave:
    # NumPy promises that RandomState's numbers never change, which it does not for Generator's.
    wave = band(np.random.RandomState(seed).standard_normal(round(seconds * RATE)), low, high)
    return wave / float(wave.std())


def envelope(seconds: float, attack: float) -> Wave:
    """Rises smoothly, then dies away to nothing."""
    time = clock(seconds)
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2
    fall: Wave = np.exp(-6 * np.maximum(time - attack, 0) / (seconds - attack))
    fall *= rise * (1 - (time / seconds) ** 8)
    return fall


def rustle(seconds: float, attack: float, low: float, high: float, seed: int) -> Wave:
    return noise(seconds, low, high, seed) * envelope(seconds, attack)


def note(hertz: float, seconds: float, partials: Partials = KALIMBA, attack: float = 0.003) -> Wave:
    time = clock(seconds)
    wave = np.zeros_like(time)
    for ratio, level, life in partials:
        if hertz * ratio < RATE * 0.45:
            wave += (
                level
                * np.sin(2 * np.pi * hertz * ratio * time)
                * np.exp(-6 * time / seconds * (1 / life - 1))
            )
    return wave * envelope(seconds, attack)


def layered(*parts: tuple[float, float, Wave]) -> Wave:
    """Mix parts given as (start in seconds, level, wave)."""
    mixed = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, level, wave in parts:
        first = round(start * RATE)
        mixed[first : first + len(wave)] += level * wave
    return mixed


def echoing(wave: Wave, seconds: float, wet: float) -> Wave:
    room = rustle(seconds, 0.02, 250, 3500, 99)
    length = len(wave) + len(room)
    echo = np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(room, length), length)
    return layered((0, 1, wave), (0, wet * float(np.linalg.norm(wave) / np.linalg.norm(echo)), echo))


def tune(degrees: tuple[int, ...], gap: float, ring: float, partials: Partials = KALIMBA) -> Wave:
    return layered(*((i * gap, 1.0, note(pitch(degree), ring, partials)) for i, degree in enumerate(degrees)))


def pick(take: int) -> Wave:
    slide = rustle(0.11, 0.03, 1500 + 200 * take, 5500, take)
    return layered((0, 0.5, slide), (0.004, 0.8, rustle(0.025, 0.002, 700, 3000, 10 + take)))


def place(take: int) -> Wave:
    thump = note(150 + 14 * take, 0.09, WOOD, 0.002)
    slap = rustle(0.05, 0.0015, 350, 2400 + 250 * take, 20 + take)
    return layered(
        (0, 0.12, rustle(0.04, 0.012, 2000, 7000, 30 + take)), (0.008, 0.7, slap), (0.008, 1.1, thump)
    )


def flip(take: int) -> Wave:
    swish = rustle(0.1, 0.045, 900, 3800, 40 + take)
    snap = rustle(0.028, 0.001, 1400, 6000 + 500 * take, 50 + take)
    return layered((0, 0.3, swish), (0.05 + 0.004 * take, 1, snap), (0.052, 0.5, note(330, 0.05, WOOD)))


def deal() -> Wave:
    """A riffle that gathers speed, and the tap that squares the cards."""
    random = np.random.RandomState(5)
    flicks = []
    for i, along in enumerate(np.linspace(0, 1, 30)):
        start = 0.9 * along**0.85 + random.uniform(0, 0.006)
        level = (0.45 + 0.55 * np.sin(np.pi * along)) * random.uniform(0.7, 1)
        flicks.append((start, level, rustle(0.034, 0.0015, 600 + 700 * along, 3600 + 2000 * along, 100 + i)))
    return layered(*flicks, (0, 0.1, rustle(1, 0.55, 500, 3000, 6)), (0.95, 1.2, place(0)))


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
    """A run up the scale on a gust, a short call, and a chord with chimes falling round it."""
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


def ambience() -> Wave:
    """Three bands of wind that swell in turn, and a few far chimes on the gusts."""
    turn = 2 * np.pi * clock(LOOP_SECONDS) / LOOP_SECONDS

    def gusts(lag: float) -> Wave:
        """Whole numbers of cycles, so that the loop joins."""
        cycles = ((2, 0.42, 4.4), (3, 0.3, 3.2), (7, 0.2, 1.0), (13, 0.08, 2.0))
        swell = np.zeros_like(turn)
        for count, depth, phase in cycles:
            swell += depth * np.sin(count * (turn - lag) + phase)
        return np.exp(swell)

    wind = 0.6 * noise(LOOP_SECONDS, 120, 320, 1) * gusts(0)
    wind += 0.55 * noise(LOOP_SECONDS, 300, 620, 2) * gusts(0.05) ** 1.4
    wind += 0.13 * noise(LOOP_SECONDS, 700, 1300, 3) * gusts(0.1) ** 1.8
    phrases = ((6.5, (10, 8, 12), 0.62), (17.8, (9,), 1), (27.5, (8, 11, 10, 7), 0.47), (39, (12, 9), 0.9))
    chimes = layered(*((start, 1.0, tune(degrees, gap, 4.5, CHIME)) for start, degrees, gap in phrases))
    return layered((0, 1, wind), (0, 0.75, echoing(chimes, 2.5, 0.9)))


def effects() -> dict[str, tuple[Wave, float]]:
    """Each effect with its peak in decibels. The commoner a sound, the quieter it is."""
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
    }
    for name, make, peak in (("pick", pick, -16), ("place", place, -9), ("flip", flip, -12)):
        sounds |= {f"{name}-{take}": (make(take), peak) for take in range(TAKES[name])}
    # The ear hears high notes as louder.
    return sounds | {
        f"foundation-{step}": (foundation(step), -12 - step / 6) for step in range(FOUNDATION_STEPS)
    }


def trimmed(wave: Wave) -> Wave:
    """Without DC or its inaudible tail, and faded at both ends so that it cannot click."""
    wave = band(np.pad(wave, (0, RATE // 4)), 45, 13_000)[: len(wave)]
    wave = wave[: np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 500)[-1]]
    ramp = np.arange(len(wave), dtype=np.float64)
    return wave * np.minimum(ramp / 24, 1) * np.minimum(ramp[::-1] / (len(wave) / 8), 1)


def write(name: str, wave: Wave, peak: float) -> None:
    samples = np.round(wave / np.abs(wave).max() * 10 ** (peak / 20) * 32767).astype(np.int16)
    soundfile.write(SOUNDS / f"{name}.flac", samples, RATE, compression_level=1)


def main() -> None:
    for name, (wave, peak) in effects().items():
        write(name, trimmed(wave), peak)
    write("ambience", ambience(), -21)


if __name__ == "__main__":
    main()

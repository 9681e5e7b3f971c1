"""Noise, struck notes, filters and a room: what every sound is built from."""

import numpy as np
from numpy.typing import NDArray

from game.ui.system.audio import RATE

Wave = NDArray[np.float64]
Partials = tuple[tuple[float, float, float], ...]  # Each overtone's frequency, level and life, as ratios.

KALIMBA: Partials = ((1, 1, 1), (2, 0.22, 0.55), (3, 0.07, 0.3), (5.9, 0.08, 0.1))
WOOD: Partials = ((1, 1, 1), (2.4, 0.4, 0.5), (3.9, 0.18, 0.3))
CHIME: Partials = ((1, 1, 1), (1.003, 0.35, 1.1), (2.76, 0.2, 0.35), (5.4, 0.05, 0.15))


def pitch(degree: int) -> float:
    """Return the frequency `degree` steps up the scale from the D above middle C."""
    octave, step = divmod(degree, 5)
    return 293.66 * 2 ** (octave + (0, 2, 4, 7, 9)[step] / 12)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def band(wave: Wave, low: float, high: float) -> Wave:
    """The filter wraps round from the end to the start, so a loop stays seamless."""
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-6)
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float, seed: int) -> Wave:
    # NumPy promises that RandomState's numbers never change, which it does not for Generator's.
    wave = band(np.random.RandomState(seed).standard_normal(round(seconds * RATE)), low, high)
    return wave / float(wave.std())


def envelope(seconds: float, attack: float) -> Wave:
    """The level rises smoothly, then dies away to nothing."""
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


def glide(start: float, end: float, seconds: float) -> Wave:
    """Make a tone that slides from one frequency to another."""
    hertz = start * (end / start) ** (clock(seconds) / seconds)
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return np.sin(phase) + 0.2 * np.sin(2 * phase)

"""Synthesise the effects, the wind and the music into assets: `python -m tools.make_sounds`."""

from pathlib import Path

import numpy as np
import soundfile

from game.ui.system.audio import PIECES, RATE, SOUNDS, WIND
from tools.make_sounds import table, timed, title
from tools.make_sounds.effects import effects
from tools.make_sounds.performance import perform
from tools.make_sounds.synthesis import Wave
from tools.make_sounds.wind import ambience

SCORES = {"title": title.SCORE, "table": table.SCORE, "timed": timed.SCORE}


def write_flac(path: Path, wave: Wave, peak: float) -> None:
    samples = np.round(wave / np.abs(wave).max() * 10 ** (peak / 20) * 32767).astype(np.int16)
    soundfile.write(path, samples, RATE, compression_level=1)


def write_ogg(path: Path, wave: Wave) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=0.7) as file:
        for start in range(0, len(wave), RATE):  # One long write overflows the encoder's stack.
            file.write(wave[start : start + RATE])


def main() -> None:
    for name, (wave, peak) in effects().items():
        write_flac(SOUNDS / f"{name}.flac", wave, peak)
    write_flac(WIND.path, ambience(), -21)
    for name, track in PIECES.items():
        write_ogg(track.path, perform(SCORES[name], track.seconds))


if __name__ == "__main__":
    main()

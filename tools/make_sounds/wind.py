"""The ambience."""

import numpy as np

from game.ui.system.audio import WIND
from tools.make_sounds.synthesis import CHIME, Wave, clock, echoing, layered, noise, tune


def ambience() -> Wave:
    """Three bands of wind swell in turn, and a few far chimes ring on the gusts."""
    turn = 2 * np.pi * clock(WIND.seconds) / WIND.seconds

    def gusts(lag: float) -> Wave:
        """Each swell has a whole number of cycles, so that the loop joins."""
        cycles = ((2, 0.42, 4.4), (3, 0.3, 3.2), (7, 0.2, 1.0), (13, 0.08, 2.0))
        swell = np.zeros_like(turn)
        for count, depth, phase in cycles:
            swell += depth * np.sin(count * (turn - lag) + phase)
        return np.exp(swell)

    wind = 0.6 * noise(WIND.seconds, 120, 320, 1) * gusts(0)
    wind += 0.55 * noise(WIND.seconds, 300, 620, 2) * gusts(0.05) ** 1.4
    wind += 0.13 * noise(WIND.seconds, 700, 1300, 3) * gusts(0.1) ** 1.8
    phrases = ((6.5, (10, 8, 12), 0.62), (17.8, (9,), 1), (27.5, (8, 11, 10, 7), 0.47), (39, (12, 9), 0.9))
    chimes = layered(*((start, 1.0, tune(degrees, gap, 4.5, CHIME)) for start, degrees, gap in phrases))
    return layered((0, 1, wind), (0, 0.75, echoing(chimes, 2.5, 0.9)))

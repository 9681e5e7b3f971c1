"""The sounds of cards: shaped noise, with a little wood in it."""

import numpy as np

from tools.make_sounds.synthesis import WOOD, Wave, layered, note, rustle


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
    """A riffle gathers speed, and a tap squares the cards."""
    random = np.random.RandomState(5)
    flicks = []
    for i, along in enumerate(np.linspace(0, 1, 30)):
        start = 0.9 * along**0.85 + random.uniform(0, 0.006)
        level = (0.45 + 0.55 * np.sin(np.pi * along)) * random.uniform(0.7, 1)
        flicks.append((start, level, rustle(0.034, 0.0015, 600 + 700 * along, 3600 + 2000 * along, 100 + i)))
    return layered(*flicks, (0, 0.1, rustle(1, 0.55, 500, 3000, 6)), (0.95, 1.2, place(0)))

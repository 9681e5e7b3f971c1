"""Teach the review how often the pupil wins, and write its weights: `python -m tools.tune_chance`."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.analysis.review.chance import CHANCE_FILE, SCALE, UNITS, ceiling
from game.analysis.review.measures import measures
from game.analysis.review.seen import Seen
from tools.simulation.field import mixed_games, samples

Floats = NDArray[np.float32]

FIRST_DEAL = 10**16  # This is far from the catalogue and from the deals that the review is checked on.
POSITIONS, PLAYOUTS = 240_000, 2
PASSES, BATCH, RATE, DECAY = 20, 256, 0.004, 1e-4
SIGNS = np.array([1.0] + [0.5, -0.5] * (UNITS // 2), np.float32)


def lessons() -> Iterator[tuple[Seen, float]]:
    """Yield positions, each with the share of a few games that the pupil won from it."""
    random = Random(1)
    for record in mixed_games(FIRST_DEAL):
        for sample in samples(record, share=0.15, strays=0.4, random=random):
            if ceiling(sample.act.left):
                won = sample.pupils_share(PLAYOUTS, random)
                yield from ((seen, won) for seen in dict.fromkeys((sample.act.left, sample.act.after)))


def fit(taught: Iterable[tuple[Seen, float]]) -> bytes:
    """Minimise the cross-entropy with Adam, and scale the weights to take the measures as they come."""
    rows = ((*measures(seen), most, won) for seen, won in taught if (most := ceiling(seen)))
    table = np.array(list(rows), np.float32)
    raw, ceilings, labels = table[:, :-2], table[:, -2], table[:, -1]
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 0.1
    inputs = np.column_stack([(raw - mean) / spread, np.ones_like(labels)])
    random = np.random.default_rng(1)
    weights = random.normal(0, 0.05, (inputs.shape[1], UNITS)).astype(np.float32)
    momentum, scale = np.zeros_like(weights), np.zeros_like(weights)
    steps = PASSES * len(labels) // BATCH
    for step in range(steps):
        batch = random.integers(len(labels), size=BATCH)
        gradient = _gradient(weights, inputs[batch], ceilings[batch], labels[batch]) + DECAY * weights
        momentum += (gradient - momentum) / 10
        scale += (gradient**2 - scale) / min(step + 1, 500)
        weights -= RATE * (1 - step / steps) * momentum / (np.sqrt(scale) + 1e-6)
    unscaled = weights[:-1] / spread[:, None]
    unscaled = np.vstack([unscaled, weights[-1] - mean @ unscaled]) * abs(SIGNS)
    return bytes(np.rint(unscaled * SCALE).astype("<i4").tobytes())


def _gradient(weights: Floats, inputs: Floats, ceilings: Floats, labels: Floats) -> Floats:
    units = inputs @ weights
    slopes = (units > 0) * SIGNS
    slopes[:, 0] = 1
    errors = ceilings * (1 + np.tanh((units * slopes).sum(axis=1) / 2)) / 2 - labels
    return np.asarray(inputs.T @ (slopes * errors[:, None]) / len(labels))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=POSITIONS)
    CHANCE_FILE.write_bytes(fit(islice(lessons(), parser.parse_args().positions)))


if __name__ == "__main__":
    main()

"""The chance's network in floating point, for training. `game/analysis/review/chance.py` runs the result."""

import numpy as np
from numpy.typing import NDArray

from game.analysis.review.chance import SCALE, UNITS

Floats = NDArray[np.float64]

SIGNS = np.array([1.0] + [0.5, -0.5] * (UNITS // 2))
DECAY = 5e-5
AVERAGING = 0.01
HOPE = 4.0  # The log odds that it starts from: the coach wins from most positions.


class Network:
    def __init__(self, sample: Floats, random: np.random.Generator) -> None:
        """`sample` has a row of measures for each of some positions, to show how widely each varies."""
        self._mean, self._spread = sample.mean(axis=0), sample.std(axis=0) + 0.2
        self._weights = random.normal(0, 0.03, (len(self._mean) + 1, UNITS))
        self._weights[-1, 0] = HOPE
        self._average = self._weights.copy()
        self._momentum, self._scale = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._steps = 0

    def learn(self, measures: Floats, labels: Floats, rate: float) -> None:
        """Take one Adam step on cross-entropy."""
        inputs = np.column_stack([(measures - self._mean) / self._spread, np.ones(len(labels))])
        units = inputs @ self._weights
        slopes = np.where(units > 0, SIGNS, 0)
        slopes[:, 0] = 1
        errors = logistic((units * slopes).sum(axis=1)) - labels
        gradient = inputs.T @ (slopes * errors[:, None]) / len(labels) + DECAY * self._weights
        self._steps += 1
        self._momentum += (gradient - self._momentum) / 10
        self._scale += (gradient**2 - self._scale) / min(self._steps, 500)
        self._weights -= rate * self._momentum / (np.sqrt(self._scale) + 1e-6)
        self._average += (self._weights - self._average) * max(AVERAGING, 1 / self._steps)

    def weights(self) -> bytes:
        """Return the running average of the weights, scaled to take the measures as they come."""
        table = self._average[:-1] / self._spread[:, None]
        table = np.vstack([table, self._average[-1] - self._mean @ table]) * abs(SIGNS)
        return encode(table)


def logistic(odds: Floats) -> Floats:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def encode(table: Floats) -> bytes:
    return np.rint(table * SCALE).astype("<i4").tobytes()


def decode(weights: bytes) -> Floats:
    return np.frombuffer(weights, "<i4").reshape(-1, UNITS).astype(np.float64) / SCALE

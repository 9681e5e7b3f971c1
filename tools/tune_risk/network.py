"""The risk network in floating point, for training. `game/analysis/coach/risk.py` runs the result.

Each unit has a mirror image, because the game is the same with the ranks reversed.
"""

import numpy as np

from game.analysis.coach import risk
from game.analysis.coach.risk import KINDS, UNITS
from game.rules import KING
from tools.tune_risk.board import Array
from tools.tune_risk.player import Layers
from tools.tune_risk.self_play import labels

DECAY = 0.25  # This pulls weights that the games say little about towards zero.
AVERAGING = 0.002  # The weights that play are a running average, which is steadier than the last step.
POOLING = 0.15  # This scales the sums over the ranks to a size that learns well.


def _mirror() -> Array:
    """Give the kind that each kind becomes when the ranks are reversed."""
    mirror = np.arange(KINDS)
    for first, degrees in (risk.WANTED, 2), (risk.TOP_STEP, 2), (risk.FOOT_STEP, 2), (risk.FOOT_OFFSET, 7):
        mirror[first : first + degrees] = np.arange(first, first + degrees)[::-1]
    mirror[risk.REACH_DOWN : risk.IN_RUN] = np.roll(mirror[risk.REACH_DOWN : risk.IN_RUN], 3)
    return mirror


def _sharing() -> Array:
    """Give each feature, and each unit at each rank, the row of its weights in a table by kind and offset."""
    kind, rank, watched = np.indices((KINDS, KING, KING))
    sides = kind * KING + (rank - watched) % KING, _mirror()[kind] * KING + (watched - rank) % KING
    return np.stack(sides, axis=-1).reshape(KINDS * KING, 2 * KING)


class Network:
    def __init__(self, random: np.random.Generator, sample: Array) -> None:
        """`sample` has the feature counts of some positions, to show what is usual."""
        self._sharing = _sharing()
        self._users = np.argsort(self._sharing.ravel()).reshape(KINDS * KING, -1)
        # Training sees each count less its usual size, and far ranks more faintly than near ones.
        self._usual = sample.mean(axis=0, dtype=np.float32).reshape(KINDS, KING)
        self._usual[:] = ((self._usual + self._usual[_mirror()]) / 2).mean(axis=1, keepdims=True)
        self._usual[risk.ALWAYS] = 0
        self._usual_sums = np.zeros(UNITS, np.float32)
        distance = np.minimum(np.arange(KING), KING - np.arange(KING))
        strength = np.tile(np.array([1, 1, 0.8, 0.6, 0.4, 0.3, 0.3], np.float32)[distance], (KINDS, 1))
        strength[[risk.ALWAYS, risk.UNSEEN, risk.ON_TOP]] *= np.array([[0.3], [0.3], [2]], np.float32)
        self._strength = strength.reshape(-1, 1)
        shapes = [((KINDS * KING, UNITS), 0.1), ((UNITS + 1, UNITS), 0.15), ((UNITS + 1,), 0.1)]
        self._weights = [random.normal(0, spread, shape).astype(np.float32) for shape, spread in shapes]
        self._weights[2][-1] = -3.5
        self._average = [weights.copy() for weights in self._weights]
        self._momentum = [np.zeros_like(weights) for weights in self._weights]
        self._scale = [np.zeros_like(weights) for weights in self._weights]
        self._steps = 0

    def _table(self, first: Array) -> Array:
        return np.asarray((first * self._strength)[self._sharing].reshape(KINDS * KING, -1))

    def learn(self, counts: Array, sequels: Array, rate: float) -> None:
        """Take one Adam step on cross-entropy. `sequels` has a row for each stretch of play in `counts`."""
        first, second, last = self._weights
        inputs = counts.reshape(sequels.size, -1) - self._usual.ravel()
        units = np.maximum(inputs @ self._table(first), 0).reshape(sequels.size, -1, UNITS)
        pooled = POOLING * (np.ones(2 * KING, np.float32) @ units)
        # Unless the sums are centred, they all push the second layer one way, and most units fall silent.
        self._usual_sums += max(0.1, 1 / (self._steps + 1)) * (pooled.mean(axis=0) - self._usual_sums)
        pooled -= self._usual_sums
        hidden = np.maximum(pooled @ second[:-1] + second[-1], 0)
        odds = hidden @ last[:-1] + last[-1]
        risks = (1 + np.tanh(odds / 2)) / 2
        errors = (risks - labels(risks.reshape(sequels.shape), sequels).ravel()) / sequels.size
        by_hidden = np.outer(errors, last[:-1]) * (hidden > 0)
        by_unit = (units > 0) * (POOLING * (by_hidden - by_hidden.mean(axis=0)) @ second[:-1].T)[:, None]
        by_table = (inputs.T @ by_unit.reshape(sequels.size, -1)).reshape(-1, UNITS)
        gradients = (
            np.ones(2 * KING, np.float32) @ by_table[self._users] * self._strength,
            np.vstack([pooled.T @ by_hidden, by_hidden.sum(axis=0)]),
            np.append(errors @ hidden, errors.sum()),
        )
        self._steps += 1
        for weights, average, momentum, scale, gradient in zip(
            self._weights, self._average, self._momentum, self._scale, gradients, strict=True
        ):
            momentum += 0.1 * (gradient - momentum)
            scale += max(0.002, 1 / self._steps) * (gradient**2 - scale)
            weights -= rate * (momentum / (np.sqrt(scale) + 1e-7) + DECAY * weights)
            average += max(AVERAGING, 10 / (self._steps + 9)) * (weights - average)
            for array in weights, average, momentum:
                array[abs(array) < 1e-12] = 0  # Tinier numbers make the processor very slow.

    def layers(self, sample: Array) -> Layers:
        """Return the averaged weights, arranged to take the counts as they come.

        Averaging makes the sums over the ranks smaller, so their usual size is measured again on `sample`.
        """
        first, second, last = self._average
        table = self._table(first)
        table[risk.ALWAYS * KING : (risk.ALWAYS + 1) * KING] -= self._usual.ravel() @ table / KING
        usual_sums = POOLING * np.maximum(sample @ table, 0).mean(axis=0).reshape(-1, UNITS).sum(axis=0)
        return Layers(
            table,
            np.vstack([POOLING * second[:-1], POOLING * second[:-1], second[-1] - usual_sums @ second[:-1]]),
            last.copy(),
        )


def encode(layers: Layers) -> bytes:
    """Round the weights to integers, as the coach reads them."""
    parts = layers.first[::KING], layers.second[UNITS:], layers.last
    return b"".join(np.rint(part * risk.SCALE).astype("<i2").tobytes() for part in parts)

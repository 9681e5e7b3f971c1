"""The coach's network in floating point, for training. `game/analysis/coach/value.py` runs the result.

Most units come in rings of 13 that share their weights: each unit of a ring watches one rank and the
ranks around it, so what is learned about sevens holds for queens. Each ring has a mirror image, because
the game is the same with the ranks reversed. The other units watch the whole table.
"""

from collections.abc import Callable
from functools import reduce
from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

from game.analysis.coach import features
from game.analysis.coach.features import FAMILIES
from game.analysis.coach.value import LANES, SUBTRACTED, UNIT, encode_weights
from game.rules import KING

Floats = NDArray[np.float32]

RINGS = 8
REACH = 3  # A ring's unit tells apart the ranks this near to its own.
OFFSETS = 2 * REACH + 2  # Each near rank, and one for all the others.
WHOLE_TABLE_UNITS = LANES - RINGS * KING
COLUMNS = WHOLE_TABLE_UNITS + RINGS // 2 * OFFSETS
DECAY = 0.1  # Pulls weights that the games say little about towards zero.
OUTPUT_WEIGHT = 0.25  # Fixed, because a unit's own weights can scale it.
AVERAGING = 0.002  # The weights that play are a running average, which is steadier than the last step.


def _sharing() -> NDArray[np.intp]:
    """Give each feature and unit the place of its weight in a flat table of kinds by columns."""
    table, kind = [], 0
    for family in FAMILIES:
        for _ in range(prod(family.shape)):
            for rank in range(KING) if family.ranked else [None]:
                table.append([kind * COLUMNS + _column(lane, rank) for lane in range(LANES)])
            kind += 1
    return np.array(table)


def _column(lane: int, rank: int | None) -> int:
    if lane < WHOLE_TABLE_UNITS:
        return lane
    watched, ring = divmod(lane - WHOLE_TABLE_UNITS, RINGS)
    mirrored, pair = divmod(ring, RINGS // 2)
    offset = 0 if rank is None else ((rank - watched + 6) % KING - 6) * (-1 if mirrored else 1)
    return WHOLE_TABLE_UNITS + pair * OFFSETS + (offset + REACH if abs(offset) <= REACH else OFFSETS - 1)


def _blur(size: int) -> Floats:
    """Make a matrix that lets each degree of a family learn from those near it."""
    steps = np.arange(size)
    blur = np.exp(-3 * abs(steps[:, None] - steps) / size)
    blur /= blur.sum(axis=1, keepdims=True)
    return (blur + np.eye(size) * (0.3 if size < 20 else 0)).astype(np.float32)


def _rule_of_thumb() -> Floats:
    """Give each feature a plain score. The network learns what to add, so it never plays at random."""
    weights = np.zeros(features.FEATURES, np.float32)
    shapes = {family.first: family.shape for family in FAMILIES}

    def score(first: int, rule: Callable[..., object]) -> None:
        grid = np.broadcast_to(np.array(rule(*np.indices(shapes[first]))), shapes[first])
        weights[first : first + grid.size] = grid.ravel() / 400

    urgency = np.array([4, 2.4, 1.2, 0.6, 0, 0])
    score(features.PILE, lambda under, more: 58 - 12 * under - 22 * more - more**2)
    score(features.TURNING, lambda cards: 76 - 12 * cards)
    score(features.TETHER, lambda _: 40)
    score(features.SUITED, lambda _: 12)
    score(features.DISTINCT, lambda ranks: 12 * ranks - 1100)
    score(features.NEED, lambda depth, _, wait: -depth * urgency[wait])
    return weights


class Network:
    def __init__(self, random: np.random.Generator) -> None:
        self._sharing, self._linear = _sharing(), _rule_of_thumb() / OUTPUT_WEIGHT
        blurs = [reduce(np.kron, map(_blur, family.shape)) for family in FAMILIES]
        self._blur = np.zeros((kinds := sum(map(len, blurs)), kinds), np.float32)
        for blur, end in zip(blurs, accumulate(map(len, blurs)), strict=True):
            self._blur[end - len(blur) : end, end - len(blur) : end] = blur
        self._signs = np.full(LANES, OUTPUT_WEIGHT, np.float32)
        self._signs[SUBTRACTED] *= -1
        self._parameters = random.normal(0, 0.005, (kinds, COLUMNS)).astype(np.float32)
        self._average = self._parameters.copy()
        self._momentum, self._scale = np.zeros_like(self._parameters), np.zeros_like(self._parameters)
        self._steps = 0

    def _table(self, parameters: Floats) -> Floats:
        table = (self._blur @ parameters).take(self._sharing)
        table[:, 0] += self._linear
        return table

    def learn(self, counts: Floats, targets: Floats, rate: float) -> None:
        """Take one Adam step on squared error. `counts` has a row per position and a column per feature."""
        units = counts @ self._table(self._parameters)
        active = units > 0
        active[:, 0] = True
        slopes = active * self._signs
        errors = np.einsum("ij,ij->i", units, slopes) - targets
        by_weight = counts.T @ (slopes * errors[:, None]) / len(targets)
        by_kind = np.bincount(self._sharing.ravel(), by_weight.ravel(), self._parameters.size)
        gradient = self._blur.T @ by_kind.astype(np.float32).reshape(self._parameters.shape)
        self._steps += 1
        self._momentum += 0.1 * (gradient - self._momentum)
        self._scale += max(0.002, 1 / self._steps) * (gradient**2 - self._scale)
        self._parameters -= rate * (self._momentum / (np.sqrt(self._scale) + 1e-4) + DECAY * self._parameters)
        self._average += max(AVERAGING, 10 / (self._steps + 9)) * (self._parameters - self._average)

    def weights(self) -> bytes:
        """Return the averaged weights, rounded to integers, as the coach reads them."""
        return encode_weights(np.rint(self._table(self._average) * OUTPUT_WEIGHT * UNIT).astype(int).tolist())

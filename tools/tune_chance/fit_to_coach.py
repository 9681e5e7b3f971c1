"""Self-play teaches how often the model itself wins. This corrects that to how often the coach does."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from game.analysis.coach.view import view_of
from game.analysis.packed import play
from game.analysis.review.chance import prospect, shipped_model
from game.analysis.review.measures import measures
from tools.simulation.field import field
from tools.simulation.playouts import playout
from tools.simulation.samples import Sample, by_tenth, draw
from tools.tune_chance.network import Floats, logistic

SHARES = (1, 2, 2, 2, 2, 2, 3, 3, 3, 4)  # Of the playouts, for each tenth of the range.
FIRST_PLANS, THEN_EVERY = 2, 16  # The positions of a playout that are learned from.
CAUTION = 150.0  # How strongly each measure's own correction is held to zero.


class Result(NamedTuple):
    measures: list[int]
    log_odds: float
    chance: float
    won: float


def results(first_deal: int, playouts: int) -> Iterator[Result]:
    random = Random(first_deal)
    for samples, share in zip(by_tenth(field(first_deal, playouts // 4), random), SHARES, strict=True):
        if doubtful := [sample for sample in samples if 0 < sample.chance < 1]:
            for sample in draw(doubtful, playouts * share // sum(SHARES), random):
                yield from _play_out(sample, random)


def _play_out(sample: Sample, random: Random) -> Iterator[Result]:
    positions, won = playout(sample, random)
    for position, tether_gone in positions[:FIRST_PLANS] + positions[FIRST_PLANS::THEN_EVERY]:
        if sum((view := view_of(position)).face_down) <= 2:  # The solver's business.
            break
        chance, moves, _ = prospect(view, tether_gone)
        if moves and chance:
            left = view.packed()
            for move in moves:
                left = play(left, *move)
            yield Result(numbers := measures(left), shipped_model().log_odds(numbers), chance, won)


def corrected(table: Floats, found: list[Result]) -> Floats:
    """Scale the network's log odds and add a little of each measure, by Fisher scoring."""
    numbers, odds, chances, won = (np.array(column, float) for column in zip(*found, strict=True))
    ceilings = np.minimum(chances / logistic(odds), 1)  # The part that is counted, not learned.
    mean, spread = numbers.mean(axis=0), numbers.std(axis=0) + 0.2
    inputs = np.column_stack([(numbers - mean) / spread, np.ones(len(odds)), odds])
    caution, change = np.diag([CAUTION] * len(mean) + [1, 1]), np.zeros(inputs.shape[1])
    for _ in range(20):
        judged = logistic(odds + inputs @ change)
        gains = (1 - judged) / (1 - ceilings * judged + 1e-9)
        slope = inputs.T @ ((won - ceilings * judged) * gains) - caution @ change
        curvature = inputs.T @ (inputs * (ceilings * judged * (1 - judged) * gains)[:, None]) + caution
        change += np.linalg.solve(curvature, slope) / 2
    each = change[:-2] / spread
    table = table * float(1 + change[-1])
    table[:, 0] += np.append(each, change[-2] - mean @ each)
    return table

"""Self-play teaches how often the model itself wins. This corrects that to how often the coach does."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from game.analysis.coach.coach import play_out
from game.analysis.coach.view import view_of
from game.analysis.packed import play
from game.analysis.review.chance import prospect, shipped_model
from game.analysis.review.choices import is_tether_gone
from game.analysis.review.measures import measures
from game.analysis.review.steps import steps
from tools.simulation.field import field
from tools.simulation.samples import Sample, by_tenth, draw
from tools.tune_chance.network import Floats, logistic

SHARES = (1, 1, 1, 1, 2, 2, 2, 2, 3, 5)  # Of the playouts, for each tenth of the range.
FIRST_TURNS, THEN_EVERY = 4, 16  # The positions of a playout that are learned from.
CAUTION = 150.0  # How strongly each measure's own correction is held to zero.


class Result(NamedTuple):
    measures: list[int]
    log_odds: float
    chance: float
    won: bool


def results(first_deal: int, playouts: int) -> Iterator[Result]:
    random = Random(first_deal)
    for samples, share in zip(by_tenth(field(first_deal, playouts // 3), random), SHARES, strict=True):
        if doubtful := [sample for sample in samples if 0 < sample.chance < 1]:
            for sample in draw(doubtful, playouts * share // sum(SHARES), random):
                yield from _play_out(sample, random)


def _play_out(sample: Sample, random: Random) -> Iterator[Result]:
    start = sample.reshuffled(random)
    taken = list(steps(start, play_out(start)))
    positions = [start, *(step.after for step in taken if step.turns_card)]
    won = not any(taken[-1].after.piles)
    for position in positions[:FIRST_TURNS] + positions[FIRST_TURNS::THEN_EVERY]:
        if sum((view := view_of(position)).face_down) <= 2:  # The solver's business.
            break
        chance, moves, _ = prospect(view, sample.tether_gone or is_tether_gone(start, position))
        if chance:
            left = view.packed()
            for move in moves:
                left = play(left, *move)
            yield Result(numbers := measures(left), shipped_model().log_odds(numbers), chance, won)


def corrected(table: Floats, found: list[Result]) -> Floats:
    """Scales the network's log odds and adds a little of each measure, by Fisher scoring."""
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

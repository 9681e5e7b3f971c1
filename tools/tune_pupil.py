"""Tune the pupil's weights by the cross-entropy method, and print them: `python -m tools.tune_pupil`."""

import argparse
from functools import cache, partial
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from game.commands.parallel import cores, in_order
from game.rules import Position
from tools.simulation.deals import tethered_deals
from tools.simulation.pupil import Weights, wins

FIRST_DEAL = 2 * 10**15  # It is far from the catalogue, the daily deals and the deals that we measure on.
CANDIDATES, KEPT = 40, 10
SHORT_SHARE = 5  # One deal in this many is a short game.


@cache
def _positions(generation: int, deals: int) -> list[Position]:
    first, short = FIRST_DEAL + generation * 10**4, deals // SHORT_SHARE
    chosen = (*islice(tethered_deals(first), deals - short), *islice(tethered_deals(first, depth=4), short))
    return [deal.position() for deal in chosen]


def _as_weights(numbers: NDArray[np.float64]) -> Weights:
    return Weights(*((round(early, 1), round(late, 1)) for early, late in numbers.tolist()))


def win_rate(weights: Weights, generation: int, deals: int) -> float:
    positions = enumerate(_positions(generation, deals))
    return sum(wins(position, 1, seed=seed, weights=weights) for seed, position in positions) / deals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--deals", type=int, default=250, help="each candidate plays this many")
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    random, mean = np.random.default_rng(1), np.array(Weights(), np.float64)
    for generation in range(options.generations):
        spread = (0.35 * abs(mean) + 2) * (1 - 0.6 * generation / options.generations)
        steps = random.normal(0, spread, (CANDIDATES // 2, *mean.shape))
        tried = mean + np.concatenate([steps, -steps])
        judge = partial(win_rate, generation=generation, deals=options.deals)
        rates = np.array(list(in_order(judge, map(_as_weights, tried), options.jobs)))
        mean = tried[rates.argsort()[-KEPT:]].mean(axis=0)
        print(f"generation {generation + 1}: {rates.mean():.1%} won", flush=True)
    for name, pair in _as_weights(mean)._asdict().items():
        print(f"{name} = {pair}")


if __name__ == "__main__":
    main()

"""Whether the coach wins as often as the chance says."""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from tools.simulation.field import Strength, field
from tools.simulation.playouts import playout
from tools.simulation.samples import TENTHS, by_tenth, draw


class Trial(NamedTuple):
    strength: Strength
    chance: float
    won: float
    weight: float


def calibration(first_deal: int, games: int, playouts: int) -> Iterator[str]:
    """Yield the lines of a table. The top tenth holds most positions, so it gets twice the playouts."""
    random, trials = Random(first_deal), list[Trial]()
    tenths = by_tenth(field(first_deal, games), random)
    total = sum(sample.weight for samples in tenths for sample in samples)
    yield "| Chance | Share of positions | Positions played out | Playouts | Mean chance | Coach won |"
    yield "|---|---|---|---|---|---|"
    for tenth, samples in zip(TENTHS, tenths, strict=True):
        if not samples:
            continue
        share = sum(sample.weight for sample in samples) / total
        drawn = draw(samples, playouts * (2 if tenth == TENTHS[-1] else 1), random)
        wins = [playout(sample, random).won for sample in drawn]
        trials += [
            Trial(sample.strength, sample.chance, won, share / len(drawn))
            for sample, won in zip(drawn, wins, strict=True)
        ]
        rate = fmean(wins)
        yield (
            f"| {10 * tenth} to {10 * tenth + 10}% | {share:.2%} | {len(set(drawn))} | {len(drawn)} "
            f"| {fmean(sample.chance for sample in drawn):.1%} "
            f"| {rate:.1%} ± {100 * pstdev(wins) / sqrt(len(wins)):.1f} |"
        )
    yield f"Brier skill: {_skill(trials):.2f}"
    for strength in Strength:
        yield f"  {strength}: {_skill([trial for trial in trials if trial.strength is strength]):.2f}"
    doubtful = [trial for trial in trials if 0 < trial.chance < 1]
    yield f"  without the chances of 0 and 1: {_skill(doubtful):.2f}"


def _skill(trials: list[Trial]) -> float:
    """Return the share of the squared error saved, beside always guessing how often the coach wins."""
    weights = [trial.weight for trial in trials]
    if len({trial.won for trial in trials}) < 2:
        return float("nan")
    rate = fmean([trial.won for trial in trials], weights)
    errors = [won * (1 - chance) ** 2 + (1 - won) * chance**2 for _, chance, won, _ in trials]
    return 1 - fmean(errors, weights) / (rate * (1 - rate))

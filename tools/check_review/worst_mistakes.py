"""Whether the better move is better, when nobody knows the face-down cards."""

from collections.abc import Iterator
from functools import reduce
from math import sqrt
from random import Random
from statistics import fmean, stdev

from game.analysis.review.findings import Mistake
from game.analysis.review.review import review
from game.analysis.review.stretches import is_tether_gone
from game.play.deals import Record
from game.rules import Outcome, Position
from tools.simulation.field import Strength, games
from tools.simulation.grading import coach_wins
from tools.simulation.samples import reshuffled


def worst_mistakes(first_deal: int, count: int, shuffles: int) -> Iterator[str]:
    """Test the worst mistake in lost games of weak and middling players, and count those with none."""
    random, lost, costs, rates = Random(first_deal), 0, [], []
    for _, record, _ in games(first_deal, (Strength.WEAK, Strength.MIDDLING)):
        if reduce(Position.play, record.moves, record.deal.position()).outcome() is Outcome.LOST:
            lost += 1
            for worst in review(record).marks.mistakes[:1]:
                costs.append(worst.cost)
                rates.append(_win_rates(record, worst, shuffles, random))
        if len(rates) == count:
            break
    played, better = map(fmean, zip(*rates, strict=True))
    error = stdev(good - bad for bad, good in rates) / sqrt(count)
    yield f"{count} of {lost} lost games have a mistake. The worst costs {fmean(costs):.0%} on average."
    yield f"The coach wins {played:.1%} after the move played, and {better:.1%} after the better one:"
    yield f"{100 * (better - played):.1f} ± {100 * error:.1f} points more."


def _win_rates(record: Record, mistake: Mistake, shuffles: int, random: Random) -> tuple[float, ...]:
    start = record.deal.position()
    here = reduce(Position.play, record.moves[: mistake.at], start)
    others = [reshuffled(here, is_tether_gone(start, here), random) for _ in range(shuffles)]
    return tuple(
        fmean(coach_wins(reduce(Position.play, line, other)) for other in others)
        for line in (mistake.played, mistake.better)
    )

"""Time the coach's hints and count their reasons: `python -m tools.bench_hints`. Times are CPU times."""

import argparse
from collections import Counter
from functools import reduce
from itertools import count, islice
from statistics import median, quantiles
from time import process_time

from game.analysis.coach.coach import Coach
from game.analysis.coach.view import view_of
from game.play.deals import numbered_deal
from game.rules import Position

FIRST_DEAL = 600_001


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="how many deals with a tether to play")
    games = parser.parse_args().games
    times, reasons = [], []
    for deal in islice((deal for deal in map(numbered_deal, count(FIRST_DEAL)) if deal.has_tether), games):
        coach, here, start = Coach(), deal.position(), process_time()
        while hint := coach.hint(view_of(here)):
            times.append(1000 * (process_time() - start))
            reasons.append(hint.reason)
            here, start = reduce(Position.play, [hint.move] * hint.count, here), process_time()
    print(f"{len(times)} hints, {sum(times) / games:.0f} ms a game")
    print(
        f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.0f} ms,"
        f" worst {max(times):.0f} ms"
    )
    print(f"{sum(reason.rival is not None for reason in reasons) / len(reasons):6.1%} name a rival move")
    for kind, times_given in Counter(reason.kind for reason in reasons).most_common():
        print(f"{times_given / len(reasons):6.1%} {kind.name}")


if __name__ == "__main__":
    main()

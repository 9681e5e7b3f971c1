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
    times, hints = [], []
    for deal in islice((deal for deal in map(numbered_deal, count(FIRST_DEAL)) if deal.has_tether), games):
        coach, here, start = Coach(), deal.position(), process_time()
        while hint := coach.hint(view_of(here)):
            times.append(1000 * (process_time() - start))
            hints.append(hint)
            here, start = reduce(Position.play, [hint.move] * hint.count, here), process_time()
    print(f"{len(times)} hints, {sum(times) / games:.0f} ms a game")
    print(
        f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.0f} ms,"
        f" worst {max(times):.0f} ms"
    )
    for reasons in ([hint.gain for hint in hints], [hint.tip for hint in hints]):
        print()
        for kind, times_given in Counter(reason and reason.kind for reason in reasons).most_common():
            print(f"{times_given / len(hints):6.1%} {kind or 'no tip'}")


if __name__ == "__main__":
    main()

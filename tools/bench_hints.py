"""Follow the coach's hints through whole games, and time them: `python -m tools.bench_hints`."""

import argparse
from collections import Counter
from functools import reduce
from itertools import islice
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

from game.analysis.coach.coach import Coach
from game.analysis.coach.hints import Hint
from game.analysis.coach.view import view_of
from game.commands.parallel import cores, in_order
from game.commands.reports import confidence_interval
from game.play.deals import Deal
from game.rules import Position
from tools.simulation.deals import tethered_deals

FIRST_DEAL = 100_001


class Game(NamedTuple):
    won: bool
    hints: list[Hint]
    times: list[float]  # Each hint took this many milliseconds of CPU time.


def follow_hints(deal: Deal) -> Game:
    hints, times = [], []
    coach, here, start = Coach(), deal.position(), process_time()
    while hint := coach.hint(view_of(here)):
        times.append(1000 * (process_time() - start))
        hints.append(hint)
        here, start = reduce(Position.play, [hint.move] * hint.count, here), process_time()
    return Game(not any(here.piles), hints, times)


def report(games: list[Game]) -> None:
    wins = [sum(hint.count for hint in game.hints) for game in games if game.won]
    low, high = confidence_interval(len(wins), len(games))
    print(f"won {len(wins)} of {len(games)}: {len(wins) / len(games):.1%} ({low:.1%} to {high:.1%})")
    print(f"moves in a win: median {median(wins or [0]):.0f}, most {max(wins, default=0)}")
    hints = [hint for game in games for hint in game.hints]
    times = [time for game in games for time in game.times]
    print(f"{len(times)} hints, {sum(times) / len(games):.0f} ms a game")
    print(
        f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.0f} ms,"
        f" worst {max(times):.0f} ms"
    )
    for reasons in ([hint.gain for hint in hints], [hint.tip for hint in hints]):
        print()
        for kind, times_given in Counter(reason and reason.kind for reason in reasons).most_common():
            print(f"{times_given / len(hints):6.1%} {kind or 'no tip'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="how many deals with a tether to play")
    games = parser.parse_args().games
    report(list(in_order(follow_hints, islice(tethered_deals(FIRST_DEAL), games), cores())))


if __name__ == "__main__":
    main()

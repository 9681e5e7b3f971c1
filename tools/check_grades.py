"""Test the grades on a player that had no part in them: `python -m tools.check_grades`."""

import argparse
from random import Random
from statistics import mean

from game.commands.parallel import cores, in_order
from game.commands.reports import confidence_interval
from game.play.catalogue import deals_of
from game.play.deals import Grade, numbered_deal
from game.rules import CARDS_TO_PLAY
from tools.simulation.simple_player import simple_game


def cards_home(number: int) -> int:
    return simple_game(numbered_deal(number).position()).cards_home


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400, help="how many of each grade to play")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    for grade in Grade:
        numbers = Random(1).sample(deals_of(grade), min(arguments.deals, len(deals_of(grade))))
        results = list(in_order(cards_home, numbers, arguments.jobs))
        wins = results.count(CARDS_TO_PLAY)
        low, high = confidence_interval(wins, len(results))
        print(
            f"{grade:6} won {wins / len(results):.1%} of {len(results)}"
            f" (95% confidence interval {low:.1%} to {high:.1%}), {mean(results):.0f} cards home on average",
            flush=True,
        )


if __name__ == "__main__":
    main()

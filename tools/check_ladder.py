"""Win rates by rung, for players that had no part in choosing the deals: `python -m tools.check_ladder`."""

import argparse
from functools import partial, reduce
from random import Random

from game.commands.parallel import cores, in_order
from game.play.catalogue import deals_of
from game.play.deals import numbered_deal
from game.play.ladder import LADDER
from game.rules import Position
from tools.simulation.casual import play_through
from tools.simulation.newcomer import newcomer_moves
from tools.simulation.simple_player import simple_game


def wins(number: int, depth: int) -> list[bool]:
    start = numbered_deal(number, depth=depth).position()
    seed = number + 1  # The players that chose the deals are seeded with the number.
    newcomer = reduce(Position.play, newcomer_moves(start, seed), start)
    *_, casual = start, *(position for _, position in play_through(start, lapses=1, seed=seed))
    return [not any(ending.piles) for ending in (newcomer, casual, simple_game(start))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="how many of each rung to play")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    print("| Rung | Newcomer | Casual | Simple |\n|---|---|---|---|")
    for rung in LADDER:
        numbers = Random(1).sample(deals_of(rung), min(arguments.deals, len(deals_of(rung))))
        by_player = zip(*in_order(partial(wins, depth=rung.depth), numbers, arguments.jobs), strict=True)
        print(f"| {rung} |", *(f"{sum(won) / len(numbers):.0%} |" for won in by_player), flush=True)


if __name__ == "__main__":
    main()

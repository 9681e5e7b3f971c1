"""Grade deals and write the shipped catalogue: `python -m tools.build_catalogue`.

Run it after any change to the coach or the solver. The options change only how long it takes.
"""

import argparse
from collections.abc import Iterator
from contextlib import closing
from functools import reduce
from itertools import count
from pathlib import Path

from tqdm import tqdm

from game.commands.parallel import cores, in_order
from game.play.catalogue import catalogue_file, deals_of
from game.play.deals import FULL_DEPTH, Grade
from game.rules import Position
from tools.simulation.grading import Candidate, grade, grade_if_breeze, grade_if_likely_gale
from tools.simulation.played import played_games

FIRST_DEAL = 100_001
SIZES = {Grade.GUST: 1000, Grade.BREEZE: 1000, Grade.GALE: 250}
# Each grade is rarer than the last. Once the commoner ones are full, a quicker test looks for it alone.
TESTS = {Grade.GUST: grade, Grade.BREEZE: grade_if_breeze, Grade.GALE: grade_if_likely_gale}


def build(jobs: int, won: dict[int | None, bool], easy: dict[int, bool]) -> Iterator[tuple[Grade, list[int]]]:
    """Yield each grade's deals as it fills. `won` and `easy` hold what is already known, by deal."""
    found: dict[Grade, list[int]] = {each: [] for each in Grade}
    number = FIRST_DEAL
    with tqdm(total=sum(SIZES.values()), unit="deal", disable=None) as progress:
        for wanted, test in TESTS.items():
            deals = (Candidate(each, won.get(each), easy.get(each)) for each in count(number))
            with closing(in_order(test, deals, jobs)) as results:
                while len(found[wanted]) < SIZES[wanted]:
                    if (result := next(results)) and len(found[result]) < SIZES[result]:
                        found[result].append(number)
                        progress.update()
                    number += 1
            yield wanted, found[wanted]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--games", type=Path, help="what `boxkite coach --json` printed, with this coach")
    parser.add_argument(
        "--same-weak-player",
        action="store_true",
        help="trust its results on the deals already listed; "
        "leave this out if that player, the network, the planner or the solver has changed",
    )
    arguments = parser.parse_args()
    won = {
        game.deal.number: not any(reduce(Position.play, game.moves, game.deal.position()).piles)
        for game in (played_games(arguments.games) if arguments.games else ())
        if game.deal.depth == FULL_DEPTH
    }
    listed = dict.fromkeys(deals_of(Grade.BREEZE), True) | dict.fromkeys(deals_of(Grade.GUST), False)
    for each, numbers in build(arguments.jobs, won, listed if arguments.same_weak_player else {}):
        catalogue_file(each).write_text("".join(f"{number}\n" for number in numbers), newline="\n")
        tqdm.write(f"{each}: {len(numbers)} deals from {numbers[0]} to {numbers[-1]}")


if __name__ == "__main__":
    main()

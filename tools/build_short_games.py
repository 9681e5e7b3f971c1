"""Pick the short games' deals: `python -m tools.build_short_games`.

Run it after any change to the coach or the solver. The result does not depend on the number of jobs.
"""

import argparse
from contextlib import closing
from functools import partial
from itertools import compress, count, islice

from tqdm import tqdm

from game.commands.parallel import cores, in_order
from game.play.catalogue import catalogue_file
from game.play.ladder import SHORT_RUNGS
from tools.simulation.kindness import is_kind

FIRST_DEAL = 100_000
SIZES = {2: 500, 3: 400, 4: 200, 5: 200, 6: 200, 7: 200}  # The shortest games are used up soonest.


def kind_deals(depth: int, size: int, jobs: int) -> list[int]:
    with closing(in_order(partial(is_kind, depth=depth), count(FIRST_DEAL), jobs)) as verdicts:
        found = islice(compress(count(FIRST_DEAL), verdicts), size)
        return list(tqdm(found, total=size, unit="deal", disable=None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depths", type=int, nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--size", type=int, help="deals of each depth")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    for rung in SHORT_RUNGS:
        if rung.depth in arguments.depths:
            numbers = kind_deals(rung.depth, arguments.size or SIZES[rung.depth], arguments.jobs)
            catalogue_file(rung).write_text("".join(f"{number}\n" for number in numbers), newline="\n")
            print(f"{rung}: {len(numbers)} deals from {numbers[0]} to {numbers[-1]}", flush=True)


if __name__ == "__main__":
    main()

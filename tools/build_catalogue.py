"""Grade deals and write the shipped catalogue: `python -m tools.build_catalogue`.

Run it after any change to the coach or the solver. The result does not depend on the number of jobs.
"""

import argparse
from collections.abc import Callable
from contextlib import closing
from itertools import count

from tqdm import tqdm

from game.commands.parallel import cores, in_order
from game.play.catalogue import catalogue_file
from game.play.deals import Grade
from tools.simulation.grading import grade, grade_if_likely_gale

FIRST_DEAL = 100_000
SIZE = 1000


def build(size: int, jobs: int) -> dict[Grade, list[int]]:
    found: dict[Grade, list[int]] = {each: [] for each in Grade}
    with tqdm(total=size * len(Grade), unit="deal", disable=None) as progress:

        def fill(grades: list[Grade], judge: Callable[[int], Grade | None], first: int) -> int:
            """Go through the deals in order until `grades` are full, and return the next number."""
            number = first
            with closing(in_order(judge, count(first), jobs)) as results:
                while any(len(found[each]) < size for each in grades):
                    if (result := next(results)) and len(found[result]) < size:
                        found[result].append(number)
                        progress.update()
                    number += 1
            return number

        # Few deals beat the coach, so once the other grades are full only the likeliest are played.
        fill([Grade.GALE], grade_if_likely_gale, fill([Grade.BREEZE, Grade.GUST], grade, FIRST_DEAL))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=SIZE, help="deals of each grade")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    for each, numbers in build(arguments.size, arguments.jobs).items():
        catalogue_file(each).write_text("".join(f"{number}\n" for number in numbers), newline="\n")
        print(f"{each}: {len(numbers)} deals from {numbers[0]} to {numbers[-1]}")


if __name__ == "__main__":
    main()

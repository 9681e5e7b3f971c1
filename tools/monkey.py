"""Soaks the game in random events: python -m tools.monkey --events 1000000"""

import argparse
import sys
import time

import psutil

from tests.support.driver import scratch_game
from tests.support.monkey import Monkey


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    started = time.monotonic()
    with scratch_game(size=(800, 500)) as driver:
        monkey = Monkey(driver, arguments.seed, driver.context.store.folder)
        for tenth in range(1, 11):
            monkey.run(arguments.events * tenth // 10)
            memory = psutil.Process().memory_info().rss / 1e6
            print(
                f"{driver.events:>9,} events {time.monotonic() - started:5.0f} s {memory:4.0f} MB",
                file=sys.stderr,
            )
        print(f"Checked at rest {monkey.checks:,} times.")
        print("Frames on each scene:", dict(monkey.pages.most_common()))


if __name__ == "__main__":
    main()

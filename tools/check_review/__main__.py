"""Check the review on games that took no part in its tuning: `python -m tools.check_review`."""

import argparse

from tools.check_review.calibration import calibration
from tools.check_review.timing import timing
from tools.check_review.worst_mistakes import worst_mistakes

FIRST_DEAL = 700_001


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    parser.add_argument("--games", type=int, default=800, help="weak games to take positions from")
    parser.add_argument("--playouts", type=int, default=250, help="for each tenth of the range")
    parser.add_argument("--lost", type=int, default=100, help="games whose worst mistake is tried")
    parser.add_argument("--shuffles", type=int, default=2, help="for each mistake")
    parser.add_argument("--timed", type=int, default=12, help="long games to time the review of")
    arguments = parser.parse_args()
    if arguments.playouts:
        for line in calibration(arguments.first_deal, arguments.games, arguments.playouts):
            print(line, flush=True)
    if arguments.lost:
        print(*worst_mistakes(arguments.first_deal, arguments.lost, arguments.shuffles), sep="\n")
    if arguments.timed:
        print(*timing(arguments.first_deal, arguments.timed), sep="\n")


if __name__ == "__main__":
    main()

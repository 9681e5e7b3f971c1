"""Extend the list of short dailies to the end of a year: `python -m tools.pick_dailies YEAR`.

A day's deal is the first from YYYYMMDD000 on that suits the rung of its depth, so the coach wins it.
Days that are listed already never change, because players have shared them.
"""

import argparse
from datetime import date, timedelta
from itertools import count

from game.commands.parallel import cores, in_order
from game.play.daily import SHORT_DAILIES, SHORT_DEPTH
from game.play.deals import FIRST_DAILY
from game.play.ladder import Rung
from tools.build_catalogue import belongs


def number_for(day: date) -> int:
    return next(
        number for number in count(int(f"{day:%Y%m%d}000")) if belongs(Rung.at_depth(SHORT_DEPTH), number)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("year", type=int)
    total = (date(parser.parse_args().year + 1, 1, 1) - FIRST_DAILY).days
    days = (FIRST_DAILY + timedelta(n) for n in range(len(SHORT_DAILIES.read_bytes().split()), total))
    with SHORT_DAILIES.open("a", newline="\n") as file:
        for number in in_order(number_for, days, cores()):
            print(number, file=file, flush=True)


if __name__ == "__main__":
    main()

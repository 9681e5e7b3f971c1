"""Prove that every daily deal can be won: `python -m tools.check_dailies [FIRST_YEAR LAST_YEAR]`."""

import argparse
import sys
from datetime import date

from tqdm import tqdm

from game.analysis.solver.solver import solve
from game.analysis.solver.verdicts import Verdict
from game.play.deals import UNWINNABLE_DAILIES, daily_number, numbered_deal


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first_year", type=int, nargs="?", default=2026)
    parser.add_argument("last_year", type=int, nargs="?", default=2047)
    years = parser.parse_args()
    days = range(date(years.first_year, 1, 1).toordinal(), date(years.last_year, 12, 31).toordinal() + 1)
    expected = {daily_number(date.fromordinal(day)): Verdict.WINNABLE for day in days}
    expected |= dict.fromkeys(UNWINNABLE_DAILIES, Verdict.UNWINNABLE)
    faults = 0
    for number in tqdm(expected, unit="deal", disable=None):
        if (verdict := solve(numbered_deal(number).position()).verdict) is not expected[number]:
            tqdm.write(f"deal {number} is {verdict}: correct UNWINNABLE_DAILIES in game/play/deals.py")
            faults += 1
    print(f"{len(days)} days and {len(UNWINNABLE_DAILIES)} skipped deals checked, {faults} wrong")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())

"""Pick the deals of every rung, and write the shipped catalogue: `python -m tools.build_catalogue`.

Run it after any change to the pupil, the coach or the solver. The number of jobs does not change the result.
"""

import argparse
from contextlib import closing
from functools import partial
from itertools import compress, count, islice
from typing import NamedTuple

from tqdm import tqdm

from game.commands.parallel import cores, in_order
from game.play.catalogue import catalogue_file
from game.play.deals import numbered_deal
from game.play.gestures import finishing_moves
from game.play.ladder import LADDER, Rung
from tools.simulation import pupil
from tools.simulation.players import coach_wins

FIRST_DEAL = 100_001
GAMES = 40  # The pupil plays each deal this many times.


class Brief(NamedTuple):
    """What is wanted of a rung. The bands of the three grades do not overlap, so a deal has one grade."""

    size: int
    least: float  # The pupil wins at least this share of its games on each deal,
    most: float  # and at most this share.
    with_no_habits: float = 0  # With every habit switched off, it wins at least this share.


BRIEFS = {
    Rung.DEPTH_2: Brief(500, 0.95, 1, with_no_habits=0.9),
    Rung.DEPTH_3: Brief(400, 0.85, 0.98, with_no_habits=0.3),
    Rung.DEPTH_4: Brief(400, 0.78, 0.95),
    Rung.DEPTH_5: Brief(200, 0.75, 0.93),
    Rung.DEPTH_6: Brief(200, 0.7, 0.9),
    Rung.DEPTH_7: Brief(200, 0.6, 0.8),
    Rung.BREEZE: Brief(1000, 0.55, 0.78),
    Rung.GUST: Brief(1000, 0.27, 0.48),
    Rung.GALE: Brief(1000, 0, 0.15),
}


def suits_the_pupil(rung: Rung, number: int) -> bool:
    brief, deal = BRIEFS[rung], numbered_deal(number, depth=rung.depth)
    if not deal.has_tether:
        return False
    won = pupil.wins(deal.position(), GAMES, seed=number, enough=int(brief.most * GAMES) + 1)
    if not brief.least <= won / GAMES <= brief.most:
        return False
    # Only on the lowest rung may sending cards home be all that it takes.
    if rung is not LADDER[0] and finishing_moves(deal._replace(open_cards=True).position()):
        return False
    needed = brief.with_no_habits * GAMES
    return not needed or pupil.wins(deal.position(), GAMES, (), number) >= needed


def belongs(rung: Rung, number: int) -> bool:
    """The coach must win every deal too, which proves that it can be won without peeking."""
    return suits_the_pupil(rung, number) and coach_wins(numbered_deal(number, depth=rung.depth).position())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rungs", type=Rung, nargs="+", choices=LADDER, default=LADDER)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    for rung in options.rungs:
        size = BRIEFS[rung].size
        with closing(in_order(partial(belongs, rung), count(FIRST_DEAL), options.jobs)) as verdicts:
            found = islice(compress(count(FIRST_DEAL), verdicts), size)
            numbers = list(tqdm(found, total=size, unit="deal", disable=None))
        catalogue_file(rung).write_text("".join(f"{number}\n" for number in numbers), newline="\n")
        print(f"{rung}: {len(numbers)} deals from {numbers[0]} to {numbers[-1]}", flush=True)


if __name__ == "__main__":
    main()

"""Print what each habit is worth, and how often the pupil wins each rung: `python -m tools.check_ladder`."""

import argparse
from collections.abc import Collection, Iterable
from itertools import islice
from statistics import mean

from game.play.catalogue import deals_of
from game.play.deals import DEPTHS, FULL_DEPTH, Deal, numbered_deal
from game.play.habits import Habit
from game.play.ladder import LADDER
from tools.simulation.deals import tethered_deals
from tools.simulation.players import NEWCOMER
from tools.simulation.pupil import EVERY_HABIT, wins

FIRST_DEAL = 3 * 10**15  # The pupil was not tuned on these.
SEED = 10**9  # The deals of the ladder were picked with other seeds.


def share_won(deals: Iterable[Deal], habits: Collection[Habit], games: int = 1) -> str:
    won = (wins(deal.position(), games, habits, SEED + place) for place, deal in enumerate(deals))
    return f"{mean(won) / games:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="how many games make each figure")
    games = parser.parse_args().games
    shuffles = {depth: list(islice(tethered_deals(FIRST_DEAL, depth), games)) for depth in DEPTHS}
    print("| The pupil | Full shuffles won |\n|---|---|")
    flawed = [(f"Without “{habit}”", EVERY_HABIT - {habit}) for habit in Habit]
    for name, habits in [("With every habit", EVERY_HABIT), *flawed, ("With none", frozenset[Habit]())]:
        print(f"| {name} | {share_won(shuffles[FULL_DEPTH], habits)} |", flush=True)
    print("\n| Rung | The pupil wins | The newcomer wins | The pupil, on any shuffle of that depth |")
    print("|---|---|---|---|")
    for rung in LADDER:
        deals = [numbered_deal(number, depth=rung.depth) for number in deals_of(rung)]
        shares = [share_won(deals, habits, max(games // len(deals), 1)) for habits in (EVERY_HABIT, NEWCOMER)]
        print(
            f"| {rung} | {' | '.join(shares)} | {share_won(shuffles[rung.depth], EVERY_HABIT)} |", flush=True
        )


if __name__ == "__main__":
    main()

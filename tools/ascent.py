"""Simulate Ascent at a human pace, by the game's own rules, to tune it: `python -m tools.ascent`."""

import argparse
from functools import cache
from random import Random
from statistics import median

from game.play.ascent import KITES, Climb
from game.play.catalogue import deals_of
from game.play.deals import DEPTHS, Deal, numbered_deal
from game.play.ladder import Rung
from game.play.modes import Mode
from game.rules import Outcome
from tools.simulation.pace import seconds_for
from tools.simulation.players import PLAYERS
from tools.simulation.pupil import Gesture

PACES = {"newcomer": (8, 3), "pupil": (6, 4, 2.5), "coach": (6, 4, 2.5)}  # In seconds a move.


@cache
def game_of(deal: Deal, player: str) -> list[Gesture]:
    return PLAYERS[player](deal.position(), deal.number or 0)


def simulate(player: str, pace: float, deals: int, seed: int) -> Climb:
    random = Random(seed)

    def deal(depth: int) -> Deal:
        return numbered_deal(random.choice(deals_of(Rung.at_depth(depth))[:deals]), depth=depth)

    climb = Climb.begin(Mode.ASCENT, deal)
    while True:
        for move, cards in game_of((table := climb.table).deal, player):
            table.tick(seconds_for(cards, move.goes_home, pace, random))
            if table.outcome is not Outcome.PLAYING:
                break
            table.play(*[move] * cards)
            if table.outcome is not Outcome.PLAYING:
                break
        climb.give_up_table()
        if climb.ending:
            return climb
        climb.deal_next()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--climbs", type=int, default=100)
    parser.add_argument("--deals", type=int, default=12, help="of each depth")
    options = parser.parse_args()
    print("| Player | Seconds a move | Median climb | Median score | Tables cleared: 0 | 1–2 | 3–5 ", end="")
    print("| Reached depth 8 | Cleared it | Lost a kite |\n" + "|---" * 10 + "|")
    for player, pace in [(name, pace) for name, paces in PACES.items() for pace in paces]:
        climbs = [simulate(player, pace, options.deals, seed) for seed in range(options.climbs)]
        cleared = [DEPTHS.index(climb.depth) + climb.cleared for climb in climbs]
        counts = [
            sum(least <= n <= most for n in cleared) for least, most in ((0, 0), (1, 2), (3, 5), (6, 7))
        ]
        counts += [cleared.count(len(DEPTHS)), sum(climb.total.kites < KITES for climb in climbs)]
        minutes, score = (
            median(climb.total.seconds for climb in climbs) / 60,
            median(climb.score for climb in climbs),
        )
        shares = " | ".join(f"{count / len(climbs):.0%}" for count in counts)
        print(f"| {player} | {pace} | {minutes:.1f} min | {round(score, -2):,.0f} | {shares} |")


if __name__ == "__main__":
    main()

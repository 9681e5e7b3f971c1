"""Simulate Ascent at a human pace, by the game's own rules, to tune it: `python -m tools.ascent`."""

import argparse
from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from statistics import median
from typing import NamedTuple

from game.play.ascent import KITES, Climb
from game.play.catalogue import deals_of
from game.play.deals import DEPTHS, Deal, numbered_deal
from game.play.ladder import Rung
from game.play.modes import Mode
from game.rules import Move, Outcome
from tools.simulation.casual import play_through
from tools.simulation.newcomer import newcomer_moves
from tools.simulation.pace import seconds_for

PATIENCE = 400  # Moves and pours, after which a player gives a table up.


class Player(NamedTuple):
    name: str
    lapses: float | None  # The share of choices made casually; the rest are the coach's. None: a newcomer.
    pace: float


PLAYERS = (
    Player("Newcomer", None, 8),
    Player("Casual", 1, 6),
    Player("Middling", 0.2, 5),
    Player("Good, slow", 0, 6),
    Player("Good", 0, 4),
    Player("Good, brisk", 0, 3),
    Player("Good, quick", 0, 2.5),
)


@cache
def game_of(deal: Deal, lapses: float | None) -> list[list[Move]]:
    position, seed = deal.position(), deal.number or 0
    gestures: Iterator[list[Move]] = (
        ([move] for move in newcomer_moves(position, seed))
        if lapses is None
        else (moves for moves, _ in play_through(position, lapses, seed))
    )
    return list(islice(gestures, PATIENCE))


def simulate(player: Player, deals: int, seed: int) -> Climb:
    random = Random(seed)

    def deal(depth: int) -> Deal:
        return numbered_deal(random.choice(deals_of(Rung.at_depth(depth))[:deals]), depth=depth)

    climb = Climb.begin(Mode.ASCENT, deal)
    while True:
        for moves in game_of((table := climb.table).deal, player.lapses):
            table.tick(seconds_for(len(moves), moves[0].goes_home, player.pace, random))
            if table.outcome is not Outcome.PLAYING:
                break
            table.play(*moves)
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
    for player in PLAYERS:
        climbs = [simulate(player, options.deals, seed) for seed in range(options.climbs)]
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
        print(f"| {player.name} | {player.pace} | {minutes:.1f} min | {round(score, -2):,.0f} | {shares} |")


if __name__ == "__main__":
    main()

"""Simulate Time Attack at a human pace, to set its clock: `python -m tools.time_attack`."""

import argparse
from random import Random
from statistics import median
from typing import NamedTuple

from game.play.catalogue import deals_of
from game.play.deals import Grade, numbered_deal
from game.play.modes import TIME_ATTACK_CLOCK, Countdown
from game.rules import CARDS_TO_PLAY
from tools.simulation.pace import seconds_for
from tools.simulation.players import PLAYERS
from tools.simulation.pupil import Gesture

PACES = {"newcomer": (8,), "pupil": (6, 4, 2.5), "coach": (4,)}  # In seconds a move.


class Result(NamedTuple):
    seconds: float
    ending: str


def simulate(game: list[Gesture], pace: float, clock: Countdown, seed: int) -> Result:
    random, now, home = Random(seed), 0.0, 0
    for move, cards in game:
        now += seconds_for(cards, move.goes_home, pace, random)
        if now >= (allowed := clock.allowed(home)):
            return Result(allowed, "out of time")
        home += cards * move.goes_home
    return Result(now, "won" if home == CARDS_TO_PLAY else "stuck")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument(
        "--start", type=int, nargs="+", default=[TIME_ATTACK_CLOCK.start], help="seconds to try"
    )
    parser.add_argument(
        "--refill",
        type=int,
        nargs="+",
        default=[TIME_ATTACK_CLOCK.per_card_home],
        help="seconds a card to try",
    )
    options = parser.parse_args()
    numbers = deals_of(Grade.BREEZE)[: options.deals]
    games = {name: [PLAYERS[name](numbered_deal(n).position(), n) for n in numbers] for name in PACES}
    for clock in [Countdown(start, refill) for start in options.start for refill in options.refill]:
        print(f"Start with {clock.start} s, add {clock.per_card_home} s a card")
        for name, pace in [(player, pace) for player, paces in PACES.items() for pace in paces]:
            results = [simulate(game, pace, clock, seed) for seed, game in enumerate(games[name])]
            shares = ", ".join(
                f"{ending} {sum(result.ending == ending for result in results) / len(results):4.0%}"
                for ending in ("won", "out of time", "stuck")
            )
            seconds = median(result.seconds for result in results)
            print(f"  {name:8} at {pace:3} s: median {seconds:3.0f} s, {shares}")


if __name__ == "__main__":
    main()

"""Simulate Time Attack at a human pace, to set its clock: `python -m tools.time_attack`."""

import argparse
from random import Random
from statistics import median
from typing import NamedTuple

from game.play.catalogue import deals_of
from game.play.deals import Grade, numbered_deal
from game.play.modes import TIME_ATTACK_CLOCK, Countdown
from game.rules import CARDS_TO_PLAY
from tools.simulation.casual import play_through
from tools.simulation.pace import seconds_for


class Player(NamedTuple):
    name: str
    lapses: float  # The share of choices made casually; the rest are the coach's.
    pace: float  # Mean seconds to choose and make a move between piles.


PLAYERS = (
    Player("casual", 1, 6),
    Player("middling", 0.2, 5),
    Player("good, slow", 0, 6),
    Player("good", 0, 4),
    Player("good, quick", 0, 2.5),
)


class Result(NamedTuple):
    seconds: float
    ending: str


def simulate(game: list[tuple[int, int]], pace: float, clock: Countdown, seed: int) -> Result:
    """`game` has each gesture's number of moves, and how many cards are home after it."""
    random, now, home = Random(seed), 0.0, 0
    for moves, home_after in game:
        now += seconds_for(moves, home_after > home, pace, random)
        if now >= (allowed := clock.allowed(home)):
            return Result(allowed, "out of time")
        home = home_after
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
    games = {
        lapses: [
            [
                (len(moves), after.cards_home)
                for moves, after in play_through(numbered_deal(n).position(), lapses, n)
            ]
            for n in deals_of(Grade.BREEZE)[: options.deals]
        ]
        for lapses in {player.lapses for player in PLAYERS}
    }
    for clock in [Countdown(start, refill) for start in options.start for refill in options.refill]:
        print(f"Start with {clock.start} s, add {clock.per_card_home} s a card")
        for name, lapses, pace in PLAYERS:
            results = [simulate(game, pace, clock, seed) for seed, game in enumerate(games[lapses])]
            shares = ", ".join(
                f"{ending} {sum(result.ending == ending for result in results) / len(results):4.0%}"
                for ending in ("won", "out of time", "stuck")
            )
            print(f"  {name:12} median {median(result.seconds for result in results):3.0f} s, {shares}")


if __name__ == "__main__":
    main()

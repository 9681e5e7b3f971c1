"""The coach plays a sample out, skipping most of the long, safe remainders."""

from functools import reduce
from random import Random
from typing import NamedTuple

from game.analysis.coach.coach import Coach
from game.analysis.coach.view import view_of
from game.analysis.review.chance import chance
from game.analysis.review.stretches import is_tether_gone
from game.rules import Position
from tools.simulation.grading import coach_wins
from tools.simulation.samples import Sample

DOUBTFUL, SAFE = 0.9, 0.975
PLAYED_ON = 5  # One in this many of the doubtful games that become safe.
LOOK_EVERY = 2  # Plans between one look at the chance and the next.


class Playout(NamedTuple):
    positions: list[tuple[Position, bool]]  # Before each plan, with whether a tether had been given up.
    won: float  # Its mean is how often the coach wins, however wrong the chance is.


def playout(sample: Sample, random: Random) -> Playout:
    """A game that is stopped early counts as its chance. Those played on correct the error in that."""
    start = position = sample.reshuffled(random)
    coach, positions = Coach(), []
    while True:
        view, gone = view_of(position), sample.tether_gone or is_tether_gone(start, position)
        positions.append((position, gone))
        looks = sample.chance < DOUBTFUL and len(positions) % LOOK_EVERY == 0
        if looks and (guess := chance(view, gone)) >= SAFE:
            if random.randrange(PLAYED_ON):
                return Playout(positions, guess)
            return Playout(positions, guess + PLAYED_ON * (coach_wins(position) - guess))
        if not (line := coach.line(view)):
            return Playout(positions, not any(position.piles))
        position = reduce(Position.play, line, position)

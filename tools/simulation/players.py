"""The simulated players that the clocks and the ladder are measured with, from the weakest up."""

from collections.abc import Callable
from functools import reduce

from game.analysis.coach.coach import play_out
from game.play.gestures import gestures
from game.rules import Position
from tools.simulation import pupil
from tools.simulation.pupil import Gesture

# A player plays a position to its end, with a seed for its whims.
Player = Callable[[Position, int], list[Gesture]]

PLAYERS: dict[str, Player] = {
    "newcomer": lambda position, seed: pupil.gestures(position, (), seed),
    "pupil": lambda position, seed: pupil.gestures(position, seed=seed),
    "coach": lambda position, seed: list(gestures(position, play_out(position))),
}


def coach_wins(position: Position) -> bool:
    return not any(reduce(Position.play, play_out(position), position).piles)

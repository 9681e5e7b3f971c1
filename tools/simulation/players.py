"""The simulated players that the clocks and the ladder are measured with, from the weakest up."""

from collections.abc import Callable
from functools import reduce

from game.analysis.coach.coach import play_out
from game.play.gestures import gestures
from game.play.habits import Habit
from game.rules import Position
from tools.simulation import pupil
from tools.simulation.pupil import Gesture

# A player plays a position to its end, with a seed for its whims.
Player = Callable[[Position, int], list[Gesture]]

# The game asks before it lets anyone give up their only tether, so even a newcomer has that habit.
NEWCOMER = frozenset({Habit.TETHER})

PLAYERS: dict[str, Player] = {
    "newcomer": lambda position, seed: pupil.gestures(position, NEWCOMER, seed),
    "pupil": lambda position, seed: pupil.gestures(position, seed=seed),
    "coach": lambda position, seed: list(gestures(position, play_out(position))),
}


def coach_wins(position: Position) -> bool:
    return not any(reduce(Position.play, play_out(position), position).piles)

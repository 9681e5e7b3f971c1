"""The score: a pure function of the moves that stand, and of the time a win took."""

from typing import NamedTuple

from game.play.deals import FULL_DEPTH
from game.rules import CARDS_TO_PLAY, KING, Move, Position

TURN = 25
FOUNDATION_PLAY = 50
FINISHED_FOUNDATION = 500
WIN = 5000
PLAYS_PER_MULTIPLE = 2
TOP_MULTIPLIER = 5
PAR_SECONDS = 30 * 60  # This is for the full game.
PER_SECOND_UNDER_PAR = 5


class Tally(NamedTuple):
    points: int = 0
    streak: int = 0  # Foundation plays since the last move that neither went home nor turned a card.

    @property
    def multiplier(self) -> int:
        """Return what the latest foundation play was multiplied by."""
        return min(1 + max(self.streak - 1, 0) // PLAYS_PER_MULTIPLE, TOP_MULTIPLIER)

    def after(self, before: Position, move: Move, now: Position) -> "Tally":
        """Only what cannot be moved back earns points, so shuffling cards about earns nothing."""
        turned = before.face_down != now.face_down
        points = self.points + TURN * turned
        if not move.goes_home:
            return Tally(points, self.streak if turned else 0)
        streak = self.streak + 1
        points += FOUNDATION_PLAY * Tally(0, streak).multiplier
        points += FINISHED_FOUNDATION * (now.foundations.count(KING) - before.foundations.count(KING))
        return Tally(points + WIN * (now.cards_home == CARDS_TO_PLAY), streak)


def speed_bonus(seconds: float, depth: int) -> int:
    """A win earns this for beating par. Par goes with the square of the depth, as a game's length does."""
    return PER_SECOND_UNDER_PAR * max(PAR_SECONDS * depth**2 // FULL_DEPTH**2 - int(seconds), 0)

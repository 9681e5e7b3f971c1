"""A game as steps. Each ends with a move that cannot be taken back, so there are under 200 in any game."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.analysis.coach.view import view_of
from game.analysis.packed import Packed, play
from game.rules import Move, Position


class Step(NamedTuple):
    at: int  # How many moves came before it.
    before: Position
    moves: tuple[Move, ...]
    after: Position
    brink: Packed  # What the player saw before its last move.

    @property
    def end(self) -> int:
        return self.at + len(self.moves)

    @property
    def turns_card(self) -> bool:
        return self.after.face_down != self.before.face_down

    @property
    def left(self) -> Packed:
        """What the player knew they would get: a card that the step turns is still UNKNOWN."""
        return play(self.brink, *self.moves[-1])


def is_for_good(position: Position, move: Move) -> bool:
    """Whether a legal move turns a card, goes home, or leaves a card that it cannot return to."""
    return move.goes_home or len(position.run(move.source)) == 1


def steps(start: Position, moves: Iterable[Move]) -> Iterator[Step]:
    """Moves after the last step belong to none. Raises IllegalMoveError."""
    at, before, position, made = 0, start, start, []
    for move in moves:
        after = position.play(move)
        made.append(move)
        if is_for_good(position, move):
            yield Step(at, before, tuple(made), after, view_of(position).packed())
            at, before, made = at + len(made), after, []
        position = after

"""A player who has only just learned the rules."""

from collections.abc import Iterator
from random import Random

from game.analysis.coach.view import view_of
from game.analysis.packed import legal_moves
from game.rules import Move, Position


def newcomer_moves(position: Position, seed: int, whims: float = 0) -> Iterator[Move]:
    """A newcomer sends home what it can, or else turns a card. The share `whims` of its moves is random."""
    random = Random(seed)
    while moves := [Move(*move) for move in sorted(legal_moves(view_of(position).packed()))]:
        if random.random() >= whims:
            turning = [move for move in moves if position.face_down[move.source] and _alone(position, move)]
            moves = [move for move in moves if move.goes_home] or turning or moves
        yield (move := moves[int(random.random() * len(moves))])
        position = position.play(move)


def _alone(position: Position, move: Move) -> bool:
    return len(position.face_up(move.source)) == 1

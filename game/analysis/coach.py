"""The coach: hints from what the player can see."""

from game.analysis.packed import single_moves
from game.analysis.planner import plan
from game.analysis.reasons import Hint, explain_pours
from game.analysis.view import View, view_of
from game.rules import Move, Position

__all__ = ["Hint", "hint", "play_out"]


def hint(view: View) -> Hint | None:
    """The move or pour to make next, or None when no move is legal."""
    pours = plan(view.packed())
    return explain_pours(view, pours) if pours else None


def play_out(position: Position) -> list[Move]:
    """The moves made by following the hints until the game is won or no move is left."""
    moves = []
    while pours := plan(view_of(position).packed()):
        for move in single_moves(pours[:1]):
            position = position.play(move)
            moves.append(move)
    return moves

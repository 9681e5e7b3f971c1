"""Cuts a game into stretches, and compares each with the best that the player could have done.

A stretch ends with a move that cannot be taken back, so there are under 200 in any game.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.value import MOVE, shipped_evaluator
from game.analysis.coach.view import deduced, view_of
from game.analysis.packed import Packed, play
from game.analysis.review.chance import DIGITS, Prospect, prospect, shipped_model
from game.rules import Move, Position


class Stretch(NamedTuple):
    at: int  # This many moves came before it.
    before: Position
    moves: tuple[Move, ...]
    after: Position
    before_last_move: Packed  # Its face-down cards are UNKNOWN.

    @property
    def end(self) -> int:
        return self.at + len(self.moves)

    @property
    def turns_card(self) -> bool:
        return self.after.face_down != self.before.face_down

    @property
    def left(self) -> Packed:
        """This is what the player knew they would be left with: a card that turns is still UNKNOWN."""
        return play(self.before_last_move, *self.moves[-1])


def is_irreversible(position: Position, move: Move) -> bool:
    """A move is irreversible if it turns a card, goes home, or leaves a card that it cannot return to."""
    return move.goes_home or len(position.run(move.source)) == 1


def stretches(start: Position, moves: Iterable[Move]) -> Iterator[Stretch]:
    """Moves after the last irreversible one belong to no stretch. An illegal move raises an error."""
    at, before, position, made = 0, start, start, []
    for move in moves:
        after = position.play(move)
        made.append(move)
        if is_irreversible(position, move):
            yield Stretch(at, before, tuple(made), after, view_of(position).packed())
            at, before, made = at + len(made), after, []
        position = after


class Comparison(NamedTuple):
    stretch: Stretch
    tether_gone: bool  # A tether had been given up before the stretch began.
    best: Prospect
    made: Prospect

    @property
    def cost(self) -> float:
        return round(max(self.best.chance - self.made.chance, 0.0), DIGITS)

    @property
    def extra_moves(self) -> int:
        if self.best.value is None or self.made.value is None:
            return 0
        return max(self.best.value - self.made.value, 0) // MOVE


def is_tether_gone(start: Position, position: Position) -> bool:
    """A tether is face up when it leaves its pile, so the player knows this."""
    return len(position.tethers()) < len(start.tethers())


def compare_with_best(
    stretch: Stretch, tether_gone: bool, best: Prospect, following: Prospect | None = None
) -> Comparison:
    """Judge a stretch before the luck of any card that it turns.

    `following` is the prospect after the stretch, which saves a search when no unknown card is turned.
    """
    gone = tether_gone or is_tether_gone(stretch.before, stretch.after)
    if stretch.turns_card and not deduced(view_of(stretch.before)):
        made = Prospect(shipped_model().before_turning(stretch.left, gone), value=_value(stretch))
    else:
        made = following or prospect(view_of(stretch.after), gone)
    return Comparison(stretch, tether_gone, best, made)


def _value(stretch: Stretch) -> int:
    evaluator = shipped_evaluator()
    options = evaluator.options(
        stretch.before_last_move, evaluator.background(unseen_cards(stretch.before_last_move))
    )
    return next(value for value, pour, _ in options if pour == (*stretch.moves[-1], 1)) - MOVE

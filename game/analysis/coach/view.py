"""A `View` is what a player can see of a position. The coach is given nothing else."""

from typing import NamedTuple

from game.analysis.coach.features import unseen_cards
from game.analysis.packed import Packed, pack_foundations, pack_pile
from game.rules import DECK, PILES, Pile, Position


class View(NamedTuple):
    face_up: tuple[Pile, ...]
    face_down: tuple[int, ...]  # How many cards lie under each pile's face-up ones.
    foundations: tuple[int, ...]

    def packed(self) -> Packed:
        return tuple(map(pack_pile, self.face_up, self.face_down)), pack_foundations(self.foundations)


def view_of(position: Position) -> View:
    return View(tuple(map(position.face_up, PILES)), position.face_down, position.foundations)


def deduced(view: View) -> Position | None:
    """Return the whole position, if counting cards leaves no doubt about any that is face down."""
    hidden = sum(view.face_down)
    if hidden > 2:
        return None
    unseen = [DECK[card] for card in unseen_cards(view.packed())] if hidden else []
    if len(unseen) != hidden or len(set(unseen)) > 1:
        return None
    piles = tuple(
        (*unseen[:count], *cards) for cards, count in zip(view.face_up, view.face_down, strict=True)
    )
    return Position(piles, view.face_down, view.foundations)

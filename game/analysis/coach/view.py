"""What a player can see of a position. The coach is given nothing else."""

from typing import NamedTuple

from game.analysis.packed import Packed, pack_foundations, pack_pile
from game.rules import PILES, Pile, Position


class View(NamedTuple):
    face_up: tuple[Pile, ...]
    face_down: tuple[int, ...]  # How many cards lie under each pile's face-up ones.
    foundations: tuple[int, ...]

    def packed(self) -> Packed:
        return tuple(map(pack_pile, self.face_up, self.face_down)), pack_foundations(self.foundations)


def view_of(position: Position) -> View:
    return View(tuple(map(position.face_up, PILES)), position.face_down, position.foundations)

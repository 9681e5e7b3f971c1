"""Simulated players for measurements: the coach, a casual player, and mixtures of the two."""

from collections.abc import Iterator
from random import Random

from game.analysis.coach.coach import hint
from game.analysis.coach.view import view_of
from game.analysis.packed import Packed, Pour, legal_pours, play, run_length, single_moves
from game.rules import ACES, Move, Position


def play_through(position: Position, lapses: float, seed: int) -> Iterator[tuple[list[Move], Position]]:
    """Yield each move or pour of a whole game, with the position after it.

    The player follows the coach, but makes the share `lapses` of its choices casually.
    """
    random = Random(seed)
    while pours := legal_pours(showing := (view := view_of(position)).packed()):
        if random.random() >= lapses and (advice := hint(view)):
            moves = [advice.move] * advice.count
        else:
            moves = single_moves([max(pours, key=lambda pour: _appeal(showing, pour) + random.random())])
        for move in moves:
            position = position.play(move)
        yield moves, position


def _appeal(showing: Packed, pour: Pour) -> int:
    """A casual player plays home, or else frees a card to play home, turns a card, or empties a pile."""
    source, target, count = pour
    if target >= ACES:
        return 4
    piles, wanted = play(showing, *pour)
    if not piles[source]:
        return 1
    if piles[source][-1] in wanted:
        return 3
    return 2 * (count == run_length(showing[0][source]))

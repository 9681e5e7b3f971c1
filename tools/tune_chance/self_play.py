"""A weak player gets into trouble, the model plays its way out, and so on to the end of the game."""

from collections.abc import Generator, Iterator
from random import Random
from typing import NamedTuple

from game.analysis.coach.view import deduced, view_of
from game.analysis.packed import legal_moves
from game.analysis.review.chance import Model
from game.analysis.review.measures import measures
from game.analysis.review.stretches import Stretch, stretches
from game.analysis.solver.solver import solve
from game.rules import Position
from tools.simulation.field import PLAYERS, Strength

HINDSIGHT = 0.7  # The λ of TD(λ): how much of a label comes from later turns than the next.
SAFE = 0.95
HAND_BACK = 0.5  # How often the model stops at a turn that looks safe.
ENDGAME_BUDGET = 1500


class Lesson(NamedTuple):
    measures: list[int]
    label: float


def lessons(model: Model, start: Position, random: Random) -> Iterator[Lesson]:
    """Each weak game but the first begins where the model last got out of trouble."""
    safe: Position | None = start
    while position := safe:
        safe, player = None, random.choice(PLAYERS[Strength.WEAK])
        for stretch in stretches(position, player(position, random.getrandbits(32))):
            if not stretch.after.tethers() or deduced(view_of(stretch.before)):
                break
            if random.random() < _interest(stretch):
                safe = (yield from _rescue(model, stretch, random)) or safe


def _interest(stretch: Stretch) -> float:
    """Most positions are safe and teach little. The interest must not depend on a card that turns."""
    moves, piles = len(legal_moves(stretch.left)), sum(map(bool, stretch.left[0]))
    return 0.6 if moves <= 2 else 0.2 if moves <= 4 or piles <= 4 else 0.02


def _rescue(model: Model, stretch: Stretch, random: Random) -> Generator[Lesson, None, Position | None]:
    """The network is asked only about positions with a tether and a move left, so it learns only those."""
    turns = []
    while True:
        label, following = _turn(model, stretch.after)
        turns.append((stretch, label))
        if following is None or (label > SAFE and random.random() < HAND_BACK):
            break
        stretch = following
    for made, forecast in reversed(turns):
        label = HINDSIGHT * label + (1 - HINDSIGHT) * forecast
        if made.after.tethers() and made.after.legal_moves():
            yield Lesson(measures(made.left), label)
    return stretch.after if following else None


def _turn(model: Model, position: Position) -> tuple[float, Stretch | None]:
    """Return the chance, and the stretch that turns the next card on the way to it."""
    if not position.tethers():
        return 0, None
    if deduced(view := view_of(position)):
        return bool(solve(position, ENDGAME_BUDGET).moves), None
    chance, moves, _ = model.best_line(view.packed(), tether_gone=False)
    return chance, list(stretches(position, moves))[-1] if moves else None

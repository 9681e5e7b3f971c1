"""Positions from simulated games, sorted by their chance, for the coach to play out."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from game.analysis.coach.view import view_of
from game.analysis.packed import legal_moves
from game.analysis.review.chance import prospect
from game.analysis.review.stretches import is_tether_gone, stretches
from game.rules import PILES, Position
from tools.simulation.field import Game, Strength

TENTHS = range(10)
FEW_MOVES, FEW_PILES = 4, 4
ROOMY_SHARE = 0.05  # Of other positions, which are many and much alike, only this share is judged.


class Sample(NamedTuple):
    strength: Strength
    position: Position
    tether_gone: bool
    chance: float
    weight: float  # How much of a game it stands for.

    def reshuffled(self, random: Random) -> Position:
        return reshuffled(self.position, self.tether_gone, random)


def reshuffled(position: Position, tether_gone: bool, random: Random) -> Position:
    """Return a position that looks the same, and that a deal with a tether could have led to."""
    counts = position.face_down
    hidden = [card for pile in PILES for card in position.piles[pile][: counts[pile]]]
    while True:
        cards = iter(random.sample(hidden, len(hidden)))
        piles = [(*(next(cards) for _ in range(counts[pile])), *position.face_up(pile)) for pile in PILES]
        if (other := position._replace(piles=tuple(piles))).tethers() or tether_gone:
            return other


def by_tenth(games: Iterable[Game], random: Random) -> list[list[Sample]]:
    tenths: list[list[Sample]] = [[] for _ in TENTHS]
    for game in games:
        for sample in _samples(game, random):
            tenths[min(int(sample.chance * len(TENTHS)), TENTHS[-1])].append(sample)
    return tenths


def draw(samples: list[Sample], count: int, random: Random) -> list[Sample]:
    """Each sample is drawn about as often as its weight asks. The draws are evenly spaced."""
    gap = sum(sample.weight for sample in samples) / count
    due, drawn = random.random() * gap, []
    for sample in samples:
        due -= sample.weight
        while due < 0:
            drawn.append(sample)
            due += gap
    return drawn


def _samples(game: Game, random: Random) -> Iterator[Sample]:
    """Sample the deal, and the position after each stretch."""
    start = game.record.deal.position()
    positions = [start, *(stretch.after for stretch in stretches(start, game.record.moves))]
    for position in positions:
        view, gone = view_of(position), is_tether_gone(start, position)
        cramped = len(legal_moves(view.packed())) <= FEW_MOVES or sum(map(bool, position.piles)) <= FEW_PILES
        share = 1 if cramped or (gone and not position.tethers_showing()) else ROOMY_SHARE
        if random.random() < share:
            yield Sample(
                game.strength,
                position,
                gone,
                prospect(view, gone).chance,
                game.weight / share / len(positions),
            )

"""Games by players of every strength, at every depth."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from itertools import count, islice
from random import Random
from typing import NamedTuple

from game.play.deals import DEPTHS, FULL_DEPTH, Deal, Record, numbered_deal
from game.rules import Move, Position
from tools.simulation.casual import play_through
from tools.simulation.newcomer import newcomer_moves


class Strength(StrEnum):
    WEAK = "weak"
    MIDDLING = "middling"
    GOOD = "good"


class Game(NamedTuple):
    strength: Strength
    record: Record
    weight: float = 1


Player = Callable[[Position, int], Iterator[Move]]


def _lapsing(lapses: float) -> Player:
    return lambda start, seed: (move for moves, _ in play_through(start, lapses, seed) for move in moves)


PLAYERS: dict[Strength, tuple[Player, ...]] = {
    Strength.WEAK: (newcomer_moves, _lapsing(1), lambda start, seed: newcomer_moves(start, seed, whims=0.5)),
    Strength.MIDDLING: (_lapsing(0.7), _lapsing(0.4)),
    Strength.GOOD: (_lapsing(0.1), _lapsing(0)),
}


def deals(first: int) -> Iterator[Deal]:
    """Yield deals with a tether. Full games are drawn as often as all the short ones together."""
    for number in count(first):
        random = Random(f"depth {number}")
        depth = random.choice((FULL_DEPTH, random.choice(DEPTHS[:-1])))
        if (deal := numbered_deal(number, depth=depth)).has_tether:
            yield deal


def games(first_deal: int, strengths: tuple[Strength, ...]) -> Iterator[Game]:
    """Each game is played by a player of one of `strengths`."""
    random = Random(f"players {first_deal}")
    for deal in deals(first_deal):
        player = random.choice(PLAYERS[strength := random.choice(strengths)])
        yield Game(strength, Record(deal, tuple(player(deal.position(), random.getrandbits(32)))))


def field(first_deal: int, weak_games: int) -> Iterator[Game]:
    """Better players take longer, so they play fewer games, but each strength has the same weight in all."""
    for place, (strength, fewer) in enumerate(zip(Strength, (1, 4, 20), strict=True)):
        for game in islice(games(first_deal + 2 * place * weak_games, (strength,)), weak_games // fewer):
            yield game._replace(weight=fewer)

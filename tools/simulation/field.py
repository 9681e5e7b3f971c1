"""Games by sound, flawed and random players, and the positions that they reach."""

from collections.abc import Iterator
from functools import reduce
from itertools import count
from random import Random
from typing import NamedTuple

from game.analysis.packed import single_moves
from game.analysis.review.seen import Act, acts_of
from game.play.deals import DEPTHS, FULL_DEPTH, Deal, Record, numbered_deal
from game.play.habits import Habit
from game.play.snapshot import is_dead_end
from game.rules import Move, Position
from tools.simulation import pupil

_LONGEST_RANDOM_GAME = 300


def pupils_game(deal: Deal, lacking: Habit | None = None) -> Record:
    return Record(deal, tuple(pupil.moves(deal.position(), pupil.EVERY_HABIT - {lacking}, deal.number or 0)))


def random_game(deal: Deal) -> Record:
    position, random, moves = deal.position(), Random(deal.number), list[Move]()
    while len(moves) < _LONGEST_RANDOM_GAME and not is_dead_end(position):
        moves.append(random.choice(position.legal_moves()))
        position = position.play(moves[-1])
    return Record(deal, tuple(moves))


def position_after(record: Record, move_count: int | None = None) -> Position:
    return reduce(Position.play, record.moves[:move_count], record.deal.position())


def mixed_games(first_deal: int) -> Iterator[Record]:
    """Half of the deals are full games, a tenth have open cards, and all have a tether."""
    random = Random(first_deal)
    for number in count(first_deal):
        depth = random.choice((FULL_DEPTH, random.choice(DEPTHS[:-1])))
        if (deal := numbered_deal(number, random.random() < 0.1, depth)).has_tether:
            lacking = random.choice([None] * 4 + [*Habit])
            yield random_game(deal) if random.random() < 0.15 else pupils_game(deal, lacking)


class Sample(NamedTuple):
    act: Act
    position: Position  # The act led here.

    def pupils_share(self, games: int, random: Random) -> float:
        gone = self.act.after.tether_gone
        return pupil.wins_reshuffled(self.position, games, gone, random.getrandbits(31)) / games


def samples(record: Record, share: float, strays: float, random: Random) -> Iterator[Sample]:
    """Yield a share of a game's acts. A share of those, `strays`, is followed by a random gesture instead."""
    position = record.deal.position()
    for act in acts_of(position, record.moves):
        position = reduce(Position.play, act.moves, position)
        if random.random() >= share or not (gestures := list(act.after.gestures())):
            continue
        if random.random() < strays:
            moves = single_moves([random.choice(gestures)])
            (stray,) = acts_of(position, moves, act.after.tether_gone)
            yield Sample(stray, reduce(Position.play, moves, position))
        else:
            yield Sample(act, position)

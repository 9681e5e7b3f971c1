"""Games to review, and other deals that look the same to their player."""

from functools import cache, reduce
from itertools import accumulate, product
from random import Random

from game.analysis.review.review import review
from game.play.deals import Record, numbered_deal
from game.rules import Position
from tests.builders import random_play


def careless(number, depth=8, open_cards=False, length=400):
    deal = numbered_deal(number, open_cards, depth)
    return Record(deal, tuple(move for move, _ in random_play(deal.position(), number, length)))


@cache
def _reviewed(number, depth):
    record = careless(number, depth)
    return record, review(record)


def each_reviewed_game():
    """A game is reviewed only when it is reached, so a test that needs one does not pay for them all."""
    for depth, number in product((2, 3, 4, 6, 8), range(1, 7)):
        if numbered_deal(number, depth=depth).has_tether:
            yield _reviewed(number, depth)


def reviewed_games():
    return list(each_reviewed_game())


def marks():
    """List each mistake and inaccuracy, after its game and its review."""
    return [
        (record, found, mark)
        for record, found in reviewed_games()
        for mark in found.mistakes + found.inaccuracies
    ]


def positions(record):
    return list(accumulate(record.moves, Position.play, initial=record.deal.position()))


def after(position, moves):
    return reduce(Position.play, moves, position)


def redealt(record, made, seed):
    """The record with the cards shuffled that were still face down after `made` moves, and no later move."""
    start, counts = record.deal.start, positions(record)[made].face_down
    hidden = [card for pile, count in zip(start.piles, counts, strict=True) for card in pile[:count]]
    Random(seed).shuffle(hidden)
    piles = tuple(
        (*(hidden.pop() for _ in range(count)), *pile[count:])
        for pile, count in zip(start.piles, counts, strict=True)
    )
    return Record(record.deal._replace(start=start._replace(piles=piles)), record.moves[:made])

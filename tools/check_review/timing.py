"""How long a review takes."""

from collections.abc import Iterator
from itertools import islice
from statistics import median
from time import process_time

from game.analysis.review.review import review
from game.analysis.review.stretches import is_irreversible
from game.play.deals import Record
from game.rules import Move
from tools.simulation.field import Strength, games

LONG, PADDED = 200, 10_000  # In moves.


def timing(first_deal: int, count: int) -> Iterator[str]:
    played = (game.record for game in games(first_deal, (Strength.MIDDLING, Strength.GOOD)))
    records = list(islice((record for record in played if len(record.moves) >= LONG), count))
    times, moves = list(map(_seconds, records)), median(len(record.moves) for record in records)
    yield f"{count} games of about {moves:.0f} moves: {median(times):.2f} s, and {max(times):.2f} s at worst."
    padded = _padded(records[0])
    yield f"The first, padded to {len(padded.moves)} moves: {_seconds(padded):.2f} s."


def _seconds(record: Record) -> float:
    start = process_time()
    review(record)
    return process_time() - start


def _padded(record: Record) -> Record:
    """Each move that can be taken back is made and taken back many times first."""
    position, free = record.deal.position(), []
    for move in record.moves:
        free.append(not is_irreversible(position, move))
        position = position.play(move)
    moves = []
    for move, can_return in zip(record.moves, free, strict=True):
        if can_return:
            moves += [move, Move(move.target, move.source)] * (PADDED // 2 // sum(free))
        moves.append(move)
    return record._replace(moves=tuple(moves))

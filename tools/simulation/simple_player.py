"""A player that shares neither judgement nor search with the coach, to check the grades from outside."""

from functools import reduce
from heapq import heappop, heappush
from itertools import pairwise

from game.analysis.coach.view import view_of
from game.analysis.packed import (
    ENDS_FOUNDATION,
    RANK,
    SUIT,
    UNKNOWN,
    Packed,
    PileCache,
    Pour,
    legal_pours,
    play,
    run_length,
    single_moves,
)
from game.rules import ACES, Position

LOOKS = 20  # Positions it thinks about before it commits itself.


def _pile_score(pile: bytes) -> int:
    if not pile:
        return 0
    suited = sum(SUIT[under] == SUIT[card] for under, card in pairwise(pile) if under != UNKNOWN)
    return 70 + 200 * ENDS_FOUNDATION[pile[0]] - 12 * len(pile) - 8 * run_length(pile) + 8 * suited


_PILE_SCORES = PileCache(_pile_score)


def _score(packed: Packed) -> int:
    """The simple player likes live piles, tethers, short runs in suit, and many ranks on top."""
    piles = packed[0]
    return sum(map(_PILE_SCORES.__getitem__, piles)) + 12 * len({RANK[pile[-1]] for pile in piles if pile})


def _choose(start: Packed) -> tuple[Pour, ...]:
    """Return the best line found that ends in a move that cannot be taken back."""
    frontier: list[tuple[int, tuple[Pour, ...], Packed]] = [(0, (), start)]
    seen, endings = {start}, []
    for _ in range(LOOKS):
        if not frontier:
            break
        _, line, packed = heappop(frontier)
        for pour in legal_pours(packed):
            source, target, count = pour
            if not any((after := play(packed, *pour))[0]):
                return (*line, pour)
            cost = len(line) - _score(after)
            if target >= ACES or count == run_length(packed[0][source]):
                endings.append((cost, (*line, pour)))
            if after not in seen and UNKNOWN not in after[0][source][-1:]:
                seen.add(after)
                heappush(frontier, (cost, (*line, pour), after))
    return min(endings)[1] if endings else ()


def simple_game(position: Position) -> Position:
    """Return the position in which the simple player's game ends. It never sees a face-down card."""
    while line := _choose(view_of(position).packed()):
        position = reduce(Position.play, single_moves(line), position)
    return position

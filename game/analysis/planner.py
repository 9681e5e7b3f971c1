"""Looks ahead for the best step that cannot be taken back."""

from heapq import heappop, heappush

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
)
from game.rules import ACES

RADIUS = 60


def _pile_value(pile: bytes) -> int:
    if not pile:
        return 0
    up = pile.lstrip(bytes([UNKNOWN]))
    suited = sum(SUIT[a] == SUIT[b] for a, b in zip(up, up[1:], strict=False))
    return 40 + 200 * ENDS_FOUNDATION[pile[0]] - 12 * len(pile) - 4 * len(up) + 6 * suited


_PILE_VALUES = PileCache(_pile_value)


def _value(packed: Packed) -> int:
    piles = packed[0]
    if not any(piles):
        return 10**6
    return sum(_PILE_VALUES[pile] for pile in piles) + 12 * len({RANK[pile[-1]] for pile in piles if pile})


def plan(start: Packed) -> list[Pour]:
    best: list[Pour] = []
    best_score = -(10**9)
    frontier: list[tuple[int, list[Pour], Packed]] = [(0, [], start)]
    seen = set()
    while frontier:
        toll, line, packed = heappop(frontier)
        if packed in seen:
            continue
        seen.add(packed)
        children = [(_value(child := play(packed, *pour)), pour, child) for pour in legal_pours(packed)]
        for place, (value, pour, child) in enumerate(sorted(children, reverse=True)):
            source, target, count = pour
            if (target >= ACES or count == run_length(packed[0][source])) and value * 16 - toll > best_score:
                best, best_score = [*line, pour], value * 16 - toll
            if (further := toll + 14 + 8 * place) <= RADIUS and UNKNOWN not in child[0][source][-1:]:
                heappush(frontier, (further, [*line, pour], child))
    return best

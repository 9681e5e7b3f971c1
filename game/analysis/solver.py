"""Whether a position can be won by a player who sees every card."""

from heapq import nsmallest

from game.analysis.packed import ENDS_FOUNDATION, NEIGHBOURS, SUIT, PileCache, legal_moves, pack, play
from game.analysis.verdicts import Solution, Verdict
from game.rules import Move, Position

__all__ = ["Solution", "Verdict", "solve"]

DEFAULT_BUDGET = 300_000
WINDOW_BUDGET = 30_000
QUICK_BUDGET = 6_000


def _measure(pile: bytes) -> float:
    if len(pile) < 2:
        return 0.68 - ENDS_FOUNDATION[pile[0]] if pile else 0.0
    under, card = pile[-2:]
    link = -0.5 * (SUIT[card] == SUIT[under]) if NEIGHBOURS[card][under] else 0.75
    return _COST[pile[:-1]] + 1 + link + 0.18 * len(pile)


_COST: PileCache[float] = PileCache(_measure)


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Solution:
    if not any(position.piles):
        return Solution(Verdict.WINNABLE)
    width = 10
    while budget > 0:
        level = {pack(position): tuple[Move, ...]()}
        seen, whole = set(level), True
        while level and budget > 0 and len(seen) < 300 * width:
            children = {}
            for here, line in level.items():
                if not any(here[0]):
                    for move in line:
                        position = position.play(move)
                    return Solution(Verdict.WINNABLE, line)
                budget -= 1
                if any(pile and ENDS_FOUNDATION[pile[0]] for pile in here[0]):
                    for source, target in legal_moves(here):
                        if (child := play(here, source, target)) not in seen:
                            children[child] = (*line, Move(source, target))
            whole &= len(children) <= width
            best = nsmallest(width, children, key=lambda child: sum(map(_COST.__getitem__, child[0])))
            level = {child: children[child] for child in best}
            seen.update(level)
        if whole and not level:
            return Solution(Verdict.UNWINNABLE)
        width *= 4
    return Solution(Verdict.UNKNOWN)

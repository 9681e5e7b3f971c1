"""Where a game slipped away."""

from game.analysis.solver.solver import QUICK_BUDGET, WINDOW_BUDGET, solve
from game.analysis.solver.verdicts import Hindsight, Verdict
from game.play.deals import Record
from game.rules import Move, Position


def hindsight(record: Record, budgets: tuple[int, int] = (QUICK_BUDGET, WINDOW_BUDGET)) -> Hindsight:
    """Bisect the game: whatever comes before a winnable position is winnable.

    The first budget is for each probe. The second is kept for an undecided position that directly
    follows a winnable one; if that stays undecided, the answer is not certain.
    """
    quick, thorough = budgets
    stops = _stops(record)
    won, line = -1, tuple[Move, ...]()
    lost = doubtful = len(stops)  # The first stop proven unwinnable, and the first not found winnable.
    while won + 1 < lost:
        second_look = won + 1 == doubtful
        probe = doubtful if second_look else (won + doubtful) // 2
        verdict, moves = solve(stops[probe][1], thorough if second_look else quick)
        if verdict is Verdict.WINNABLE:
            won, line = probe, moves
            doubtful = lost if second_look else doubtful
        elif verdict is Verdict.UNWINNABLE:
            lost = doubtful = probe
        elif second_look:
            break
        else:
            doubtful = probe
    return Hindsight(stops[won][0] if won >= 0 else None, won + 1 == lost, line)


def _stops(record: Record) -> list[tuple[int, Position]]:
    """The depth and position before each move that cannot be moved back, and at the end.

    Only such a move can lose a game, and there are under 200 of them however long it was.
    """
    stops, position = [], record.deal.position()
    for depth, move in enumerate(record.moves):
        after = position.play(move)
        if not after.allows(Move(move.target, move.source)):
            stops.append((depth, position))
        position = after
    return [*stops, (len(record.moves), position)]

"""Finds whether a player who sees every card can win a position, and where a lost game slipped away.

Budgets count the positions looked at, so an answer is the same on every machine.
"""

from functools import reduce

from game.analysis.packed import Packed, pack
from game.analysis.solver.search import SearchSettings, Weights, search
from game.analysis.solver.verdicts import Hindsight, Solution, Verdict
from game.play.deals import Record
from game.rules import Move, Position

QUICK_BUDGET = 4_000  # For a hint.
WINDOW_BUDGET = 25_000
DEFAULT_BUDGET = 200_000

_WEIGHTS = Weights(
    card=158,
    height=7,
    gap=49,
    buried_run=14,
    run=-12,
    zigzag=14,
    suited=-13,
    suited_three=-39,
    bottom=125,
    tether=-80,
    rank_on_top=52,
    emptying=50,
    pour=0,
    covering=(53, 11, 5),
)
# What traps one search seldom traps the next. Each may take this many positions, or half of what is left
# of the budget. The first finds the shortest lines; the others guard their piles and their tether.
_TRIALS = (
    (SearchSettings(_WEIGHTS, 2, by_moves=True), 1500),
    (
        SearchSettings(_WEIGHTS._replace(emptying=800, pour=30, tether=-400, height=15), 2, by_moves=False),
        1200,
    ),
    (SearchSettings(_WEIGHTS._replace(emptying=300, tether=-400), 2, by_moves=True), 2000),
)
_LAST_RESORT = SearchSettings(_WEIGHTS._replace(emptying=400, pour=30), 3, by_moves=False)
_WIDE, _WIDE_BUDGET = SearchSettings(_WEIGHTS, 12, by_moves=True), 1500


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Solution:
    """Find a winning line or prove that there is none. If the budget runs out, the verdict is UNKNOWN."""
    if not any(position.piles):
        return Solution(Verdict.WINNABLE)
    if not position.tethers():
        return Solution(Verdict.UNWINNABLE)
    return _checked(position, _search_in_turn(pack(position), budget))


def short_win(position: Position) -> tuple[Move, ...]:
    """Look for a win within a hint's budget, and then try a wider search for a shorter one."""
    if not (line := solve(position, QUICK_BUDGET).moves):
        return ()
    return min(line, _checked(position, search(pack(position), _WIDE, _WIDE_BUDGET)).moves or line, key=len)


def _checked(position: Position, solution: Solution) -> Solution:
    if solution.verdict is Verdict.WINNABLE and any(reduce(Position.play, solution.moves, position).piles):
        raise AssertionError("the solver's line does not win")
    return solution


def _search_in_turn(start: Packed, budget: int) -> Solution:
    for settings, most in _TRIALS:
        share = min(most, budget // 2)
        if (solution := search(start, settings, share)).verdict is not Verdict.UNKNOWN:
            return solution
        budget -= share
    return search(start, _LAST_RESORT, budget)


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
    """List the depth and position before each move that cannot be moved back, and at the end.

    Only such a move can lose a game, and there are under 200 of them however long it was.
    """
    stops, position = [], record.deal.position()
    for depth, move in enumerate(record.moves):
        after = position.play(move)
        if not after.allows(Move(move.target, move.source)):
            stops.append((depth, position))
        position = after
    return [*stops, (len(record.moves), position)]

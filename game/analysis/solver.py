"""Whether a position can be won by a player who sees every card.

Budgets count the positions looked at, so an answer is the same on every machine.
"""

from functools import reduce

from game.analysis.estimate import Estimator, Weights
from game.analysis.packed import pack
from game.analysis.search import Style, search
from game.analysis.verdicts import Solution, Verdict
from game.rules import Position

QUICK_BUDGET = 4_000  # For a hint.
WINDOW_BUDGET = 25_000
DEFAULT_BUDGET = 200_000
DIRECT_BUDGET = 2_000  # The most that the search for a short line may take of a budget.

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
_DIRECT = Style(Estimator(_WEIGHTS), width=2, by_moves=True)
# This one guards its piles and may shuffle cards for long, which finds the way out of tight spots.
_PATIENT = Style(Estimator(_WEIGHTS._replace(emptying=400, pour=60)), width=2, by_moves=False)


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Solution:
    """A winning line; a proof that there is none; or, when the budget runs out, neither."""
    if not any(position.piles):
        return Solution(Verdict.WINNABLE)
    if not position.tethers():
        return Solution(Verdict.UNWINNABLE)
    start, share = pack(position), min(DIRECT_BUDGET, budget // 2)
    solution = search(start, _DIRECT, share)
    if solution.verdict is Verdict.UNKNOWN:
        solution = search(start, _PATIENT, budget - share)
    if solution.verdict is Verdict.WINNABLE and any(reduce(Position.play, solution.moves, position).piles):
        raise AssertionError("the solver's line does not win")
    return solution

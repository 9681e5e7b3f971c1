"""Print the figures of docs/inside/solver.md: `python -m tools.bench_solver`. Times are CPU times."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import count, islice
from statistics import mean, median
from time import process_time
from typing import TypeVar

from game.analysis.solver.solver import DEFAULT_BUDGET, WINDOW_BUDGET, hindsight, solve
from game.analysis.solver.verdicts import Verdict
from game.play.deals import Record, numbered_deal
from game.rules import Position
from tools.simulation.casual import play_through

FIRST_DEAL = 800_001  # The solver was tuned on lower numbers.
LAPSES = {"casual player": 1.0, "coach with lapses": 0.2}
MOMENTS = (0.5, 0.7, 0.9, 0.97)  # How far through a lost game its positions are taken.

Case = TypeVar("Case")
Result = TypeVar("Result")
Game = tuple[Record, list[Position]]


def timed(work: Callable[[Case], Result], cases: Iterable[Case]) -> tuple[list[Result], str]:
    results, times = [], []
    for case in cases:
        start = process_time()
        results.append(work(case))
        times.append(1000 * (process_time() - start))
    return results, f"median {median(times):.0f} ms, mean {mean(times):.0f} ms, worst {max(times):.0f} ms"


def report(title: str, positions: list[Position], budget: int) -> None:
    """Positions without a tether take no search, and would only flatter the figures."""
    tethered = [position for position in positions if position.tethers()]
    solutions, times = timed(lambda position: solve(position, budget), tethered)
    verdicts = Counter(solution.verdict for solution in solutions)
    lengths = [len(solution.moves) for solution in solutions if solution.moves]
    print(f"{title}: {len(positions)} positions, {len(tethered)} with a tether. Of those:")
    print(f"  {1 - verdicts[Verdict.UNKNOWN] / len(tethered):.2%} decided:", end=" ")
    print(", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict))
    print(f"  {times}; median line {median(lengths or [0]):.0f} moves", flush=True)


def lost_games(lapses: float) -> Iterable[Game]:
    for number in count(FIRST_DEAL):
        if (deal := numbered_deal(number)).has_tether:
            steps = list(play_through(deal.position(), lapses, number))
            positions = [deal.position(), *(position for _, position in steps)]
            if any(positions[-1].piles):
                yield Record(deal, tuple(move for moves, _ in steps for move in moves)), positions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--games", type=int, default=60, help="lost games for each kind of player")
    sizes = parser.parse_args()
    if sizes.deals:
        report(
            "Deals", [numbered_deal(FIRST_DEAL + i).position() for i in range(sizes.deals)], DEFAULT_BUDGET
        )
    for player, lapses in LAPSES.items() if sizes.games else ():
        games = list(islice(lost_games(lapses), sizes.games))
        moments = [positions[int(len(positions) * moment)] for _, positions in games for moment in MOMENTS]
        report(f"Lost games, {player}", moments, WINDOW_BUDGET)
        answers, times = timed(hindsight, (record for record, _ in games))
        print(f"  hindsight certain in {sum(answer.certain for answer in answers)} of {len(games)}; {times}")


if __name__ == "__main__":
    main()

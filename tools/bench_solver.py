"""Print the figures of docs/inside/solver.md: `python -m tools.bench_solver`. Times are CPU times."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate, islice
from statistics import mean, median
from time import process_time
from typing import TypeVar

from game.analysis.solver.solver import DEFAULT_BUDGET, WINDOW_BUDGET, hindsight, solve
from game.analysis.solver.verdicts import Verdict
from game.play.deals import Record, numbered_deal
from game.rules import Position
from tools.simulation.deals import tethered_deals
from tools.simulation.players import PLAYERS, Player

FIRST_DEAL = 800_001  # The solver was tuned on lower numbers.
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


def lost_games(player: Player) -> Iterable[Game]:
    for deal in tethered_deals(FIRST_DEAL):
        moves = tuple(move for move, cards in player(deal.position(), 0) for _ in range(cards))
        positions = list(accumulate(moves, Position.play, initial=deal.position()))
        if any(positions[-1].piles):
            yield Record(deal, moves), positions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--games", type=int, default=60, help="lost games for each kind of player")
    sizes = parser.parse_args()
    if sizes.deals:
        report(
            "Deals", [numbered_deal(FIRST_DEAL + i).position() for i in range(sizes.deals)], DEFAULT_BUDGET
        )
    for player in ("newcomer", "pupil") if sizes.games else ():
        games = list(islice(lost_games(PLAYERS[player]), sizes.games))
        moments = [positions[int(len(positions) * moment)] for _, positions in games for moment in MOMENTS]
        report(f"Lost games, {player}", moments, WINDOW_BUDGET)
        answers, times = timed(hindsight, (record for record, _ in games))
        print(f"  hindsight certain in {sum(answer.certain for answer in answers)} of {len(games)}; {times}")


if __name__ == "__main__":
    main()

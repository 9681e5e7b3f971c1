"""Teach the coach its risk network by self-play, and write the weights: `python -m tools.tune_risk`."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from game.analysis.coach.risk import RISK_FILE
from game.analysis.coach.view import view_of
from tools.tune_coach.self_play import training_deals
from tools.tune_risk.board import Array, board_of, coach_values
from tools.tune_risk.network import Network, encode
from tools.tune_risk.player import Layers, Player
from tools.tune_risk.self_play import MOST_IN_A_DEAL, new_memory, play_deal

POSITIONS = 8_000_000
TABLES = 3  # This many players play at once, each in a thread, while another thread learns.
ROUND = 15  # Each plays this many deals between one update of the weights and the next.
REPORT = 3000
STRETCHES, STRETCH = 64, 8  # A batch holds this many stretches of play, each of this many positions.
REPLAYS = 5
RATE = 0.002
RISK_PRICE = 45_000  # This is lower than the coach's own, so that training meets more danger.
SAMPLE = 8000  # This many positions show what is usual.


class Table:
    """A table has its own memory and luck, so the order in which the threads run changes nothing."""

    def __init__(self, positions: int, random: np.random.Generator) -> None:
        self.memory = new_memory(positions + ROUND * MOST_IN_A_DEAL)
        self.met = 0  # The rows before this one are complete, and no longer written to.
        self._values, self._random = coach_values(), random

    def play(self, boards: list[Array], layers: Layers, risk_price: int) -> list[bool]:
        """Say for each deal whether the player got stuck."""
        player = Player(self._values, layers, risk_price)
        return [play_deal(player, self.memory, board, self._random) for board in boards]


def _teach(
    network: Network, tables: list[Table], batches: int, rate: float, random: np.random.Generator
) -> None:
    for table in islice(cycle(tables), batches):
        rows = random.integers(0, table.met - STRETCH, (STRETCHES, 1)) + np.arange(STRETCH)
        network.learn(table.memory.counts[rows], table.memory.sequels[rows], rate)


def tune(positions: int, output: Path) -> None:
    random = np.random.default_rng(1)
    # The tables meet slightly different numbers of positions, so each has room to spare.
    tables = [Table(positions // (TABLES - 1), luck) for luck in random.spawn(TABLES)]
    boards = (board_of(view_of(position).packed()) for position in training_deals())

    def sample(size: int) -> Array:
        return np.asarray(tables[0].memory.counts[random.integers(0, max(tables[0].met, 1), size)])

    network, met, batches, stuck = Network(random, sample(1)), 0, 0, list[bool]()
    with ThreadPoolExecutor(TABLES) as threads:
        while met < positions:
            # The first round is played with no sense of danger, to have something to learn from.
            layers, price = network.layers(sample(SAMPLE // 5)), RISK_PRICE if met else 0
            rounds = [threads.submit(table.play, [*islice(boards, ROUND)], layers, price) for table in tables]
            _teach(network, tables, batches, RATE * (1 - met / positions) ** 2, random)
            for table, played in zip(tables, rounds, strict=True):
                stuck += played.result()
                table.met = int(table.memory.totals[0])
            before, met = met, sum(table.met for table in tables)
            batches = REPLAYS * (met - before) // (STRETCHES * STRETCH)
            if not before:
                network = Network(random, sample(SAMPLE))
            if len(stuck) >= REPORT or met >= positions:
                print(f"{met} positions: stuck in {np.mean(stuck):.1%} of the deals", flush=True)
                output.write_bytes(encode(network.layers(sample(SAMPLE))))
                stuck = []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=POSITIONS)
    parser.add_argument("--output", type=Path, default=RISK_FILE)
    arguments = parser.parse_args()
    tune(arguments.positions, arguments.output)


if __name__ == "__main__":
    main()

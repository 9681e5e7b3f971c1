"""Teach the coach by self-play, and write its weights: `python -m tools.tune_coach`."""

import argparse
from itertools import islice
from pathlib import Path
from statistics import median

import numpy as np

from game.analysis.coach.features import FEATURES
from game.analysis.coach.planner import Planner, PlanSettings
from game.analysis.coach.value import WEIGHTS_FILE, Evaluator
from tools.tune_coach.network import Network
from tools.tune_coach.self_play import Game, self_play, training_deals

GAMES = 7000
# Without a bonus for turning a card, plans also end at other steps, and the values of those get corrected.
PLAN_SETTINGS = PlanSettings(reach=26, move_price=70, home_bonus=100, turn_bonus=0)
ROUND = 25  # Games played between one update of the weights and the next.
REPORT = 250
MEMORY = 300_000  # Positions kept to learn from.
BATCH, REPLAYS = 512, 6


class Memory:
    """The memory holds the latest positions and their labels."""

    def __init__(self) -> None:
        self._counts = np.zeros((MEMORY, FEATURES), np.uint8)
        self._labels = np.zeros(MEMORY, np.float32)
        self.total = 0

    def add(self, game: Game) -> None:
        for found, label in game.lessons:
            self._counts[self.total % MEMORY] = np.bincount(found, minlength=FEATURES)
            self._labels[self.total % MEMORY] = label
            self.total += 1

    def teach(self, network: Network, random: np.random.Generator, rate: float) -> None:
        """Teach one batch from the later half, because early games were played by a worse coach."""
        window = min(self.total, self.total // 2 + 10_000, MEMORY)
        rows = (self.total - 1 - random.integers(0, window, BATCH)) % MEMORY
        network.learn(self._counts[rows].astype(np.float32), self._labels[rows], rate)


def tune(games: int, output: Path) -> None:
    random = np.random.default_rng(1)
    network, memory, deals = Network(random), Memory(), training_deals()
    wins: list[int] = []
    for played in range(ROUND, games + ROUND, ROUND):
        planner, before = Planner(Evaluator(network.weights()), PLAN_SETTINGS), memory.total
        for position in islice(deals, ROUND):
            memory.add(game := self_play(planner, position))
            wins += [game.moves] * game.won
        for _ in range(REPLAYS * (memory.total - before) // BATCH):
            memory.teach(network, random, rate=0.001 / (1 + played / 3000))
        if played % REPORT == 0:
            print(
                f"{played} games: won {len(wins) / REPORT:.0%} in {median(wins or [0]):.0f} moves", flush=True
            )
            wins = []
        output.write_bytes(network.weights())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    tune(arguments.games, arguments.output)


if __name__ == "__main__":
    main()

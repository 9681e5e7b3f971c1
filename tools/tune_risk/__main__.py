"""Teach the coach its risk network by self-play, and write the weights: `python -m tools.tune_risk`."""

import argparse
from itertools import islice
from pathlib import Path

import numpy as np

from game.analysis.coach.risk import RISK_FILE
from game.analysis.coach.view import view_of
from tools.tune_coach.self_play import training_deals
from tools.tune_risk.board import board_of, coach_values
from tools.tune_risk.network import Network, encode
from tools.tune_risk.player import Player
from tools.tune_risk.self_play import MOST_IN_A_DEAL, new_memory, play_deal

POSITIONS = 3_000_000
ROUND = 20  # This many deals are played between one update of the weights and the next.
REPORT = 1000
STRETCHES, STRETCH = 64, 8  # A batch holds this many stretches of play, each of this many positions.
REPLAYS = 7
RATE = 0.002
SAMPLE = 8000  # This many positions show what is usual.


def tune(positions: int, output: Path) -> None:
    random, values = np.random.default_rng(1), coach_values()
    memory = new_memory(positions + ROUND * MOST_IN_A_DEAL)
    boards = (board_of(view_of(position).packed()) for position in training_deals())
    # The first round is played with no sense of danger, to have something to learn from.
    network = Network(random, memory.counts[:1])
    player = Player(values, network.layers(memory.counts[:1]), risk_price=0)
    met, stuck = 0, []
    while met < positions:
        stuck += [play_deal(player, memory, board, random) for board in islice(boards, ROUND)]
        before, met = met, int(memory.totals[0])
        if not before:
            network = Network(random, memory.counts[:met])
        for _ in range(REPLAYS * (met - before) // (STRETCHES * STRETCH)):
            rows = random.integers(0, met - STRETCH, (STRETCHES, 1)) + np.arange(STRETCH)
            network.learn(memory.counts[rows], memory.sequels[rows], RATE * (1 - before / positions) ** 2)
        player = Player(values, network.layers(memory.counts[random.integers(0, met, SAMPLE // 5)]))
        if len(stuck) >= REPORT:
            print(f"{met} positions: stuck in {np.mean(stuck):.1%} of the deals", flush=True)
            stuck = []
    output.write_bytes(encode(network.layers(memory.counts[random.integers(0, met, SAMPLE)])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=POSITIONS)
    parser.add_argument("--output", type=Path, default=RISK_FILE)
    arguments = parser.parse_args()
    tune(arguments.positions, arguments.output)


if __name__ == "__main__":
    main()

"""Teach the review how often the coach wins, and write its weights: `python -m tools.tune_chance`."""

import argparse
from itertools import islice
from random import Random

import numpy as np

from game.analysis.review.chance import CHANCE_FILE, Model
from game.analysis.review.measures import measures
from game.analysis.review.stretches import stretches
from tools.simulation.field import Strength, deals, games
from tools.tune_chance.fit_to_coach import corrected, results
from tools.tune_chance.network import Network, decode, encode
from tools.tune_chance.self_play import Lesson, lessons

FIRST_DEAL = 10**16  # Far from the catalogue, the coach's own training and the deals we measure on.
LESSONS, PLAYOUTS = 50_000, 2400
ROUND = 1000  # Lessons between one update of the weights and the next.
BATCH, REPLAYS = 256, 30


def teach(total: int) -> bytes:
    random, shuffler = Random(1), np.random.default_rng(1)
    sample = [
        measures(stretch.left)
        for _, record, _ in islice(games(FIRST_DEAL, (Strength.WEAK,)), 40)
        for stretch in stretches(record.deal.position(), record.moves)
        if any(stretch.after.piles)
    ]
    network, starts = Network(np.array(sample, float), shuffler), deals(FIRST_DEAL)
    inputs, labels, known = np.zeros((total + 2 * ROUND, len(sample[0]))), np.zeros(total + 2 * ROUND), 0
    while known < total:
        model, fresh = Model(network.weights()), list[Lesson]()
        while len(fresh) < ROUND:
            fresh += lessons(model, next(starts).position(), random)
        for lesson in fresh:
            inputs[known], labels[known] = lesson
            known += 1
        for _ in range(REPLAYS * len(fresh) // BATCH):
            rows = shuffler.integers(known // 3, known, BATCH)  # Early labels came from a worse model.
            network.learn(inputs[rows], labels[rows], rate=0.004 / (1 + known / 40_000))
        print(f"{known} lessons", end="\r", flush=True)
    return network.weights()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, default=LESSONS, help="0 keeps the network as it is")
    parser.add_argument("--playouts", type=int, default=PLAYOUTS, help="by the coach, to fit the network to")
    arguments = parser.parse_args()
    if arguments.lessons:
        CHANCE_FILE.write_bytes(teach(arguments.lessons))
    if arguments.playouts:
        found = list(results(2 * FIRST_DEAL, arguments.playouts))
        CHANCE_FILE.write_bytes(encode(corrected(decode(CHANCE_FILE.read_bytes()), found)))


if __name__ == "__main__":
    main()

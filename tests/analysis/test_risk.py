import os
import subprocess
import sys
from functools import reduce
from pathlib import Path

import numpy as np
import pytest

from game.analysis.coach import coach
from game.analysis.coach.coach import Coach, best_for_its_risk
from game.analysis.coach.features import unseen_cards
from game.analysis.coach.planner import Plan
from game.analysis.coach.risk import CERTAIN, RiskNetwork, shipped_risk_network
from game.analysis.coach.view import view_of
from game.analysis.packed import UNKNOWN, legal_moves, play
from game.play.deals import numbered_deal
from game.rules import Position
from tools.tune_risk import board, player
from tools.tune_risk.network import Network, encode


def turning(source, target, score=0):
    return Plan(((source, target, 1),), value=0, turns_card=True, score=score)


def opening(*ranks):
    """Deal a position with these ranks on top, from 0 for an ace. A repeated rank takes the next suit."""
    piles = [bytes([UNKNOWN] * 7 + [ranks[:pile].count(rank) * 13 + rank]) for pile, rank in enumerate(ranks)]
    return tuple(piles), view_of(numbered_deal(1).position()).packed()[1]


# The 5 can cover the only 6, which leaves no move, or the 6 can cover the 5, which leaves it a 7 to move to.
CRAMPED = opening(4, 5, 6, 6, 6, 8, 8, 8, 8, 2, 2, 2)
RISKY, SAFE = (0, 1), (1, 0)


def test_a_plan_that_risks_a_dead_end_gives_way_to_one_that_does_not():
    assert not legal_moves(play(CRAMPED, *RISKY))
    assert legal_moves(play(CRAMPED, *SAFE))
    assert best_for_its_risk(CRAMPED, [turning(*RISKY, score=500), turning(*SAFE)]) == turning(*SAFE)


def test_safety_is_not_worth_any_price():
    poor = turning(*SAFE, score=-coach.RISK_PRICE // 2)
    assert best_for_its_risk(CRAMPED, [turning(*RISKY), poor]) == turning(*RISKY)


def test_many_ranks_on_top_are_safer_than_few():
    roomy, cramped = play(opening(*range(12)), 0, 1), play(CRAMPED, *RISKY)
    risks = [shipped_risk_network().risk(here, bytes(unseen_cards(here))) for here in (roomy, cramped)]
    assert risks[0] < 0.05 * CERTAIN < 0.3 * CERTAIN < risks[1]


def test_the_trainers_player_chooses_as_the_coach_does_and_sees_the_same_risk():
    # The player works only when it is compiled, and the tests switch compiling off in their own process.
    environment = {**os.environ, "NUMBA_DISABLE_JIT": "0", "PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run([sys.executable, __file__], env=environment, check=True)


def cards_on(table):
    piles = [list(table[pile, : table[board.SIZES, pile]]) for pile in range(board.SIZES)]
    return piles, list(table[board.WANTED])


def compare_the_player_with_the_coach():
    values, here = board.coach_values(), numbered_deal(1).position()
    start, counts = board.board_of(view_of(here).packed()), np.zeros((1, player.INPUTS), np.uint8)
    player.count_features(counts[0], start, board.unseen_copies(start), values)
    layers = Network(np.random.default_rng(1), counts).layers(counts)
    network = RiskNetwork(encode(layers))
    coach.shipped_risk_network = lambda: network
    agreed = 0
    for _ in range(24):
        start, line = view_of(here).packed(), Coach().line(view_of(here))
        end = reduce(lambda packed, move: play(packed, *move), line, start)
        theirs, ours = board.board_of(start), board.board_of(end)
        _, risk = player.follow_plan(player.Player(values, layers), theirs)
        if cards_on(theirs) == cards_on(ours):
            agreed += 1
            assert network.risk(end, bytes(unseen_cards(start))) / CERTAIN == pytest.approx(risk, rel=0.05)
        here = reduce(Position.play, line, here)
    assert agreed >= 21  # Rounding and ties can tip a close choice.


if __name__ == "__main__":
    compare_the_player_with_the_coach()

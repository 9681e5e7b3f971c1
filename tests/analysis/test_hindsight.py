from itertools import accumulate, product

import pytest

from game.analysis.solver import solver as module
from game.analysis.solver.solver import hindsight, solve
from game.analysis.solver.verdicts import Hindsight, Solution, Verdict
from game.play.deals import Record, numbered_deal
from game.rules import Move, Position
from tests.analysis.brute_force import can_win, endgame, wins
from tests.builders import random_play

DEAL = numbered_deal(1)


class Endgame:
    """Stands in for a deal, so that brute force can judge every position of a game."""

    def __init__(self, seed):
        self.position = lambda: endgame(seed, cards=9)


def positions(record):
    return list(accumulate(record.moves, Position.play, initial=record.deal.position()))


def careless(deal, seed, length):
    return Record(deal, tuple(move for move, _ in random_play(deal.position(), seed, length)))


def test_it_finds_the_last_winnable_position_as_brute_force_does():
    slips = 0
    for seed in range(120):
        record = careless(Endgame(seed), seed, 14)
        game = positions(record)
        depth, certain, line = hindsight(record)
        assert certain
        if depth is None:
            assert not can_win(game[0])
            continue
        assert wins(game[depth], line)
        if depth < len(record.moves):
            assert not can_win(game[depth + 1])
            slips += 1
    assert slips > 20


def test_a_dead_deal_was_never_winnable():
    assert hindsight(careless(numbered_deal(2), 0, 40)) == Hindsight(None, True)


@pytest.mark.parametrize("length", [0, 30, 1000])
def test_a_game_on_a_winning_line_has_not_slipped(length):
    record = Record(DEAL, solve(DEAL.position()).moves[:length])
    depth, certain, line = hindsight(record)
    assert (depth, certain) == (len(record.moves), True)
    assert wins(positions(record)[-1], line)


def test_a_budget_too_small_to_tell_is_not_certain():
    assert hindsight(careless(DEAL, 0, 10), budgets=(2, 5)) == Hindsight(None, False)


def test_whatever_stays_undecided_certainty_needs_a_proof_on_each_side(monkeypatch):
    record = careless(DEAL, 0, 4)
    depths, stops = zip(*module._stops(record), strict=True)
    assert len(stops) == 5
    for winnable, effort in product(range(len(stops) + 1), product([1, 2, 3], repeat=len(stops))):

        def verdict(position, budget, winnable=winnable, effort=effort):
            if budget < effort[index := stops.index(position)]:
                return Solution(Verdict.UNKNOWN)
            return Solution(Verdict.WINNABLE if index < winnable else Verdict.UNWINNABLE)

        monkeypatch.setattr(module, "solve", verdict)
        depth, certain, _ = hindsight(record, budgets=(1, 2))
        found = 0 if depth is None else depths.index(depth) + 1
        assert found <= winnable
        assert (found == winnable) if certain else (effort[found] == 3)


def test_shuffling_cards_about_adds_no_searches():
    played = careless(DEAL, 0, 20)
    end = positions(played)[-1]
    there, back = next(
        (move, back)
        for move in end.legal_moves()
        if end.play(move).allows(back := Move(move.target, move.source))
    )
    shuffled = Record(DEAL, played.moves + (there, back) * 2000)
    assert len(module._stops(shuffled)) == len(module._stops(played))
    assert hindsight(shuffled).depth == len(shuffled.moves)

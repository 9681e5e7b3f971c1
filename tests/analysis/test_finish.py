from functools import cache
from itertools import groupby

import pytest

from game.analysis.packed import pack
from game.analysis.solver import finish
from game.analysis.solver.finish import MOST_POURS, pour_bounds, short_finish
from game.play.deals import numbered_deal
from game.rules import PILES
from tests.analysis.brute_force import endgame, wins
from tests.support.easy_win import easy_win


def pours_in(line):
    return sum(not move.goes_home for move, _ in groupby(line))


@cache
def fewest_pours(start):
    """By the rules alone. None if there is no win."""
    seen, waiting, pours = set(), [start], 0
    while waiting:
        poured = []
        while waiting:
            if (here := waiting.pop()) in seen:
                continue
            if not any(here.piles):
                return pours
            seen.add(here)
            for move in here.legal_moves():
                after = here
                while after.allows(move):
                    after = after.play(move)
                    (waiting if move.goes_home else poured).append(after)
        waiting, pours = poured, pours + 1
    return None


@cache
def small_endings():
    return [position for seed in range(300) if (position := endgame(seed, 9)).tethers()]


def test_small_endings_finish_in_the_fewest_pours_or_not_at_all():
    assert {fewest_pours(position) for position in small_endings()} >= {None, 0, 1, 2, 3, 4}
    for position in small_endings():
        line, fewest = short_finish(position), fewest_pours(position)
        if fewest is None or fewest > MOST_POURS:
            assert line == ()
        else:
            assert wins(position, line)
            assert pours_in(line) == fewest


def test_the_bound_is_never_too_high_and_usually_exact():
    shortfalls = []
    for position in small_endings():
        if fewest := fewest_pours(position):
            piles, wanted = pack(position)
            shortfalls.append(fewest - sum(pour_bounds(wanted)[pile] for pile in piles))
    assert min(shortfalls) == 0
    assert shortfalls.count(0) > len(shortfalls) / 3


def test_the_bound_allows_for_cards_that_both_foundations_need():
    record = easy_win(0)
    position = record.deal.start
    for move in record.moves:
        piles, wanted = pack(position)
        assert not any(map(pour_bounds(wanted).__getitem__, piles))
        position = position.play(move)


@pytest.mark.parametrize("seed", [2, 123, 220, 380, 571])
def test_five_pours_are_offered(seed):
    position = endgame(seed)
    line = short_finish(position)
    assert wins(position, line)
    assert pours_in(line) == fewest_pours(position) == 5


@pytest.mark.parametrize("seed", [15, 407, 991, 1507, 1683])
def test_six_pours_are_not(seed):
    assert fewest_pours(endgame(seed)) == 6
    assert short_finish(endgame(seed)) == ()


def test_the_first_win_found_gives_way_to_one_with_fewer_pours():
    position = endgame(1698, 12)
    assert pours_in(short_finish(position)) == fewest_pours(position) == 2


def test_nothing_is_offered_while_a_card_is_face_down():
    position = next(filter(short_finish, small_endings()))
    tallest = max(position.piles, key=len)
    hidden = tuple(int(pile == tallest) for pile in position.piles)
    assert short_finish(position._replace(face_down=hidden)) == ()


def test_a_won_game_has_no_finish():
    assert short_finish(endgame(0, cards=0)) == ()


def test_the_budget_ends_the_search():
    assert short_finish(next(filter(short_finish, small_endings())), budget=5) == ()


def test_a_fresh_open_deal_is_refused_within_a_few_positions(monkeypatch):
    played, play = [], finish.play
    monkeypatch.setattr(finish, "play", lambda *step: played.append(step) or play(*step))
    for number in range(1, 21):
        assert short_finish(numbered_deal(number, open_cards=True).position()) == ()
    assert 0 < len(played) < 2_000


def test_a_whole_deal_that_needs_no_pour_is_finished():
    position = easy_win(0).deal.start._replace(face_down=(0,) * len(PILES))
    assert wins(position, short_finish(position))

from collections import Counter
from statistics import median

import pytest

from game.analysis.packed import pack
from game.analysis.solver import solver
from game.analysis.solver.search import search
from game.analysis.solver.solver import short_win, solve
from game.analysis.solver.verdicts import Solution, Verdict
from game.play.deals import numbered_deal
from game.rules import KING, IllegalMoveError
from tests.analysis.brute_force import can_win, endgame, wins
from tests.builders import move, moves, position, random_play


def test_small_endgames_get_the_verdict_of_brute_force():
    kinds = Counter()
    for seed in range(300):
        here = endgame(seed, cards=8 + seed % 4)
        winnable = can_win(here)
        kinds[winnable, bool(here.tethers())] += 1
        # Small positions never outlast the first style, so the last is asked directly.
        for verdict, line in solve(here), search(pack(here), solver._LAST_RESORT, 10**6):
            assert verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), seed
            assert wins(here, line) if winnable else not line
    assert min(kinds[True, True], kinds[False, True], kinds[False, False]) > 30


@pytest.mark.parametrize(
    ("piles", "heights", "right", "wrong"),
    [
        (["KS QS AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS"], (11, 1), "1-K", "1-A"),
        (["AS 2S KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"], (1, 11), "1-A", "1-K"),
        (["4S 3S 5S QS 6S KS 7S JS", "AS 8S TS JS", "2S QS 9S"], (10, 1), "2-A", "1-A"),
        (["AS 8S TS JS", "4S 3S 5S QS 6S KS 7S JS", "2S QS 9S"], (10, 1), "1-A", "2-A"),
    ],
    ids=["king foundation", "ace foundation", "second copy", "first copy"],
)
def test_it_finds_the_one_foundation_or_copy_that_wins(piles, heights, right, wrong):
    aces, kings = heights
    here = position(*piles, foundations=(KING, aces, KING, KING, KING, kings, KING, KING))
    assert not can_win(here.play(move(wrong)))
    assert solve(here.play(move(wrong))).verdict is Verdict.UNWINNABLE
    line = solve(here).moves
    assert line[0] == move(right)
    assert wins(here, line)


def test_deals_with_a_tether_are_won_by_short_lines():
    starts = [start for number in range(1, 101) if (start := numbered_deal(number).position()).tethers()]
    lines = [solve(start).moves for start in starts]
    assert all(map(wins, starts, lines))
    assert median(map(len, lines)) <= 170


def test_a_deal_without_a_tether_needs_no_search():
    assert solve(numbered_deal(2).position(), budget=0) == Solution(Verdict.UNWINNABLE)


def test_a_won_game_needs_no_moves():
    assert solve(position(foundations=[KING] * 8)) == Solution(Verdict.WINNABLE)


@pytest.mark.parametrize("budget", [0, 1, 2, 10, 90])
def test_running_out_of_budget_is_unknown(budget):
    assert solve(numbered_deal(1).position(), budget) == Solution(Verdict.UNKNOWN)


def test_a_small_budget_never_gives_a_wrong_verdict():
    for seed in range(60):
        here = endgame(seed, cards=12)
        allowed = solve(here).verdict, Verdict.UNKNOWN
        assert all(solve(here, budget).verdict in allowed for budget in range(0, 40, 3))


@pytest.mark.parametrize("number", [1, 3, 4, 6])
def test_it_works_from_the_middle_of_a_careless_game(number):
    *_, (_, here) = random_play(numbered_deal(number).position(), number, 25)
    assert wins(here, solve(here).moves)


def test_an_answer_does_not_depend_on_earlier_ones():
    first, second = numbered_deal(1).position(), numbered_deal(3).position()
    answer = solve(first)
    solve(second)
    assert solve(first) == answer


@pytest.mark.parametrize(("line", "error"), [("1-A", AssertionError), ("1-K", IllegalMoveError)])
def test_a_line_that_does_not_win_by_the_rules_is_never_returned(monkeypatch, line, error):
    monkeypatch.setattr(solver, "search", lambda *_: Solution(Verdict.WINNABLE, moves(line)))
    with pytest.raises(error):
        solve(position("KS QS", foundations=(KING, 11, *[KING] * 6)))


def test_a_short_win_is_never_longer_than_the_first_found_and_often_shorter():
    starts = [numbered_deal(number, depth=4).position() for number in range(1, 7)]
    lines = [(short_win(start), solve(start).moves) for start in starts]
    assert all(wins(start, short) for start, (short, _) in zip(starts, lines, strict=True))
    assert all(len(short) <= len(first) for short, first in lines)
    assert any(len(short) < len(first) for short, first in lines)

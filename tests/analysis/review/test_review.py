from itertools import pairwise

import pytest

from game.analysis.review.findings import Flaw
from game.analysis.review.review import INACCURACY, MISTAKE, review
from game.analysis.solver.solver import solve
from game.play.deals import Deal, Record, numbered_deal
from game.play.gestures import gestures
from game.play.habits import Habit
from game.rules import Move
from tests.analysis.review.games import after, careless, marks, positions, redealt, reviewed_games
from tests.builders import moves, position
from tests.support.tour import winning_line
from tools.simulation.field import pupils_game, random_game


def test_only_a_turned_card_is_luck():
    for record, found in reviewed_games():
        turns = [False, *(a.face_down != b.face_down for a, b in pairwise(positions(record)))]
        assert len(found.chances) == len(turns)
        assert any(found.luck)
        assert not any(luck for luck, turned in zip(found.luck, turns, strict=True) if not turned)


def test_a_mark_is_one_gesture_at_which_the_graph_falls_and_has_a_short_better_line():
    assert len(marks()) > 40
    for record, found, mark in marks():
        here, fall = positions(record)[mark.at], found.chances[mark.at] - found.chances[mark.end]
        assert mark.played == record.moves[mark.at : mark.end]
        assert len(list(gestures(here, mark.played))) == 1
        assert 1 <= len(list(gestures(here, mark.better))) <= 3
        assert after(here, mark.better[:-1]).face_down == here.face_down
        assert mark.cost == pytest.approx(fall + found.luck[mark.end], abs=2e-4)
        least = MISTAKE if mark in found.mistakes else INACCURACY
        assert min(fall, mark.better_chance - found.chances[mark.at] + mark.cost) > least - 2e-4


def test_the_three_worst_mistakes_are_shown():
    for _, found in reviewed_games():
        assert list(found.shown) == sorted(found.mistakes, key=lambda mistake: -mistake.cost)[:3]


def test_the_review_never_peeks():
    record = careless(1, depth=6)
    made = len(record.moves) // 2
    assert review(redealt(record, made, seed=1)) == review(record._replace(moves=record.moves[:made]))


def test_a_fall_that_the_players_own_moves_make_up_is_no_mistake():
    record = Record(numbered_deal(4, open_cards=True), winning_line(4))
    found = review(record)
    assert max(before - now for before, now in pairwise(found.chances)) > MISTAKE
    assert (found.chances[-1], found.mistakes, found.inaccuracies) == (1, (), ())


def test_the_solver_judges_an_ending_that_hides_no_card():
    ending = Deal(position("KC", "JC QC", foundations=(10, 13, 13, 13, 13, 13, 13, 13)))
    found = review(Record(ending, moves("1-2")))
    (mistake,) = found.mistakes
    assert (found.chances, mistake.cost, mistake.reason.flaw) == ((1, 0), 1, Flaw.GAVE_UP_TETHER)
    assert solve(after(ending.start, mistake.better)).moves


def test_accuracy_puts_players_in_order_and_a_flaw_is_named():
    deal = numbered_deal(4, depth=4)
    games = pupils_game(deal), pupils_game(deal, Habit.HOME_LATER)
    sound, flawed = (review(game).summary for game in games)
    aimless = [review(random_game(numbered_deal(number))).summary.accuracy for number in range(1, 9)]
    assert sound.accuracy > flawed.accuracy > 40 >= sum(aimless) / len(aimless)
    assert (sound.habit, flawed.habit) == (None, Habit.HOME_LATER)


def test_wasted_moves_cost_accuracy_and_nothing_else():
    record = careless(1, depth=4)
    at, move = next(
        (at, move)
        for at, here in enumerate(positions(record))
        for move in here.legal_moves()
        if not move.goes_home and len(here.run(move.source)) > 1
    )
    waste = (move, Move(move.target, move.source)) * 20
    plain, padded = (
        review(record._replace(moves=record.moves[:at] + extra + record.moves[at:])) for extra in ((), waste)
    )
    assert padded.summary.accuracy < plain.summary.accuracy
    assert [mistake.cost for mistake in padded.mistakes] == [mistake.cost for mistake in plain.mistakes]


def test_a_game_with_no_moves_has_a_chance_and_no_fault():
    found = review(Record(numbered_deal(1)))
    assert (len(found.chances), found.mistakes, found.summary.accuracy, found.summary.habit) == (
        1,
        (),
        100,
        None,
    )

import re
from functools import reduce

import pytest

from game.analysis.coach.coach import Coach
from game.analysis.coach.reasons import Hint, explain
from game.analysis.coach.view import view_of
from game.play.deals import numbered_deal
from game.rules import Position
from tests.builders import move, moves, position


@pytest.mark.parametrize(
    ("piles", "line", "count", "reason"),
    [
        (["9D | 5H", "6S"], "1-2", 1, "turns a card in pile 1"),
        (["9D | 4S 5H", "6S"], "1-2 1-2", 2, "turns a card in pile 1"),
        (["9D | 2C"], "1-A", 1, "turns a card in pile 1"),
        (["2C 3H", "4S"], "1-2 1-A", 1, "frees the 2♣ for its foundation"),
        (["4S 3H", "4D", "5C"], "1-2 3-1", 1, "uncovers the 4♠ to take the 5♣"),
        (["8S QH"], "1-K", 1, "builds the ♥ king foundation"),
        (["3C 2C"], "1-A 1-A", 2, "wins the game"),
        (["3D 2C", "9S"], "1-A", 1, "builds the ♣ ace foundation"),
        (["4S 5H", "6D", "4C"], "1-2 3-2", 1, "gives the 4♣ a place to land"),
        (["4S 5H", "6D", "2C"], "1-2 3-A", 1, "works towards sending the 2♣ home"),
        (["4S 5H", "6D", "9C | 9D", "TD"], "1-2 3-4", 1, "works towards turning a card in pile 3"),
        (["4S 5H", "6D"], "1-2", 1, "uncovers the 4♠"),
        (["5H", "6D"], "1-2", 1, "clears pile 1"),
    ],
)
def test_a_reason_says_what_the_first_gesture_is_for(piles, line, count, reason):
    assert explain(view_of(position(*piles)), moves(line)) == Hint(moves(line)[0], count, reason)


def test_a_line_that_knows_a_face_down_card_does_not_give_it_away():
    assert explain(view_of(position("2C | 3H", "4S")), moves("1-2 1-2")).count == 1
    assert "2♣" not in explain(view_of(position("2C | 3H", "4S")), moves("1-2 1-A")).reason


def test_cards_of_different_suits_going_home_are_not_one_pour():
    here = position("3D 2C", foundations=(1, 1, 1, 2, 1, 1, 1, 1))
    assert explain(view_of(here), moves("1-A 1-A"))[:2] == (move("1-A"), 1)


def test_the_reasons_of_a_whole_game_hold_on_the_table():
    coach, here, kinds = Coach(), numbered_deal(1).position(), set()
    while advice := coach.hint(view_of(here)):
        after, source = reduce(Position.play, [advice.move] * advice.count, here), advice.move.source
        assert advice.reason.startswith("turns") == (after.face_down != here.face_down)
        assert (advice.reason == "wins the game") == (not any(after.piles))
        if named := re.match(r"(frees|uncovers) the (\S+)", advice.reason):
            assert str(after.top(source)) == named[2]
        kinds.add(advice.reason.split()[0])
        here = after
    assert {"turns", "frees", "builds", "uncovers"} <= kinds

from functools import reduce

import pytest

from game.analysis.review.chance import ceiling, chance
from game.analysis.review.seen import acts_of, seen_in
from game.play.deals import numbered_deal
from game.play.snapshot import is_dead_end
from game.rules import Position
from tests.analysis.review.games import positions, reviewed_games
from tests.builders import moves, position


def test_a_shorter_game_begins_with_a_better_chance():
    short, middling, full = (chance(seen_in(numbered_deal(1, depth=depth).position())) for depth in (2, 4, 8))
    assert 1 > short > 0.9 > middling > full > 0.4


def test_a_dead_end_has_no_chance_and_only_a_lost_tether_is_as_bad():
    seen = set()
    for record, _ in reviewed_games():
        for here in positions(record)[:-1][-8:] + positions(record)[-1:]:
            if here.tethers():
                seen.add(dead := is_dead_end(here))
                assert (chance(seen_in(here)) == 0) == dead
    assert seen == {True, False}


def test_the_deal_promises_a_tether_until_one_is_given_up():
    start = position("KC", "5H | QD", "AS | 9D", "7H 7S | 8D")
    (act,) = acts_of(start, moves("1-2"))
    assert ceiling(act.before) == ceiling(seen_in(reduce(Position.play, act.moves, start))) == 1
    assert ceiling(act.after) == pytest.approx(3 / 4)  # One of four unseen cards, and three bottoms.


def test_there_is_no_chance_once_no_bottom_can_be_an_ace_or_a_king():
    assert chance(seen_in(position("5H | 8D", "9D"))) == chance(seen_in(position("8D", "9D AS"))) == 0

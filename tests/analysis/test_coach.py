import pickle
from functools import reduce
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.analysis.coach import coach
from game.analysis.coach.coach import Coach, hint, play_out
from game.analysis.coach.view import deduced, view_of
from game.play.deals import numbered_deal
from game.play.gestures import can_pour, gives_up_tether
from game.rules import PILES, Outcome, Position
from tests.builders import card, move, position, random_play

# The club foundations want the J and the 2; the rest are complete.
CLUBS_LEFT = (10, 13, 13, 13, 11, 13, 13, 13)


def after_random_play(number, length, open_cards=False):
    start = numbered_deal(number, open_cards).position()
    return [start, *(here for _, here in random_play(start, number, length))][-1]


def shuffled_face_down(here, random):
    hidden = [c for pile in PILES for c in here.piles[pile][: here.face_down[pile]]]
    random.shuffle(hidden)
    piles = [(*(hidden.pop() for _ in range(here.face_down[pile])), *here.face_up(pile)) for pile in PILES]
    return here._replace(piles=tuple(piles))


def follow(advise, here):
    """Each position that the hints lead through, and the hint given there."""
    while advice := advise(view_of(here)):
        yield here, advice
        assert can_pour(here, advice.move, advice.count)
        here = reduce(Position.play, [advice.move] * advice.count, here)
    assert here.outcome() is not Outcome.PLAYING


def assert_no_repeats(steps):
    seen = set()
    for here, _ in steps:
        assert here not in seen
        seen.add(here)


@settings(max_examples=30)
@given(st.integers(1, 10**6), st.integers(0, 150))
def test_rearranging_face_down_cards_never_changes_the_hint(number, length):
    here = after_random_play(number, length)
    other = shuffled_face_down(here, Random(number))
    assert pickle.dumps(view_of(other)) == pickle.dumps(view_of(here))
    assert Coach().hint(view_of(other)) == Coach().hint(view_of(here))


def test_two_games_go_the_same_way_until_a_card_turns():
    start = numbered_deal(1).position()
    other = shuffled_face_down(start, Random(1))
    for ours, theirs in zip(play_out(start), play_out(other), strict=False):
        assert ours == theirs
        start, other = start.play(ours), other.play(theirs)
        if view_of(start) != view_of(other):
            break
    assert sum(start.face_down) < 84


@settings(max_examples=4)
@given(st.integers(1, 10**6), st.integers(0, 120), st.booleans())
def test_hints_end_without_repeating_a_position(number, length, open_cards):
    assert_no_repeats(follow(hint, after_random_play(number, length, open_cards)))


def test_hints_end_without_repeating_when_the_solver_cannot_decide(monkeypatch):
    asked = []
    monkeypatch.setattr(coach, "short_win", lambda here: asked.append(here) or ())
    start = numbered_deal(1, open_cards=True, depth=5).position()
    assert_no_repeats(follow(Coach().hint, start))
    assert asked == [start]


def test_playing_out_is_asking_for_hint_after_hint():
    start = numbered_deal(3).position()
    asked = [advice.move for _, advice in follow(hint, start) for _ in range(advice.count)]
    assert asked == play_out(start)


def test_leaving_the_plan_gets_the_hint_that_a_fresh_coach_gives():
    here, old = numbered_deal(1).position(), Coach()
    for _ in range(4):
        advice = old.hint(view_of(here))
        here = here.play(next(other for other in here.legal_moves() if other != advice.move))
        assert old.hint(view_of(here)) == Coach().hint(view_of(here))


@pytest.mark.parametrize("depth", range(2, 6))
def test_it_wins_short_games(depth):
    start = numbered_deal(1, depth=depth).position()
    assert reduce(Position.play, play_out(start), start).outcome() is Outcome.WON


def test_asking_twice_gives_the_same_hint():
    for here, advice in follow(hint, numbered_deal(1, open_cards=True).position()):
        assert hint(view_of(here)) == advice


@pytest.mark.parametrize("piles", [(), ("JC QC 2C AC | KC",)], ids=["won", "lost"])
def test_there_is_no_hint_without_a_legal_move(piles):
    here = position(*piles, foundations=CLUBS_LEFT if piles else (13,) * 8)
    assert hint(view_of(here)) is None
    assert play_out(here) == []


def test_the_only_tether_showing_is_kept():
    here = position("KC", "AC JC 2C | QC", foundations=CLUBS_LEFT)
    assert gives_up_tether(here, [move("1-2")])
    assert hint(view_of(here)).move == move("2-1")


def test_the_last_face_down_card_is_known_by_counting():
    here = position("KC | QC", "AC 2C", "JC", foundations=CLUBS_LEFT)
    assert deduced(view_of(here)) == here
    assert deduced(view_of(here)).piles[0][0] == card("KC")


def test_two_different_face_down_cards_are_not_guessed():
    assert deduced(view_of(position("KC | QC", "AC | 2C", "JC", foundations=CLUBS_LEFT))) is None

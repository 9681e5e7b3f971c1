from functools import cache, reduce
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.gestures import can_pour, finishing_moves, gives_up_tether, pours_from, sending
from game.rules import PILES, Outcome, Position
from tests.builders import move, moves, position
from tests.strategies import positions
from tests.support.easy_win import easy_win


@given(positions)
def test_a_run_whose_top_card_has_a_tableau_target_pours_to_any_depth(here):
    for pour in here.legal_moves():
        if pour.goes_home:
            continue
        run = here.run(pour.source)
        for count in range(1, len(run) + 1):
            assert can_pour(here, pour, count)
            after = reduce(Position.play, [pour] * count, here)
            assert after.piles[pour.target][-count:] == run[::-1][:count]
        assert not can_pour(here, pour, len(run) + 1)


def test_a_pour_never_takes_a_face_down_card():
    assert not can_pour(position("5C | 6D", "7H"), move("1-2"), 2)


def test_a_pour_home_must_land_on_one_foundation():
    assert pours_from(position("4C 3C 2C"), 0, 3) == list(moves("1-A"))
    assert pours_from(position("3S 2C", foundations=(1, 2, 1, 1, 1, 1, 1, 1)), 0, 2) == []


def test_taking_the_only_tether_showing_is_noticed():
    assert gives_up_tether(position("KC", "QD"), moves("1-2"))
    assert gives_up_tether(position("KC QH", "JD"), moves("1-2 1-2"))
    assert not gives_up_tether(position("KC QH", "JD"), moves("1-2"))
    assert not gives_up_tether(position("KC", "AD"), moves("1-2"))


def test_the_tether_warning_does_not_depend_on_face_down_cards():
    assert gives_up_tether(position("KC", "AS | QD"), moves("1-2"))
    assert gives_up_tether(position("KC", "5S | QD"), moves("1-2"))


def test_the_winning_play_gives_up_nothing():
    assert not gives_up_tether(position("KC QC", foundations=(11, *[13] * 7)), moves("1-A 1-A"))


def test_no_finish_is_offered_while_a_card_is_face_down_or_after_the_win():
    foundations = (11, *[13] * 7)
    assert finishing_moves(position("KC QC", foundations=foundations)) == list(moves("1-A 1-A"))
    assert finishing_moves(position("KC | QC", foundations=foundations)) is None
    assert finishing_moves(position(foundations=(13,) * 8)) is None


@given(st.integers(0, 10**6), st.integers(0, 2))
def test_a_finish_is_found_exactly_when_foundation_plays_alone_win(seed, swaps):
    @cache
    def can_finish(here):
        plays = [move for move in here.legal_moves() if move.goes_home]
        return not any(here.piles) or any(can_finish(here.play(move)) for move in plays)

    deal, line, _ = easy_win(seed)
    start = reduce(Position.play, line[:-10], deal._replace(open_cards=True).position())
    piles, random = [list(pile) for pile in start.piles], Random(seed)
    for _ in range(swaps):
        random.shuffle(piles[random.choice([pile for pile in PILES if piles[pile]])])
    start = start._replace(piles=tuple(map(tuple, piles)))
    finish = finishing_moves(start)
    assert (finish is not None) == can_finish(start)
    if finish:
        assert reduce(Position.play, finish, start).outcome() is Outcome.WON


def test_the_search_for_a_finish_gives_up_on_a_layout_made_to_stall_it():
    endings = (
        "AC 2C 3C 4C QC KC JC TC",
        "AS KS 2S 3S 4S QS JS TS",
        "AH KH 2H 3H 4H QH JH TH",
        "2D 3D 4D QD JD TD KD AD",
    )
    runs = [" ".join(rank + suit for rank in ranks) for suit in "CSHD" for ranks in ("98765432", "56789TJQ")]
    assert finishing_moves(position(*runs, *endings)) is None


@pytest.mark.parametrize(
    ("pile", "foundations", "most", "sent"),
    [
        ("9S | 4C 3C 2C", (1,) * 8, 9, "1-A 1-A 1-A"),
        ("9S | 4C 3C 2C", (1,) * 8, 2, "1-A 1-A"),
        ("9S | 4H 3S 2C", (1, 2, 1, 1, 1, 1, 1, 1), 9, "1-A 1-A"),
        ("3C | 2C", (1,) * 8, 9, "1-A"),
        ("9S | 6C 7C", (6, 1, 1, 1, 6, 1, 1, 1), 9, "1-K 1-K"),
        ("9S | 7C", (6, 1, 1, 1, 6, 1, 1, 1), 9, ""),
        ("KC QC", (11, 1, 1, 1, 13, 1, 1, 1), 9, "1-A"),
    ],
    ids=["all", "some", "two suits", "not a hidden card", "the better row", "a choice", "not the tether"],
)
def test_sending_takes_as_much_of_a_run_as_will_go_without_a_choice(pile, foundations, most, sent):
    assert sending(position(pile, "9S | 5D", foundations=foundations), 0, most) == moves(sent)

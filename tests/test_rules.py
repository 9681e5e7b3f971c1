from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.deals import numbered_deal
from game.rules import (
    ACES,
    DECK,
    KINGS,
    PILES,
    RANK_LETTERS,
    ROWS,
    SUITS,
    IllegalMoveError,
    Move,
    Obstacle,
    Outcome,
    Refusal,
    foundation_card,
)
from game.words.refusals import illegal
from tests.builders import card, move, moves, position, random_play
from tests.strategies import positions


def refusal(start, text):
    with pytest.raises(IllegalMoveError) as error:
        start.play(move(text))
    return illegal(error.value.refusal)


def test_one_ace_and_one_king_of_each_suit_start_the_foundations():
    start = numbered_deal(1).position()
    for row, rank in ((ACES, "A"), (KINGS, "K")):
        tops = [foundation_card(row, suit, start.height(row, suit)).code for suit in SUITS]
        assert tops == [rank + suit for suit in "CSHD"]


def test_twelve_piles_of_eight_are_face_down_except_the_top_card():
    start = numbered_deal(1).position()
    assert [(len(start.piles[pile]), len(start.face_up(pile))) for pile in PILES] == [(8, 1)] * 12


@pytest.mark.parametrize(
    ("row", "ranks"),
    [("A", "23456789TJQK"), ("K", "QJT98765432A")],
    ids=["aces build up", "kings build down"],
)
def test_a_foundation_builds_in_suit_to_thirteen_cards(row, ranks):
    here = position(" ".join(rank + "H" for rank in reversed(ranks)), "AH", "KH")
    for _ in ranks:
        here = here.play(move(f"1-{row}"))
    assert sorted(here.foundations) == [1] * 7 + [13]
    assert "complete" in refusal(here, f"2-{row}")
    assert "complete" in refusal(here, f"3-{row}")


def test_a_foundation_takes_only_the_next_rank_of_its_own_suit():
    start = position("2H", "3S", "QD").play(move("1-A"))
    assert refusal(start, "2-A") == "the ♠ ace foundation needs the 2♠, not the 3♠"
    assert refusal(start, "3-A") == "the ♦ ace foundation needs the 2♦, not the Q♦"


def test_a_card_that_both_foundations_want_may_go_to_either():
    assert position("7C", foundations=(6, 1, 1, 1, 6, 1, 1, 1)).legal_moves() == list(moves("1-A 1-K"))


def test_a_card_on_a_foundation_never_moves_again():
    assert not any(position("2C", "QC").allows(Move(row, pile)) for row in ROWS for pile in PILES)


def test_only_the_top_card_moves_and_one_at_a_time():
    assert position("5C 9D", "6H").legal_moves() == []
    assert position("5C 6D", "7H").play(move("1-2")) == position("5C", "7H 6D")


def test_a_card_goes_one_rank_up_or_down_in_any_suit():
    fitting = {top.code for top in DECK if position("7C", top.code).allows(move("1-2"))}
    assert fitting == {rank + suit for rank in "68" for suit in "CSHD"}
    assert refusal(position("9S", "4D"), "1-2") == "the 9♠ cannot go on the 4♦"


def test_aces_and_kings_go_on_each_other():
    assert position("AC", "KD").legal_moves() == list(moves("1-2 2-1"))
    assert not position("2C", "KD").allows(move("1-2"))


def test_a_card_cannot_move_on_to_its_own_pile():
    assert refusal(position("6C 7C"), "1-1") == "the 7♣ is already on pile 1"


def test_a_face_down_card_turns_up_when_it_becomes_the_top_card():
    once = position("9S 4H | 6C 7C", "8D").play(move("1-2"))
    assert once == position("9S 4H | 6C", "8D 7C")
    assert once.play(move("1-2")) == position("9S | 4H", "8D 7C 6C")


def test_an_empty_pile_stays_empty():
    emptied = position("7C", "8D").play(move("1-2"))
    assert refusal(emptied, "2-1") == "an empty pile stays empty"
    assert refusal(emptied, "1-2") == "pile 1 is empty"


def test_the_game_is_won_when_all_eight_foundations_are_complete():
    last = position("KC", foundations=(12, *[13] * 7))
    assert (last.outcome(), last.play(move("1-A")).outcome()) == (Outcome.PLAYING, Outcome.WON)


def test_the_game_is_lost_exactly_when_no_move_is_left_and_there_is_no_redeal():
    assert position("2C | 5C", "7D", "9H").outcome() is Outcome.LOST
    assert position("2C | 5C", "6D", "9H").outcome() is Outcome.PLAYING


@pytest.mark.parametrize("pile", PILES)
def test_the_game_goes_on_when_only_one_pile_has_a_move(pile):
    piles = ["7D"] * pile + ["2C"] + ["7D"] * (len(PILES) - 1 - pile)
    assert position(*piles).legal_moves() == [Move(pile, ACES)]
    assert position(*piles).outcome() is Outcome.PLAYING


def test_moves_and_cards_are_written_as_players_see_them():
    assert [str(Move(0, target)) for target in (11, ACES, KINGS)] == ["1-12", "1-A", "1-K"]
    assert [str(card(code)) for code in ("TD", "AC", "KS")] == ["10♦", "A♣", "K♠"]


@pytest.mark.parametrize(
    ("attempt", "obstacle", "cards"),
    [
        (Move(ACES, 0), Obstacle.NO_SUCH_PILE, ""),
        (Move(0, KINGS + 1), Obstacle.NO_SUCH_PILE, ""),
        (move("3-1"), Obstacle.NOTHING_TO_MOVE, ""),
        (move("1-K"), Obstacle.NOT_WANTED, "9C QC"),
        (move("1-A"), Obstacle.FOUNDATION_COMPLETE, "9C"),
        (move("1-1"), Obstacle.SAME_PILE, "9C"),
        (move("1-2"), Obstacle.NOT_NEIGHBOURS, "9C 4D"),
        (move("1-3"), Obstacle.PILE_CLOSED, "9C"),
    ],
)
def test_a_refusal_names_the_obstacle_the_move_and_the_cards(attempt, obstacle, cards):
    with pytest.raises(IllegalMoveError) as error:
        position("9C", "4D", foundations=(13, *[1] * 7)).play(attempt)
    assert error.value.refusal == Refusal(obstacle, attempt, *map(card, cards.split()))


def test_a_tether_is_an_ace_or_a_king_at_the_bottom_of_a_pile():
    start = position("AC | 5D", "KH 5S", "5H KD")
    assert (start.tethers(), start.tethers_showing()) == ([0, 1], [1])


def test_a_run_is_the_face_up_chain_that_ends_at_the_top_card():
    start = position("4C | 5D 6S 5H", "9C KD AS 2H")
    assert start.run(0) == tuple(map(card, ["5D", "6S", "5H"]))
    assert start.run(1) == tuple(map(card, ["KD", "AS", "2H"]))
    assert start.run(2) == ()
    assert position("5C 6D 9H").run(0) == (card("9H"),)
    assert position("2C 5C 6D").run(0) == (card("5C"), card("6D"))


@given(st.integers(1, 10**6), st.integers())
def test_there_are_always_two_whole_decks_and_every_top_card_is_face_up(number, seed):
    for _, here in random_play(numbered_deal(number).position(), seed, 60):
        cards = Counter(card for pile in here.piles for card in pile)
        for row in ROWS:
            for suit in SUITS:
                cards.update(foundation_card(row, suit, n + 1) for n in range(here.height(row, suit)))
        assert cards == Counter(DECK * 2)
        assert all(here.face_up(pile) for pile in PILES if here.piles[pile])


@given(positions)
def test_only_legal_moves_are_accepted(here):
    def is_legal(source, target):
        if source not in PILES or not here.piles[source]:
            return False
        rank, suit = here.piles[source][-1]
        if target in ROWS:
            return here.height(target, suit) == (rank - 1 if target == ACES else 13 - rank)
        if target not in PILES or not here.piles[target]:
            return False
        pair = RANK_LETTERS[rank - 1] + here.piles[target][-1].code[0]
        return pair in RANK_LETTERS + "A" or pair[::-1] in RANK_LETTERS + "A"

    everything = [Move(source, target) for source in range(-1, 15) for target in range(-1, 15)]
    assert set(here.legal_moves()) == {move for move in everything if is_legal(*move)}
    for candidate in everything:
        if is_legal(*candidate):
            assert here.play(candidate) != here
        else:
            with pytest.raises(IllegalMoveError):
                here.play(candidate)

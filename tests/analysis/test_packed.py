from itertools import product

import pytest

from game.analysis import packed
from game.play.deals import numbered_deal
from game.play.gestures import can_pour
from game.rules import KING, PILES, Move
from tests.builders import card, move, position, random_play


def hiding(here):
    piles = tuple(packed.pack_pile(here.face_up(pile), here.face_down[pile]) for pile in PILES)
    return piles, packed.pack_foundations(here.foundations)


@pytest.mark.parametrize("number", range(1, 9))
@pytest.mark.parametrize("open_cards", [False, True])
def test_moves_and_pours_are_those_of_the_rules(number, open_cards):
    for _, here in random_play(numbered_deal(number, open_cards).position(), number, 40):
        assert sorted(packed.legal_moves(packed.pack(here))) == sorted(here.legal_moves())
        pours = packed.legal_pours(hiding(here))
        assert sorted(pours) == sorted(
            (*legal, count)
            for legal in here.legal_moves()
            for count in range(1, 2 if legal.goes_home else len(here.run(legal.source)) + 1)
            if can_pour(here, legal, count)
        )
        for pour in pours:
            after = here
            for single in packed.single_moves([pour]):
                after = after.play(single)
            assert packed.play(packed.pack(here), *pour) == packed.pack(after)


def test_the_tethers_showing_are_those_of_the_rules():
    counts = set()
    for number, depth, open_cards in product(range(1, 11), (2, 3, 8), (False, True)):
        for _, here in random_play(numbered_deal(number, open_cards, depth).position(), number, 60):
            assert packed.tethers_showing(hiding(here)) == here.tethers_showing()
            assert packed.tethers_showing(packed.pack(here)) == here.tethers()
            counts.add((len(here.tethers_showing()), len(here.tethers())))
    assert {(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)} <= counts


@pytest.mark.parametrize(("last", "text"), [("KD", "1-A"), ("AD", "1-K")])
def test_a_complete_foundation_wants_nothing(last, text):
    here = position(last, foundations=[KING - 1] * 8)
    after = packed.play(packed.pack(here), *move(text))
    assert after == packed.pack(here.play(move(text)))
    assert after[1].count(packed.COMPLETE) == 1


def test_an_unknown_card_neither_moves_nor_takes_a_card():
    here = hiding(position("QS | 7C", "8D", "KH", "AH"))
    after = packed.play(here, *Move(0, 1))
    assert after[0][:2] == (bytes([packed.UNKNOWN]), packed.pack_pile([card("8D"), card("7C")]))
    assert sorted(packed.legal_moves(after)) == [(2, 3), (3, 2)]


def test_a_pile_cache_stays_within_its_limit():
    cache = packed.PileCache(len, limit=5)
    assert [cache[bytes(size)] for size in range(20)] == list(range(20))
    assert 0 < len(cache) <= 5

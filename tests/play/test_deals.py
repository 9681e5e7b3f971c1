from datetime import date, timedelta

import pytest
from hypothesis import example, given
from pysol_cards.cards import createCards
from pysol_cards.random import LCRandom31, MTRandom

from game.play import deals
from game.play.deals import DEPTHS, LAST_DEAL, daily_number, numbered_deal
from game.play.slots import SLOTS, cards_in
from game.rules import DECK
from tests.strategies import deal_numbers


def codes(deal):
    return [[card.code for card in pile] for pile in deal.piles]


@given(deal_numbers)
@example(31999)
@example(32000)
@example(LAST_DEAL)
def test_deals_match_pysolfc(number):
    random = LCRandom31() if number < 32000 else MTRandom()
    random.setSeed(number)
    shuffled = random.shuffle(createCards(2))
    stock = [
        "A23456789TJQK"[card.rank - 1] + "CSHD"[card.suit]
        for card in reversed(shuffled)
        if card.id >= 52 or card.rank not in (1, 13)
    ]
    assert codes(numbered_deal(number)) == [stock[pile::12] for pile in range(12)]


def test_deal_one_never_changes():
    assert " ".join(codes(numbered_deal(1))[0]) == "3D TC AD 2S QC 9D 9H KD"


@pytest.mark.parametrize("number", [0, -1, 10**20])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(ValueError, match="deal numbers run from 1"):
        numbered_deal(number)


def test_open_cards_deals_the_same_cards_face_up():
    closed, opened = numbered_deal(5).position(), numbered_deal(5, open_cards=True).position()
    assert opened == closed._replace(face_down=(0,) * 12)


def test_the_daily_deal_is_the_first_with_a_tether_from_the_date_on():
    skipped = 0
    for day in (date(2027, 1, 1) + timedelta(n) for n in range(40)):
        first, number = int(f"{day:%Y%m%d}000"), daily_number(day)
        tethered = [
            any(pile[0][0] in "AK" for pile in codes(numbered_deal(n))) for n in range(first, number + 1)
        ]
        assert tethered == [False] * (number - first) + [True]
        skipped += number - first
    assert skipped


def test_a_daily_deal_known_to_be_unwinnable_is_skipped(monkeypatch):
    usual = daily_number(day := date(2027, 1, 2))
    monkeypatch.setattr(deals, "UNWINNABLE_DAILIES", {usual})
    assert daily_number(day) > usual


def test_a_short_deal_never_changes():
    deal = numbered_deal(1, depth=4)
    assert [card.code for card in deal.piles[0]] == ["5H", "AH", "4D", "TS"]
    assert (deal.position().face_down, deal.position().foundations) == ((3,) * 12, (7,) * 8)


@pytest.mark.parametrize("depth", DEPTHS)
def test_a_deal_of_any_depth_holds_two_whole_decks(depth):
    position = numbered_deal(617, depth=depth).position()
    assert sorted(card for slot in SLOTS for card in cards_in(position, slot)) == sorted(DECK * 2)
    assert set(map(len, position.piles)) == {depth}
    assert position.foundations[0] - position.foundations[4] == depth % 2

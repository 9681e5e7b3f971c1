from collections import Counter
from random import Random

import pytest

from game.analysis.coach.features import FEATURES, features, unseen_cards
from game.analysis.coach.value import LANES, SUBTRACTED, WEIGHTS_FILE, Evaluator, encode_weights
from game.analysis.coach.view import view_of
from game.analysis.packed import CODES, legal_moves, play
from game.play.deals import numbered_deal
from game.rules import PILES, SUITS, Card
from tests.builders import random_play

POSITIONS = [
    here
    for number in range(1, 9)
    for index, (_, here) in enumerate(random_play(numbered_deal(number, number > 6).position(), number, 200))
    if index % 25 == 0
]


@pytest.fixture(scope="module")
def table():
    random = Random(1)
    return [random.choices(range(-60, 61), k=LANES) for _ in range(FEATURES)]


def plain_value(table, packed):
    linear, *units = map(sum, zip(*(table[feature] for feature in features(packed)), strict=True))
    return linear + sum(
        max(unit, 0) * (-1 if lane in SUBTRACTED else 1) for lane, unit in enumerate(units, 1)
    )


def test_the_packed_arithmetic_is_the_plain_network(table):
    evaluator = Evaluator(encode_weights(table))
    for here in POSITIONS:
        packed = view_of(here).packed()
        options = evaluator.options(packed, evaluator.background(unseen_cards(packed)))
        assert {pour[:2] for _, pour, _ in options} == set(legal_moves(packed))
        for value, pour, _ in options:
            assert value == plain_value(table, play(packed, *pour))


def test_the_shipped_weights_fit_the_features(table):
    assert WEIGHTS_FILE.stat().st_size == len(encode_weights(table))


def test_counting_finds_exactly_the_face_down_cards():
    for here in POSITIONS:
        hidden = [CODES[card] for pile in PILES for card in here.piles[pile][: here.face_down[pile]]]
        assert unseen_cards(view_of(here).packed()) == sorted(hidden)


def test_all_suits_are_alike():
    for here in POSITIONS:
        swapped = here._replace(
            piles=tuple(tuple(Card(rank, 3 - suit) for rank, suit in pile) for pile in here.piles),
            foundations=tuple(here.foundations[row + 3 - suit] for row in (0, 4) for suit in SUITS),
        )
        assert Counter(features(view_of(swapped).packed())) == Counter(features(view_of(here).packed()))

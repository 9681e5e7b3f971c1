from itertools import permutations

import pytest

from game.analysis.coach.view import view_of
from game.analysis.review.chance import chance, chance_of_move, chance_of_tether
from game.analysis.review.stretches import stretches
from game.play.deals import numbered_deal
from game.rules import KING
from tests.analysis.review.games import after, each_reviewed_game, positions, redealt
from tests.builders import moves, position

# Only the last five clubs of the ace foundation are still to play.
NEARLY_DONE = (8, *[KING] * 7)


def test_a_won_game_is_certain_and_one_with_no_move_is_hopeless():
    assert chance(view_of(position(foundations=[KING] * 8))) == 1
    assert chance(view_of(position("KC 9C | TC", "JC | QC", foundations=NEARLY_DONE))) == 0


def test_a_fresh_deal_is_likely_to_be_won_at_every_depth():
    for depth in range(2, 9):
        assert sum(chance(view_of(numbered_deal(n, depth=depth).start)) for n in range(1, 9)) > 8 * 0.85


def test_the_chance_takes_it_that_the_deal_has_a_tether():
    dead = next(deal for deal in map(numbered_deal, range(1, 20)) if not deal.has_tether)
    assert chance(view_of(dead.start)) > 0.3


def test_giving_up_the_last_possible_tether_leaves_no_chance():
    here = position("KC", "9C JC | TC QC", foundations=NEARLY_DONE)
    assert chance_of_tether(view_of(here).packed(), tether_gone=False) == 1
    assert chance(view_of(after(here, moves("1-2")))) == 0


def test_once_a_tether_is_gone_another_is_as_likely_as_counting_says():
    here = position("KC TC | 9C", "JC | QC", foundations=NEARLY_DONE)
    orders = list(permutations(["KC", "TC", "JC"]))
    share = sum("KC" in (first, last) for first, _, last in orders) / len(orders)
    assert chance_of_tether(view_of(here).packed(), tether_gone=True) == pytest.approx(share)
    assert chance_of_tether(view_of(here).packed(), tether_gone=False) == 1


def test_the_odds_of_having_a_move_are_those_of_the_cards_that_may_turn():
    record, stretch = next(
        (record, stretch)
        for record, _ in each_reviewed_game()
        for stretch in stretches(record.deal.position(), record.moves)
        if 0.2 < chance_of_move(stretch.left) < 0.8
    )
    ends = [after(positions(redealt(record, stretch.at, seed))[-1], stretch.moves) for seed in range(200)]
    assert chance_of_move(stretch.left) == pytest.approx(
        sum(bool(end.legal_moves()) for end in ends) / 200, abs=0.1
    )


def test_the_last_two_cards_are_tried_both_ways():
    """The nine goes home. If the queen then turns up, only a bare king can take it."""
    assert chance(view_of(position("KC", "QC TC | 9C", "JC", foundations=NEARLY_DONE))) == 1
    assert chance(view_of(position("KC JC", "QC TC | 9C", foundations=NEARLY_DONE))) == 0.5


def test_a_dead_end_has_no_chance_however_many_ways_its_cards_can_be_shuffled():
    here = position("KS | 9C", "AH | 9D", *["4C 5C 4D 5D", "5H 4H 5S 4S"] * 2)
    assert here.legal_moves() and chance(view_of(here)) == 0

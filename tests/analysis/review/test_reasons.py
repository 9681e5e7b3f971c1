"""Each claim is checked with the rules alone."""

import pytest

from game.analysis.packed import single_moves
from game.analysis.review.findings import Flaw
from game.analysis.review.mistakes import Line, as_mistake
from game.analysis.review.seen import acts_of
from game.rules import PILES, ROWS
from tests.analysis.review.games import after, marks, positions
from tests.builders import moves, position


def known(here, line):
    """The position after a line, without the pile whose card it turns."""
    end = after(here, line)
    piles = tuple(end.piles[pile] if end.face_down[pile] == here.face_down[pile] else () for pile in PILES)
    return end._replace(piles=piles)


def ranks(here):
    return [card.rank for pile in PILES if (card := here.top(pile))]


def free_cards(here):
    return len({move.source for move in here.legal_moves()})


def holds(here, played, better, why):
    flaw, pile, card, other, number = why
    bad, good, (source, target) = known(here, played), known(here, better), played[0]
    emptied = not after(here, played).piles[source] and after(here, better).piles[source]
    sent_home = target in ROWS and here.top(source) == card
    covered = pile == target and here.top(target) == card
    rank_lost = card and ranks(here).count(card.rank) == 1 and card.rank in {*ranks(good)} - {*ranks(bad)}
    match flaw:
        case Flaw.GAVE_UP_TETHER:
            return emptied and here.tethers_showing() == [pile] and here.piles[pile][0] == card
        case Flaw.GAVE_UP_PILE:
            return emptied and here.piles[pile][0] == card
        case Flaw.WRONG_FOUNDATION:
            (row,) = set(ROWS) - {target}
            return sent_home and here.wanted(row, card.suit) == card != good.wanted(row, card.suit)
        case Flaw.LOST_LANDING:
            (stuck, *_) = (place for place in PILES if bad.top(place) == other)
            return sent_home and other.neighbours(card) and all(m.goes_home for m in bad.moves_from(stuck))
        case Flaw.HOME_EARLY:
            return sent_home and rank_lost
        case Flaw.COVERED_RANK:
            return covered and rank_lost
        case Flaw.BURIED_WANTED:
            return covered and any(move.goes_home for move in here.moves_from(pile))
        case Flaw.LONG_RUN:
            return here.face_down[pile] and len(bad.face_up(pile)) == number > len(good.face_up(pile))
        case Flaw.OUT_OF_SUIT:
            in_suit = here.top(better[0].source).suit == here.top(better[0].target).suit
            return (
                in_suit and (card, other) == (here.top(source), here.top(target)) and card.suit != other.suit
            )
        case Flaw.FEW_MOVES:
            return free_cards(bad) == number < free_cards(good)
    return flaw is Flaw.HARDER


def reason(here, played, better):
    (act,), acts = acts_of(here, played), list(acts_of(here, better))
    return as_mistake(act, 0, Line(1, tuple(each.gesture for each in acts), acts[-1].left)).reason


def test_every_reason_given_is_true():
    for record, _, mark in marks():
        assert holds(positions(record)[mark.at], mark.played, mark.better, mark.reason), mark


def test_the_reason_is_true_of_any_two_gestures():
    flaws = set()
    for record, _, mark in marks():
        (act,) = acts_of(here := positions(record)[mark.at], mark.played)
        lines = [single_moves([each]) for each in act.before.gestures() if act.before.is_for_good(each)][:6]
        for played, better in ((a, b) for a in lines for b in lines if a != b):
            why = reason(here, played, better)
            assert holds(here, played, better, why), (
                here,
                played,
                better,
                why,
            )
            flaws.add(why.flaw)
    assert flaws >= set(Flaw) - {Flaw.WRONG_FOUNDATION}


@pytest.mark.parametrize(("played", "better"), [("1-A", "1-K"), ("1-K", "1-A")])
def test_a_card_that_both_foundations_want_can_go_to_the_wrong_one(played, better):
    here = position("9S 7C", "KH", foundations=(6, 1, 1, 1, 6, 1, 1, 1))
    why = reason(here, moves(played), moves(better))
    assert why.flaw is Flaw.WRONG_FOUNDATION
    assert holds(here, moves(played), moves(better), why)

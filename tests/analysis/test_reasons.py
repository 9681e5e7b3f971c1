import subprocess
import sys
from collections import Counter

import pytest

from game.analysis.coach.coach import Coach
from game.analysis.coach.hints import Why
from game.analysis.coach.reasons import explain
from game.analysis.coach.view import view_of
from game.play.deals import DEPTHS, numbered_deal
from game.resources import ASSETS
from game.words.hints import describe_hint
from tests.analysis.claims import after, holds, turns, walk
from tests.builders import move, moves, position

EXAMPLES = [
    ("3C 2C", "1-A 1-A", "Pour 2 cards home: this wins the game."),
    ("4D, 8S, 9H 3S, 7C, 9D", "3-1", "3♠ to pile 1: this uncovers the 9♥."),
    ("9D | 2C, 7S", "1-A", "2♣ to the ace foundation: no other pile has a move."),
    ("2C 3H, 4S", "1-2 1-A", "3♥ to pile 2: this frees the 2♣ to go home."),
    ("4S 3H, 4D, 5C", "1-2 3-1", "3♥ to pile 2: this uncovers the 4♠ to take the 5♣."),
    ("4S 5H, 6D, 3C", "1-2 1-2 3-2", "Pour 2 cards to pile 2: this gives the 3♣ a place to land."),
    ("2C 9S 5H, 6D, TC", "1-2 1-3 1-A", "5♥ to pile 2: this works towards sending the 2♣ home."),
    ("JC | 9S 5H, 6D, TC", "1-2 1-3", "5♥ to pile 2: this works towards turning a card in pile 1."),
    ("JC | 5H, 6D, 2C", "1-2", "5♥ to pile 2: sending the 2♣ home would close pile 3."),
    ("JC | 3H, 9D 2C", "1-2", "3♥ to pile 2: the 2♣ waits, so the 3♥ can land on it."),
    ("JC | 5H, 6D, 5D 2C, 6S 6C", "1-2", "5♥ to pile 2: the 2♣ could go home, but is your only 2 on top."),
    ("JC | 5H, 6D, 4D, 6S", "1-2", "5♥ to pile 2: going to pile 3 would bury your only 4 on top."),
    (
        "JC | 5H, 6D, 6H, JD | 8S, 9C",
        "1-3",
        "5♥ to pile 3: this stays in suit, and going to pile 2 would not.",
    ),
    ("JC | 5H, 6D, 6S, JD | 8S, 9C", "1-2", "5♥ to pile 2: 8♠ to pile 5 would bury your only 9 on top."),
    (
        "JC | 3H, 4D, 9S 2C, 9D 2S",
        "1-2",
        "3♥ to pile 2: going to pile 3 would bury the 2♣, which can go home.",
    ),
    ("JC | 5H, 6H", "1-2", "5♥ to pile 2: this turns a card and builds in suit."),
    ("JC | 5H, 6D, 6S", "1-2", "5♥ to pile 2: this turns a card, and another 6 stays on top."),
    ("JC | 5H, 6D", "1-2", "5♥ to pile 2: this turns a card in pile 1."),
    (
        "JH QH, 4S, 5S",
        "1-K 1-K",
        "Pour 2 cards home: a run in suit goes home in one sweep.",
    ),
    ("2H 2C, 2H 2S", "1-A", "2♣ to the ace foundation: another 2 stays on top, so this one can go."),
    ("5D 2C, 4S, 5S", "1-A", "2♣ to the ace foundation: it is the next card there."),
    ("9S 5H, 6D", "1-2", "5♥ to pile 2: this uncovers the 9♠, a new rank on top."),
    ("5H, 6H", "1-2", "5♥ to pile 2: this builds in suit."),
    ("5H, 6D", "1-2", "5♥ to pile 2: this clears pile 1."),
]


@pytest.mark.parametrize(("piles", "line", "sentence"), EXAMPLES)
def test_a_hint_says_why_this_move(piles, line, sentence):
    here = position(*piles.split(","))
    hint = explain(view_of(here), moves(line))
    assert describe_hint(here, hint).partition(": ")[2] == sentence.partition(": ")[2]
    assert holds(here, hint)


def test_the_only_tether_is_a_reason_to_wait():
    here = position("JC | 5H", "6D", "KC", foundations=(12, 1, 1, 1, 1, 1, 1, 1))
    hint = explain(view_of(here), moves("1-2"))
    assert (
        describe_hint(here, hint).partition(": ")[2]
        == "5♥ to pile 2: the K♣ stays, as your only tether showing.".partition(": ")[2]
    )
    assert holds(here, hint)


@pytest.mark.parametrize("line", ["1-2 3-4", "1-2 5-A"])
def test_a_move_does_not_work_towards_what_would_happen_without_it(line):
    here = position("4S 5H", "6D", "9C | 9D", "TD", "JS 2C")
    assert explain(view_of(here), moves(line)).reason.kind not in (Why.TOWARDS_TURN, Why.TOWARDS_HOME)


def test_the_plan_is_the_next_gestures_up_to_a_turned_card():
    here = position("4S 5H", "6D", "2C | 9D", "TD")
    hint = explain(view_of(here), moves("1-2 2-1 2-1 3-4 3-A"))
    assert hint.plan == ((move("2-1"), 2), (move("3-4"), 1))


@pytest.mark.parametrize("line", ["1-2 1-2", "1-2 1-A"])
def test_a_line_that_knows_a_face_down_card_does_not_give_it_away(line):
    view = view_of(position("2C | 3H", "4S"))
    assert explain(view, moves(line)) == explain(view, moves("1-2"))


def test_cards_of_different_suits_going_home_are_not_one_pour():
    here = position("3D 2C", foundations=(1, 1, 1, 2, 1, 1, 1, 1))
    assert explain(view_of(here), moves("1-A 1-A"))[:2] == (move("1-A"), 1)


@pytest.fixture(scope="module")
def hints():
    """These are all the hints of a few full games, a short one of each depth, and an open one."""
    deals = [numbered_deal(number) for number in (2, 5, 6)] + [numbered_deal(3, open_cards=True)]
    found = []
    for deal in deals + [numbered_deal(depth, depth=depth) for depth in DEPTHS]:
        coach, here = Coach(), deal.position()
        while hint := coach.hint(view_of(here)):
            found.append((here, hint))
            here = after(here, hint.move, hint.count)
    return found


def test_every_kind_of_reason_is_given_and_each_is_true(hints):
    assert {hint.reason.kind for _, hint in hints} == set(Why)
    assert [describe_hint(*each) for each in hints if not holds(*each)] == []


def test_every_plan_is_legal_and_stops_at_a_turned_card(hints):
    for here, hint in hints:
        *before_the_last, _ = walk(here, [(hint.move, hint.count), *hint.plan])
        assert not any(turns(*step) for step in before_the_last)


def test_few_reasons_say_only_that_a_card_turns(hints):
    kinds = Counter(hint.reason.kind for here, hint in hints if any(here.face_down))
    assert kinds[Why.TURNS] + kinds[Why.TURNS_IN_SUIT] + kinds[Why.TURNS_ON_SPARE] < kinds.total() / 3


def test_every_sentence_fits_a_line(hints):
    assert max(len(describe_hint(*each)) for each in hints) <= 90


def test_wording_a_hint_loads_no_search():
    script = "import sys, game.words.hints, game.analysis.coach.reasons; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ASSETS.parent, text=True).split()
    assert not {"game.analysis.solver.search", "game.analysis.coach.value"} & set(loaded)

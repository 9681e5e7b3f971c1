import subprocess
import sys

import pytest

from game.analysis.coach.coach import Coach
from game.analysis.coach.hints import Gain, Tip
from game.analysis.coach.reasons import explain
from game.analysis.coach.view import view_of
from game.play.deals import DEPTHS, numbered_deal
from game.resources import ASSETS
from game.words.hints import describe_hint
from tests.analysis.claims import after, holds, turns
from tests.builders import move, moves, position

GAINS = [
    ("3C 2C", "1-A 1-A", "Send the 2♣ and 1 more home: it wins the game."),
    ("JC | 5H, 6D", "1-2", "5♥ onto the 6♦: it turns up a card."),
    ("JC | 4S 5H, 6D, 3C", "1-2 1-2", "5♥ and 1 more onto the 6♦: it turns up a card."),
    ("2C 3H, 4S", "1-2 1-A", "3♥ onto the 4♠: the 2♣ can then go home."),
    ("9S 2C, 3C", "1-A 2-A", "Send the 2♣ home: the 3♣ can then go home."),
    ("JC | 9S 5H, 6D, TC", "1-2 1-3", "5♥ onto the 6♦: next, 9♠ onto 10♣ turns a card."),
    ("JC | 8S 9S 5H, 6D, TC", "1-2 1-3 1-3", "5♥ onto the 6♦: the aim is the card under the 8♠."),
    ("4S 3H, 4D, JC | 5C", "1-2 3-1", "3♥ onto the 4♦: next, 5♣ onto 4♠ turns a card."),
    ("2C 4S 5H, 6D, 3D", "1-2 1-3 1-A", "5♥ onto the 6♦: the aim is to send the 2♣ home."),
    ("9S 5H, 6D", "1-2", "5♥ onto the 6♦: it uncovers the 9♠."),
    ("5H, 6D", "1-2", "5♥ onto the 6♦: it clears a pile."),
]
TIPS = [
    ("5S 5H, 6D, 2C", "1-2", "Don't send the 2♣ home yet: its pile would close."),
    ("JC | 3H, 2C", "1-2", "Don't send the 2♣ home yet: its pile would close."),
    ("JC | 3H, 9D 2C", "1-2", "Don't send the 2♣ home yet: the 3♥ needs it."),
    ("6S 5H, 6D, 5D 2C", "1-2", "Send the 2♣ home later: it's your only 2 to land on."),
    ("JC | 5H, 6D, 5D 2C", "1-2", "It covers your only 6, but a new card is worth that."),
    ("JC | 3H, 9D 2C, 2H", "1-2", "Keep many ranks on top: another 2 is left to land on."),
    ("JC | AH, KH, KS", "1-2", "Keep many ranks on top: another K is left to land on."),
    ("JC | 2C, 3H", "1-2", "Send it home later: until then, cards can land on it."),
    ("JC | 6H, 6H 5H, 5S", "1-2", "Keep many ranks on top: another 5 is left to land on."),
    ("JC | 5H, 6H, 2C", "1-2", "Build in suit, so the cards can go home together."),
    ("9D JH QH, 4S, 5S", "1-K 1-K", "Cards built in suit go home together."),
    ("9S 5H, 6D, 6S", "1-2", "The 9♠ adds a rank on top: more ranks, more moves."),
    ("9S 5H, 6D", "1-2", "it uncovers the 9♠."),
    ("JC | 5H, 6D, 6S", "1-2", "Keep many ranks on top: another 6 is left to land on."),
    ("JC | 2C, 2H 2S", "1-A", "Keep many ranks on top: another 2 is left to land on."),
    ("JC | 5H, 6D", "1-2", "It covers your only 6, but a new card is worth that."),
    ("JC | 2C, 7S", "1-A", "Going home is worth it when it turns up a card."),
    ("5H, 6D", "1-2", "With no card face down, you need fewer piles."),
]


def true_hint(here, line):
    hint = explain(view_of(here), moves(line))
    assert holds(here, hint)
    return describe_hint(here, hint)


@pytest.mark.parametrize(("piles", "line", "sentence"), GAINS)
def test_a_hint_begins_with_what_the_move_achieves(piles, line, sentence):
    assert true_hint(position(*piles.split(",")), line).startswith(sentence)


@pytest.mark.parametrize(("piles", "line", "sentence"), TIPS)
def test_a_hint_ends_with_the_habit_that_the_move_keeps(piles, line, sentence):
    assert true_hint(position(*piles.split(",")), line).endswith(sentence)


def test_the_only_tether_is_a_reason_to_wait():
    here = position("5S 5H", "6D", "KC", foundations=(12, 1, 1, 1, 1, 1, 1, 1))
    assert true_hint(here, "1-2").endswith("Keep the K♣: a win ends on a bottom ace or king.")


def test_a_card_that_is_about_to_go_home_is_not_told_to_wait():
    here = position("6S 5H", "6D", "5D 2C", "4D")
    assert "Send the 2♣ home later" in true_hint(here, "1-2")
    assert "later" not in true_hint(here, "1-2 3-A")


@pytest.mark.parametrize("line", ["1-2 3-4", "1-2 5-A"])
def test_a_move_takes_no_credit_for_what_could_be_played_without_it(line):
    here = position("4S 5H", "6D", "9C | 9D", "TD", "JS 2C")
    assert explain(view_of(here), moves(line)).gain.kind in (Gain.AIMS_TO_TURN, Gain.AIMS_HOME)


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


def test_every_hint_of_real_games_is_true(hints):
    assert {hint.gain.kind for _, hint in hints} == set(Gain)
    assert {hint.tip.kind for _, hint in hints if hint.tip} == set(Tip)
    assert [describe_hint(*each) for each in hints if not holds(*each)] == []


def test_an_aim_comes_true_when_the_hints_are_followed(hints):
    for place, (start, (_, _, (aim, card, _), _)) in enumerate(hints):
        later = ((here, hint.move, hint.count) for here, hint in hints[place + 1 :])
        if aim is Gain.AIMS_TO_TURN:
            assert next(start.face_up(step[1].source)[0] for step in later if turns(*step)) == card
        elif aim is Gain.AIMS_HOME:
            assert next(here.top(move.source) for here, move, _ in later if move.goes_home) == card


def test_most_hints_name_a_habit(hints):
    assert sum(hint.tip is not None for _, hint in hints) > 0.8 * len(hints)


def test_wording_a_hint_loads_no_search():
    script = "import sys, game.words.hints, game.analysis.coach.reasons; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ASSETS.parent, text=True).split()
    assert not {"game.analysis.solver.search", "game.analysis.coach.value"} & set(loaded)

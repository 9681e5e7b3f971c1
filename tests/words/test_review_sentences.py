import pytest

from game.analysis.review.findings import (
    Flaw,
    Habit,
    Mistake,
    MistakeReason,
    Review,
    Slips,
    Summary,
    TryResult,
)
from game.analysis.solver.verdicts import Hindsight
from game.play.session import Session
from game.words import review as words
from tests.builders import card, moves, position

LOST_PILE = Mistake(
    4, tuple(moves("1-2")), tuple(moves("3-A 1-2")), 0.25, MistakeReason(Flaw.GAVE_UP_PILE, 0)
)


@pytest.mark.parametrize(
    ("luck", "ending"),
    [
        (0.04, "were neither kind nor cruel."),
        (-0.04, "were neither kind nor cruel."),
        (0.05, "added 5% to your chance in all."),
        (-0.3, "took 30% off your chance in all."),
        (1, "saved you again and again."),
        (-1, "could hardly have been worse."),
    ],
)
def test_the_luck_of_a_game_is_told_the_right_way_round(luck, ending):
    assert words.describe_luck(Summary(50, luck, None)) == f"The cards you turned {ending}"


@pytest.mark.parametrize(
    ("luck", "sentence"),
    [
        (0.2, "Good luck: that card added 20% to your chance."),
        (-0.2, "Bad luck: that card took 20% off your chance."),
    ],
)
def test_the_luck_of_a_card_is_told_the_right_way_round(luck, sentence):
    session = Session.numbered(1)
    session.play(session.position.legal_moves()[0])
    assert words.comment_on_luck(session.now, luck).splitlines()[1] == sentence


@pytest.mark.parametrize(
    ("cost", "phrase"),
    [
        (1, "it lost the game"),
        (0.99, "99% off your chance"),
        (0.03, "3% off your chance"),
        (0.02, "about 31 moves longer"),
    ],
)
def test_a_cost_is_told_in_chance_unless_it_is_tiny(cost, phrase):
    assert words.describe_cost(LOST_PILE._replace(cost=cost, extra_moves=31)) == phrase


@pytest.mark.parametrize(("serious", "heading"), [(True, "Mistake"), (False, "A small slip")])
def test_a_mistake_gives_its_reason_its_cost_and_the_first_better_move(serious, heading):
    assert words.comment_on_mistake(position("5H", "6D", "2C"), LOST_PILE, serious) == (
        f"{heading}: this gave up pile 1 (25% off your chance).\nBetter: Send the 2♣ home."
    )


@pytest.mark.parametrize(
    ("flaw", "number", "clause"),
    [
        (Flaw.GAVE_UP_TETHER, 0, "this gave up your tether, the K♣ in pile 3"),
        (Flaw.LOST_LANDING, 0, "the K♣ was a landing place for the Q♥"),
        (Flaw.COVERED_RANK, 2, "this covered your only K, leaving 2 sure moves"),
        (Flaw.COVERED_RANK, 0, "this covered your only K, leaving no sure move"),
        (Flaw.FEW_MOVES, 1, "this left only 1 sure move"),
        (Flaw.FEW_MOVES, 0, "this left no sure move"),
        (Flaw.BURIED_WANTED, 0, "this buried the K♣, which could have gone home"),
        (Flaw.LONG_RUN, 5, "this left 5 cards in the way of turning pile 3"),
        (Flaw.OUT_OF_SUIT, 0, "this put the K♣ on the Q♥, when you could build in suit"),
    ],
)
def test_a_reason_names_the_right_cards_pile_and_number(flaw, number, clause):
    assert words.describe_reason(MistakeReason(flaw, 2, card("KC"), card("QH"), number)) == clause


@pytest.mark.parametrize("habit", Habit)
def test_advice_begins_with_the_name_of_its_habit(habit):
    advice = words.describe_habit(habit).lower()
    assert (
        advice.replace("your tether", "the tether")
        .replace("the card a foundation wants", "a wanted card")
        .startswith(habit)
    )


def test_each_result_of_a_try_has_its_own_words():
    openings = {
        TryResult.AS_GOOD: "Yes!",
        TryResult.BETTER: "Better than",
        TryResult.NO_BETTER: "That is no better",
        TryResult.UNFINISHED: "Go on",
    }
    for result in TryResult:
        assert words.describe_try(result).startswith(openings[result])


def test_hindsight_claims_no_more_than_was_proven():
    assert words.comment_on_hindsight(Hindsight(7, True)).endswith("from here and from no later.")
    assert words.comment_on_hindsight(Hindsight(0, False)).endswith("could still win from here.")


@pytest.mark.parametrize(
    ("hindsight", "excused"),
    [
        (Hindsight(None, True), True),
        (Hindsight(None, False), False),
        (Hindsight(0, True), False),
        (None, False),
    ],
)
def test_only_a_deal_that_is_proven_lost_from_the_start_is_excused(hindsight, excused):
    first, advice = words.comment_on_game(Summary(50, 0, Habit.SUIT), hindsight).splitlines()
    assert ("could never be won" if excused else "neither kind nor cruel") in first
    assert advice.startswith("Build in suit")


def test_a_printed_review_has_every_figure_in_its_place():
    marks = Slips((LOST_PILE,), (LOST_PILE._replace(at=0, cost=0.04),))
    found = Review((0.9, 0.8, 0.8, 0.7, 0.6, 0.2), (), marks, Summary(61, -0.15, Habit.SUIT))
    assert words.describe_review(found).splitlines() == [
        "5 moves, accuracy 61%, chance from 90% to 20%",
        "  The cards you turned took 15% off your chance in all.",
        "  Build in suit: such a run goes home in one sweep.",
        "  Mistake at move 5 (25% off your chance): this gave up pile 1.",
        "    played: 1-2",
        "    better: 3-A 1-2",
        "  Inaccuracy at move 1 (4% off your chance): this gave up pile 1.",
        "    played: 1-2",
        "    better: 3-A 1-2",
    ]

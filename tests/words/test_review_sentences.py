import pytest

from game.analysis.review.findings import Flaw, Mistake, MistakeReason, Review, Summary
from game.analysis.solver.verdicts import Hindsight
from game.play.habits import Count, Habit
from game.play.session import Session
from game.words import review as words
from tests.builders import card, moves, position

TABLE = position("8H", "7D", "5S | TD 9C")
MISTAKE = Mistake(1, moves("1-2"), moves("3-1"), 0.2, 0.64, MistakeReason(Flaw.GAVE_UP_PILE, 0))


def review_with(counts, *mistakes):
    summary = Summary(50, dict.fromkeys(Habit, Count()) | counts)
    return Review((0.7, 0.6, 0.25), (0, 0, -0.15), mistakes, (), summary)


@pytest.mark.parametrize(
    ("habit", "count", "yours", "good_play"),
    [
        (Habit.TETHER, (1, 40), "gave up your only tether", "almost never does."),
        (Habit.HOME_LATER, (48, 50), "home 48 times out of the 50", "about 11."),
        (Habit.PILES, (1, 9), "closed 1 pile while more than 12 cards", "almost never does."),
        (Habit.PILES, (5, 9), "closed 5 piles while", "almost never does."),
        (Habit.RANKS, (28, 44), "In 28 of 44 choices", "about 7."),
        (Habit.SUIT, (20, 30), "another 20 times out of 30", "about 6."),
    ],
)
def test_the_summary_sets_the_players_count_beside_good_plays(habit, count, yours, good_play):
    review = review_with({habit: Count(*count)})
    first, second = words.diagnosis(review)
    assert words.headline(review).lower() == habit
    assert yours in first
    assert second.endswith(good_play)


def test_clean_play_is_told_so_only_if_it_had_no_mistake():
    clean, unlucky = review_with({}), review_with({}, MISTAKE)
    assert (words.headline(clean), words.headline(unlucky)) == ("Clean play", "Good habits")
    assert "no move was a mistake" in words.diagnosis(clean)[0]
    assert "no move was a mistake" not in words.diagnosis(unlucky)[0]


def test_a_mistake_gives_the_graphs_two_numbers_and_not_the_answer():
    assert words.comment_on_mistake(TABLE, review_with({}, MISTAKE), MISTAKE) == (
        "8♥ onto the 7♦: your chance fell from 60% to 25%.\nIt closed a pile for good."
    )


def test_the_answer_names_each_gesture_by_its_cards():
    mistake = MISTAKE._replace(better=moves("2-1 3-1"))
    assert words.describe_better(position("8H", "7D", "5S | 6C"), mistake) == (
        "Better: 7♦ onto the 8♥. Then: 6♣ onto the 7♦.\nThat makes your chance 64%."
    )


def test_each_flaw_has_a_sentence_of_its_own():
    reasons = [MistakeReason(flaw, 0, card("TH"), card("9S"), 2) for flaw in Flaw]
    reasons.append(MistakeReason(Flaw.FEW_MOVES))
    assert len(set(map(words.describe_reason, reasons))) == len(reasons)
    assert words.describe_reason(reasons[3]) == "The 9♠ needed the 10♥ to land on."


@pytest.mark.parametrize(
    ("after", "told"), [(0.8, "lucky card: your chance rose"), (0.2, "unlucky card: your chance fell")]
)
def test_luck_is_told_in_the_graphs_numbers(after, told):
    session = Session.numbered(1)
    session.play(session.position.legal_moves()[0])
    assert words.comment_on_luck(session.now, 0.5, after).endswith(f" {told} from 50% to {after:.0%}.")


@pytest.mark.parametrize(
    ("hindsight", "told"),
    [
        (Hindsight(None, True), "never be won"),
        (Hindsight(3, True), "no later"),
        (Hindsight(3, False), "could still win"),
    ],
)
def test_hindsight_claims_only_what_is_proven(hindsight, told):
    assert told in words.comment_on_hindsight(hindsight)

"""The review's sums, on comparisons whose figures are made up so that the answers can be worked by hand."""

import pytest

from game.analysis.coach.value import MOVE
from game.analysis.review import mistakes
from game.analysis.review import review as reviewing
from game.analysis.review.chance import Prospect
from game.analysis.review.findings import Flaw, Habit, Mistake, MistakeReason, Slips, TryResult
from game.analysis.review.stretches import Comparison, stretches
from game.play.deals import Record, numbered_deal

DEAL = numbered_deal(1)
START = DEAL.position()
PLAYED, BETTER, OTHER = [(move,) for move in START.legal_moves()[:3]]


@pytest.fixture(autouse=True)
def nothing_was_hinted(monkeypatch):
    monkeypatch.setattr(mistakes, "_was_hinted", lambda *_: False)


def compared(best, made, extra_moves=0):
    stretch = next(stretches(START, PLAYED))
    return Comparison(stretch, False, Prospect(best, BETTER, 0), Prospect(made, value=-extra_moves * MOVE))


def mistake(cost, extra_moves=0, flaw=Flaw.HARDER):
    return Mistake(0, PLAYED, BETTER, cost, MistakeReason(flaw), extra_moves)


def test_a_stretch_costs_what_it_lost_and_nothing_if_it_beat_the_best_found():
    worse, better = compared(0.9, 0.6, 12), compared(0.6, 0.9, -12)
    assert (worse.cost, worse.extra_moves, better.cost, better.extra_moves) == (0.3, 12, 0, 0)


@pytest.mark.parametrize(
    ("figures", "accuracy"),
    [
        pytest.param([(0.9, 0.9)], 100, id="the best move"),
        pytest.param([(1, 0.9)], 25 + 45, id="a tenth of the chance"),
        pytest.param([(0.5, 0.45)], 25 + 45, id="a tenth of a smaller chance"),
        pytest.param([(0.9, 0.9, 40)], 40 + 50, id="extra moves alone"),
        pytest.param([(1, 0.6), (0.6, 0.6)], 25 + 30, id="a blunder spoils only its own stretch"),
        pytest.param([(1, 0.6), (0.6, 0.3)], 0 + 15, id="two blunders compound"),
        pytest.param([(0.9, 0.9), (0.02, 0)], 100, id="a hopeless position is passed over"),
    ],
)
def test_accuracy_is_half_the_usual_stretch_and_half_the_chance_kept(figures, accuracy):
    assert reviewing._accuracy([compared(*each) for each in figures]) == accuracy


@pytest.mark.parametrize(
    ("figures", "counts"),
    [
        ((0.9, 0.82), (1, 0)),
        ((0.9, 0.83), (0, 1)),
        ((0.9, 0.87), (0, 1)),
        ((0.9, 0.88, 29), (0, 0)),
        ((0.9, 0.9, 30), (0, 1)),
        pytest.param((0.9, 0.95, 50), (0, 0), id="longer but safer"),
        pytest.param((0.02, 0.02, 50), (0, 0), id="longer but hopeless"),
    ],
)
def test_the_cost_decides_between_a_mistake_an_inaccuracy_and_neither(figures, counts):
    assert tuple(map(len, mistakes.marks([compared(*figures)]))) == counts


def test_only_the_eight_worst_inaccuracies_are_kept():
    found = mistakes.marks([compared(0.9, 0.9, extra_moves) for extra_moves in range(30, 40)])
    assert [mark.extra_moves for mark in found.inaccuracies] == list(range(39, 31, -1))


@pytest.mark.parametrize(("extra_moves", "habit"), [(0, Habit.PILES), (40, Habit.SUIT)])
def test_the_habit_adds_up_mistakes_inaccuracies_and_their_extra_moves(extra_moves, habit):
    slight = mistake(0.04, extra_moves, Flaw.OUT_OF_SUIT)
    marked = Slips((mistake(0.1, flaw=Flaw.GAVE_UP_PILE),), (slight, slight))
    assert reviewing._costliest_habit(marked) is habit


@pytest.mark.parametrize(
    ("lost", "won_back", "result"),
    [
        ((0.4, 0), (0.85, 0.5), TryResult.AS_GOOD),
        ((0.4, 0), (0.75, 0.5), TryResult.BETTER),
        ((0.4, 0), (0.65, 0.5), TryResult.BETTER),
        ((0.4, 0), (0.55, 0.5), TryResult.NO_BETTER),
        ((0, 40), (0.9, 0.9, 35), TryResult.AS_GOOD),
        ((0, 40), (0.9, 0.9, 5), TryResult.NO_BETTER),
        pytest.param((0, 40), (0.8, 0.9, 40), TryResult.NO_BETTER, id="shorter but riskier"),
    ],
)
def test_a_try_is_judged_by_the_share_of_the_loss_that_it_wins_back(monkeypatch, lost, won_back, result):
    monkeypatch.setattr(mistakes, "compare_with_best", lambda *_: compared(*won_back))
    assert mistakes.judge_try(Record(DEAL, PLAYED), mistake(*lost), OTHER) is result

from game.analysis.review.findings import TryResult
from game.analysis.review.mistakes import judge_try
from game.analysis.review.stretches import is_irreversible
from tests.analysis.review.games import positions, redealt, reviewed_games


def worst_mistakes():
    return [(record, found.marks.mistakes[0]) for record, found in reviewed_games() if found.marks.mistakes]


def other_tries(record, mistake):
    here = positions(record)[mistake.at]
    return [(move,) * (1 if move.goes_home else len(here.run(move.source))) for move in here.legal_moves()]


def test_the_better_moves_are_as_good_and_the_played_ones_no_better():
    for record, found in reviewed_games():
        for mark in found.marks.mistakes + found.marks.inaccuracies:
            assert judge_try(record, mark, mark.better) is TryResult.AS_GOOD
            assert judge_try(record, mark, mark.played) is TryResult.NO_BETTER


def test_a_try_that_can_be_taken_back_is_unfinished():
    record, mistake = next(
        (record, mistake)
        for record, mistake in worst_mistakes()
        if not is_irreversible(positions(record)[mistake.at], mistake.better[0])
    )
    assert judge_try(record, mistake, ()) is TryResult.UNFINISHED
    assert judge_try(record, mistake, mistake.better[:1]) is TryResult.UNFINISHED


def test_other_tries_earn_every_verdict_whatever_card_they_turn():
    verdicts = set()
    for record, mistake in worst_mistakes():
        other = redealt(record, mistake.at, seed=1)
        for tried in other_tries(record, mistake)[:5]:
            verdicts.add(verdict := judge_try(record, mistake, tried))
            assert judge_try(other, mistake, tried) is verdict
    assert verdicts == {TryResult.AS_GOOD, TryResult.BETTER, TryResult.NO_BETTER}

from game.analysis.review.findings import TryResult
from game.analysis.review.mistakes import judge_try
from game.play.gestures import gestures
from tests.analysis.review.games import marks, positions, redealt


def test_the_better_moves_are_as_good_and_the_played_ones_no_better():
    for record, _, mark in marks():
        assert judge_try(record, mark, mark.better) is TryResult.AS_GOOD
        assert judge_try(record, mark, mark.played) is TryResult.NO_BETTER


def test_a_try_that_can_be_taken_back_is_unfinished():
    record, mark = next(
        (record, mark)
        for record, _, mark in marks()
        if len(list(gestures(positions(record)[mark.at], mark.better))) > 1
    )
    assert judge_try(record, mark, mark.better[:1]) is TryResult.UNFINISHED


def test_other_tries_earn_every_verdict_whatever_card_they_turn():
    verdicts = set()
    for record, _, mark in marks()[:20]:
        here, other = positions(record)[mark.at], redealt(record, mark.at, seed=1)
        for move in here.legal_moves():
            tried = (move,) * (1 if move.goes_home else len(here.run(move.source)))
            verdicts.add(verdict := judge_try(record, mark, tried))
            assert judge_try(other, mark, tried) is verdict
    assert verdicts == set(TryResult) - {TryResult.UNFINISHED}

import pytest

from game.play.counting import Attempt, deal_result, is_result, may_enter_top_ten, may_set_best
from game.play.ladder import DealResult
from game.play.modes import Mode
from game.rules import Outcome

UNTOUCHED = Attempt()
UNFINISHED = Attempt(played=True, begun=True)
WON = UNFINISHED._replace(outcome=Outcome.WON, won=True)
LOST = UNFINISHED._replace(outcome=Outcome.LOST)
HOPELESS = UNFINISHED._replace(hopeless=True)
PASTED_WIN = Attempt(Outcome.WON, begun=True, assisted=True)
TIMED_OUT_UNTOUCHED = Attempt(Outcome.LOST, begun=True)


def in_the_open(attempt):
    return attempt._replace(open_cards=True)


def test_a_result_is_a_win_or_a_timed_loss_with_a_move_of_the_players():
    modes = (Mode.CLASSIC, Mode.TIME_ATTACK)
    assert {(outcome, mode) for outcome in Outcome for mode in modes if is_result(outcome, mode, True)} == {
        (Outcome.WON, Mode.CLASSIC),
        (Outcome.WON, Mode.TIME_ATTACK),
        (Outcome.LOST, Mode.TIME_ATTACK),
    }
    assert not any(is_result(outcome, mode, False) for outcome in Outcome for mode in modes)


@pytest.mark.parametrize(
    ("attempts", "with_tether", "without"),
    [
        ([], None, None),
        ([UNTOUCHED, PASTED_WIN, TIMED_OUT_UNTOUCHED], None, None),
        ([UNFINISHED], False, False),
        ([LOST], False, None),
        ([LOST, UNTOUCHED], False, None),
        ([LOST, UNFINISHED], False, False),
        ([LOST, WON, LOST], True, True),
        ([WON._replace(outcome=Outcome.PLAYING)], True, True),
        ([WON._replace(assisted=True)], True, True),
        ([LOST, in_the_open(WON)], False, None),
        ([HOPELESS], None, None),
        ([LOST, HOPELESS, UNFINISHED], None, None),
        ([LOST, in_the_open(UNTOUCHED._replace(hopeless=True))], None, None),
        ([HOPELESS, WON], True, True),
    ],
)
def test_a_deal_is_won_lost_or_left_out(attempts, with_tether, without):
    assert (deal_result(attempts, False, True), deal_result(attempts, False, False)) == (with_tether, without)
    mirrored = [attempt._replace(open_cards=not attempt.open_cards) for attempt in attempts]
    assert deal_result(mirrored, True, True) == with_tether


@pytest.mark.parametrize(
    ("attempt", "others", "best", "top_ten"),
    [
        (WON, [], True, True),
        (WON, [UNTOUCHED], True, True),
        (WON._replace(assisted=True), [], False, False),
        (WON, [UNTOUCHED, LOST], False, False),
        (WON, [UNTOUCHED._replace(assisted=True)], False, False),
        (WON, [TIMED_OUT_UNTOUCHED], False, False),
        (WON, [in_the_open(UNTOUCHED)], False, False),
        (in_the_open(WON), [], True, False),
        (in_the_open(WON), [UNTOUCHED, in_the_open(UNTOUCHED)], True, False),
        (in_the_open(WON), [UNTOUCHED._replace(assisted=True)], False, False),
        (in_the_open(WON), [in_the_open(LOST)], False, False),
    ],
)
def test_only_an_unaided_first_try_earns_a_record(attempt, others, best, top_ten):
    attempt = attempt._replace(first_try=may_set_best(attempt, others))
    assert (attempt.first_try, may_enter_top_ten(attempt, 500)) == (best, top_ten)


def test_the_top_ten_needs_a_score():
    assert [may_enter_top_ten(LOST._replace(first_try=True), score) for score in (0, 1)] == [False, True]


def test_a_deal_is_won_unaided_only_at_the_first_try():
    assert deal_result([WON._replace(first_try=True), WON], False, True) is DealResult.WON_UNAIDED
    assert deal_result([LOST, WON], False, True) is DealResult.WON_WITH_HELP


def test_each_mode_counts_a_deal_for_itself():
    attempts = [LOST._replace(mode=Mode.TIME_ATTACK), WON]
    results = [
        deal_result(attempts, False, True, mode) for mode in (Mode.TIME_ATTACK, Mode.CLASSIC, Mode.DAILY)
    ]
    assert results == [DealResult.NOT_WON, DealResult.WON_WITH_HELP, None]


def test_a_loss_in_one_mode_gives_away_no_tether_of_a_game_in_another():
    attempts = [LOST._replace(mode=Mode.TIME_ATTACK), UNFINISHED]
    assert deal_result(attempts, False, False, Mode.TIME_ATTACK) is DealResult.NOT_WON

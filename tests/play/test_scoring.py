from hypothesis import given

from game.play import scoring
from game.play.deals import Deal
from game.play.session import Session
from game.rules import Move
from tests.builders import moves, position
from tests.strategies import sessions


def earnings(start, line, seconds=0):
    """What each move adds to the score."""
    session, earned = Session(Deal(start)), []
    session.tick(seconds)
    for move in moves(line):
        before = session.score
        session.play(move)
        earned.append(session.score - before)
    return earned


def test_turning_a_card_earns_points_and_a_plain_move_does_not():
    assert earnings(position("9S | 5C 6D", "7H"), "1-2 1-2") == [0, scoring.TURN]


def test_a_streak_multiplies_foundation_plays_up_to_a_limit():
    earned = earnings(position("QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C"), "1-A " * 11)
    assert [points / scoring.FOUNDATION_PLAY for points in earned] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5]


def test_a_plain_move_ends_a_streak_but_turning_a_card_does_not():
    line = "1-A 1-A 2-3 1-A"
    assert earnings(position("4C 3C 2C", "9S 6D", "7H"), line)[-1] == scoring.FOUNDATION_PLAY
    assert earnings(position("4C 3C 2C", "9S | 6D", "7H"), line)[-1] == 2 * scoring.FOUNDATION_PLAY


def test_a_streak_starts_afresh_after_a_plain_move():
    earned = earnings(position("4C 3C 2C", "9S 6D", "7H"), "2-3 1-A 1-A 1-A")
    assert [points / scoring.FOUNDATION_PLAY for points in earned] == [0, 1, 1, 2]


def test_the_points_are_those_that_the_manual_gives():
    start = position("KS | KC", foundations=(12, 12, *[13] * 6))
    assert earnings(start, "1-A 1-A", seconds=1) == [25 + 50 + 500, 50 + 500 + 5000 + 5 * (30 * 60 - 1)]


def test_a_finished_foundation_and_a_win_earn_bonuses():
    finished = scoring.FOUNDATION_PLAY + scoring.FINISHED_FOUNDATION
    start = position("KC", "KS", foundations=(12, 12, *[13] * 6))
    assert earnings(start, "1-A 2-A") == [finished, finished + scoring.WIN]


def test_only_a_timed_win_under_par_earns_the_speed_bonus():
    start = position("KC", "KS", foundations=(12, 12, *[13] * 6))
    first, last = earnings(start, "1-A 2-A")
    quick = [first, last + 100 * scoring.PER_SECOND_UNDER_PAR]
    assert earnings(start, "1-A 2-A", scoring.PAR_SECONDS - 100) == quick
    assert earnings(start, "1-A 2-A", scoring.PAR_SECONDS + 100) == [first, last]


@given(sessions())
def test_moving_a_card_back_and_forth_earns_nothing(session):
    start, score = session.position, session.score
    for there in start.legal_moves():
        back = Move(there.target, there.source)
        if start.play(there).allows(back) and start.play(there).play(back) == start:
            session.play(there, back)
            assert session.score == score


@given(sessions())
def test_undo_takes_back_exactly_what_was_earned(session):
    before = session.now.tally
    for move in session.position.legal_moves():
        session.play(move)
        assert session.score >= before.points
        session.undo()
        assert session.now.tally == before


@given(sessions())
def test_the_score_depends_only_on_the_moves_that_stand(session):
    line, score = session.now.moves(), session.score
    session.go_back(len(line) // 2)
    session.play(*line[len(line) // 2 :])
    assert session.score == score == Session.from_record(session.record()).score

from datetime import date

import pytest
from hypothesis import given

from game.play.catalogue import deals_of
from game.play.deals import Deal, Grade, Record, daily_number, numbered_deal
from game.play.modes import TIME_ATTACK_CLOCK, Mode
from game.play.session import Origin, Session, Step
from game.rules import IllegalMoveError, Outcome
from tests.builders import move, moves, position
from tests.strategies import sessions
from tests.support.easy_win import easy_win


def small_game(mode=Mode.CLASSIC):
    return Session(Deal(position("9S | 5C 6D", "7H", "2C")), mode)


@given(sessions())
def test_undo_and_redo_restore_exactly(session):
    replayed = Session(session.deal)
    seen = [(replayed.position, replayed.score)]
    for made in session.now.moves():
        replayed.play(made)
        seen.append((replayed.position, replayed.score))
    for action, expected in ((session.undo, seen[::-1]), (session.redo, seen)):
        for state in (*expected, expected[-1]):  # Once more at the end, where it must do nothing.
            assert (session.position, session.score) == state
            action()


def test_one_undo_takes_back_a_whole_pour():
    session = small_game()
    session.play(*moves("1-2 1-2"))
    assert session.now.move_count == 2
    session.undo()
    assert (session.position, session.can_undo) == (small_game().position, False)


def test_a_step_with_an_illegal_move_changes_nothing():
    session = small_game()
    session.play(move("3-A"))
    session.undo()
    with pytest.raises(IllegalMoveError):
        session.play(*moves("1-2 1-3"))
    assert (session.position, session.can_redo) == (small_game().position, True)


def test_a_new_move_drops_what_could_be_redone():
    session = small_game()
    session.play(move("3-A"))
    session.undo()
    session.play(move("1-2"))
    assert (session.now.moves(), session.can_redo) == (moves("1-2"), False)


@pytest.mark.parametrize("depth", [0, 1], ids=["restart", "rewind into a pour"])
def test_going_back_can_be_undone(depth):
    session = small_game()
    session.play(*moves("1-2 1-2"))
    before = session.position
    session.go_back(depth)
    assert session.now.moves() == moves("1-2")[:depth]
    session.undo()
    assert session.position == before


@pytest.mark.parametrize("back", [Session.undo, lambda session: session.go_back(0)], ids=["undo", "restart"])
@pytest.mark.parametrize(("line", "assisted"), [("1-2", False), ("1-2 1-2", True)])
def test_only_going_back_past_a_turned_card_counts_as_help(back, line, assisted):
    session = small_game()
    session.play(*moves(line))
    back(session)
    assert session.assisted == assisted


def test_time_attack_has_no_undo_or_restart():
    session = small_game(Mode.TIME_ATTACK)
    session.play(move("1-2"))
    session.undo()
    session.go_back(0)
    assert session.now.move_count == 1


def test_foundation_plays_refill_the_clock_and_an_empty_clock_loses():
    session = small_game(Mode.TIME_ATTACK)
    session.tick(TIME_ATTACK_CLOCK.allowed(0) - 1)
    session.play(move("3-A"))
    assert session.seconds_left == TIME_ATTACK_CLOCK.allowed(1) - TIME_ATTACK_CLOCK.allowed(0) + 1 > 1
    session.tick(10_000)
    assert (session.outcome, session.seconds) == (Outcome.LOST, TIME_ATTACK_CLOCK.allowed(1))


def test_classic_has_no_time_limit():
    session = small_game()
    session.tick(10**6)
    assert session.outcome is Outcome.PLAYING


def test_a_record_comes_back_whole_and_its_moves_count_as_help():
    record = easy_win(1)._replace(seconds=754)
    session = Session.from_record(record)
    assert (session.record(), session.outcome, session.assisted) == (record, Outcome.WON, True)
    assert Session.from_record(record._replace(moves=())).assisted  # It spells out its cards.
    assert not Session.from_record(Record(numbered_deal(1))).assisted


@pytest.mark.parametrize(
    ("mode", "line", "assisted"),
    [
        (Mode.CLASSIC, "1-A", True),
        (Mode.DAILY, "1-A", True),
        (Mode.CLASSIC, "", False),
        (Mode.TIME_ATTACK, "1-A", False),
    ],
    ids=["lost", "a lost daily", "unfinished", "a loss that is final"],
)
def test_reopening_a_lost_game_counts_as_help(mode, line, assisted):
    session = Session(Deal(position("9S 2C", "7H")), mode)
    session.play(*moves(line))
    session.reopen()
    assert session.assisted is assisted


def test_a_graded_number_keeps_its_grade_but_not_in_a_short_game():
    number = deals_of(Grade.GALE)[0]
    assert (
        Session.numbered(number).grade
        is Session.from_record(Record(numbered_deal(number))).grade
        is Grade.GALE
    )
    assert Session.from_record(Record(numbered_deal(number, depth=4))).grade is None


def test_a_numbered_game_takes_its_cards_and_mode():
    plain, other = Session.numbered(1), Session.numbered(1, True, Mode.TIME_ATTACK)
    assert (plain.deal, plain.mode) == (numbered_deal(1), Mode.CLASSIC)
    assert (other.deal, other.mode) == (numbered_deal(1, open_cards=True), Mode.TIME_ATTACK)


def test_a_daily_game_knows_its_day():
    session = Session.daily(day := date(2027, 1, 2))
    assert (session.deal, session.mode, session.day) == (numbered_deal(daily_number(day)), Mode.DAILY, day)


def test_playing_again_keeps_the_deal_and_its_terms_and_nothing_else():
    terms = (numbered_deal(1), Mode.DAILY, Grade.GUST, date(2027, 1, 2))
    session = Session(*terms, seconds=9, assisted=True, hopeless=True)
    session.play(move("5-A"))
    again = session.again()
    assert (again.deal, again.mode, again.grade, again.day) == terms
    assert (again.steps, again.seconds, again.assisted, again.played, again.hopeless) == (
        [],
        0,
        False,
        False,
        False,
    )


def test_pasted_moves_are_not_the_players_own():
    dealt, pasted = (Session.from_record(Record(numbered_deal(1), moves(line))) for line in ("", "5-A"))
    assert (dealt.origin, dealt.assisted, dealt.seconds) == (Origin.DEALT, False, 0)
    assert (pasted.origin, pasted.assisted, pasted.played) == (Origin.PASTED, True, False)
    pasted.play(move("9-A"))
    assert pasted.played


def test_a_session_is_rebuilt_from_its_steps_and_cursor():
    session = small_game()
    session.play(move("3-A"))
    session.play(move("1-2"))
    session.undo()
    assert session.steps == [Step(0, moves("3-A")), Step(1, moves("1-2"))]
    rebuilt = Session(session.deal, steps=session.steps, cursor=session.cursor)
    assert (rebuilt.position, rebuilt.can_redo) == (session.position, True)


def test_going_back_to_where_the_game_stands_is_no_step():
    session = small_game()
    session.go_back(0)
    assert not session.can_undo


def test_the_clock_starts_with_the_first_move_but_a_countdown_with_the_deal():
    session = small_game()
    assert (session.clock_started, small_game(Mode.TIME_ATTACK).clock_started) == (False, True)
    session.play(move("3-A"))
    assert session.clock_started


def test_a_countdown_runs_to_its_last_fraction_of_a_second():
    session = small_game(Mode.TIME_ATTACK)
    session.tick(TIME_ATTACK_CLOCK.start - 0.25)
    assert session.outcome is Outcome.PLAYING


def test_only_a_win_has_its_time_in_the_record():
    session = small_game()
    session.tick(60)
    assert session.record().seconds is None


def test_a_game_remembers_being_called_hopeless():
    session = small_game()
    session.accept_as_hopeless()
    assert session.hopeless


def test_the_modes_keep_the_names_that_saved_games_hold():
    assert list(map(Mode, ["classic", "daily", "time attack"])) == [
        Mode.CLASSIC,
        Mode.DAILY,
        Mode.TIME_ATTACK,
    ]
    assert (Mode.TIME_ATTACK.terms.grade, TIME_ATTACK_CLOCK.allowed(2)) == (Grade.BREEZE, 75 + 2 * 10)

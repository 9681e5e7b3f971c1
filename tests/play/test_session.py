import pytest
from hypothesis import given

from game.play.deals import Deal, numbered_deal
from game.play.modes import TIME_ATTACK_CLOCK, Mode
from game.play.record import Record
from game.play.session import Session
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

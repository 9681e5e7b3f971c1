"""No thinking is free: the clock runs, or the cards are covered."""

import pygame
import pytest

from game.play.clock import GRACE, LONGEST_STALL
from game.play.modes import Mode
from game.ui import timing
from tests.support.players import MousePlayer
from tests.support.tour import played as game_in_progress
from tests.ui.layouts import arranged


def table_pixels(game):
    return pygame.image.tobytes(
        game.picture().subsurface(game.loop.stage.scenes[0].view.layout.cells[0]), "RGB"
    )


def test_the_clock_waits_for_the_first_move_unless_it_is_a_countdown(game, table):
    assert table(game_in_progress(0)).session.seconds == 0
    timed = table(game_in_progress(0, mode=Mode.TIME_ATTACK)).session
    game.wait(2)
    assert timed.seconds == pytest.approx(3.5 - 3 * timing.BEAT, abs=0.02)


def test_pause_stops_the_clock_and_blocks_moves(game, table):
    scene = table(game_in_progress(5))
    game.key("p")
    seconds = scene.session.seconds
    game.key("z", "f")
    game.click(scene.view.layout.cells[0].center, times=2)
    game.wait(3)
    assert (scene.session.seconds, scene.session.now.move_count) == (seconds, 5)


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.DAILY, Mode.TIME_ATTACK])
def test_a_paused_table_looks_the_same_whatever_the_cards(game, table, mode):
    looks = []
    for number in (4, 1):
        table(game_in_progress(5, number, mode))
        looks.append(table_pixels(game))
        game.key("p")
        looks.append(table_pixels(game))
    assert looks[0] != looks[2] and looks[1] == looks[3]


def test_losing_the_focus_stops_the_clock_and_covers_the_cards_after_ten_seconds(game, table):
    scene = table(game_in_progress(5))
    before, cards = scene.session.seconds, table_pixels(game)
    game.focus(False)
    game.wait(GRACE - 1)
    assert table_pixels(game) == cards
    game.wait(6)
    assert scene.session.seconds - before == pytest.approx(GRACE + 0.13, abs=0.14)
    assert table_pixels(game) != cards
    game.focus(True)
    game.wait(1)
    assert (scene.session.seconds - before, table_pixels(game)) == (
        pytest.approx(GRACE + 1.13, abs=0.14),
        cards,
    )


@pytest.mark.parametrize(
    ("mode", "stall", "charged"),
    [(Mode.CLASSIC, 20, 20), (Mode.CLASSIC, 3600, LONGEST_STALL), (Mode.TIME_ATTACK, 70, 70)],
)
def test_a_stall_is_charged_but_a_night_asleep_is_not(game, table, mode, stall, charged):
    session = table(game_in_progress(5, mode=mode)).session
    before = session.seconds
    game.frame(stall)
    assert session.seconds - before == pytest.approx(charged, abs=0.3)


def test_a_stall_costs_a_paused_countdown_nothing(game, table):
    session = table(game_in_progress(5, mode=Mode.TIME_ATTACK)).session
    game.key("p")
    before = session.seconds
    game.frame(20)
    assert session.seconds == before


def test_being_cut_off_gives_a_countdown_back_a_second_at_most(game, table):
    session = table(game_in_progress(5, mode=Mode.TIME_ATTACK)).session
    game.wait(7)
    assert session.seconds - game.context.store.current().seconds <= 1


def test_the_clock_runs_on_under_the_tether_question_with_the_cards_in_view(game, table):
    scene = table(arranged("_KH", "_2H", "QS"))
    game.key("right", "f")
    scene.hand.focus = scene.hand.focus._replace(slot=0)
    game.key("return", "return")
    before = scene.session.seconds
    game.wait(3)
    game.frame(20)
    assert (game.page, scene.covered) == ("question", False)
    assert scene.session.seconds - before == pytest.approx(23, abs=0.02)


def test_time_spent_looking_at_a_lost_table_is_charged_if_the_game_goes_on(game, table):
    scene = table(arranged("_2H", "_5C", *["9S"] * 10))
    game.key("f")
    game.wait(5)
    assert (game.page, scene.session.seconds) == ("lost", 0)
    MousePlayer(game).choose("Undo")
    assert (scene.session.seconds, scene.session.assisted) == (pytest.approx(5.5, abs=0.1), False)

from types import SimpleNamespace

import pygame
import pytest

from game.play.deals import numbered_deal
from game.play.session import Session
from game.ui import timing
from game.ui.app import launch as launcher
from game.ui.app import loop
from game.ui.app.loop import Loop
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Device, Press
from game.ui.shell.transitions import ToTable, ToWin, go
from game.ui.system import window
from tests.support.players import KeysPlayer, MousePlayer
from tests.support.tour import lost_game, winning_line
from tests.support.tour import played as game_in_progress
from tests.ui.layouts import arranged, played


def test_play_runs_at_one_speed_at_any_frame_rate(launch):
    places = []
    for rate in (20, 60, 144):
        game = launch(Session(numbered_deal(4)))
        for _ in range(rate // 4):
            game.frame(1 / rate)
        game.frame(timing.STEP / 2)
        places.append([tuple(sprite.place) for stack in game.scene.view.board.stacks for sprite in stack])
        assert game.scene.animating
    assert places[0] == places[1] == places[2]


def test_frames_between_steps_are_interpolated(launch):
    game = launch(Session(numbered_deal(4)))
    game.frame(20.1 * timing.STEP)
    age, before = game.scene.age, pygame.image.tobytes(game.picture(), "RGB")
    game.frame(timing.STEP / 2)
    assert game.scene.age == age
    assert pygame.image.tobytes(game.picture(), "RGB") != before


def test_a_still_table_draws_only_when_its_clock_ticks(game, table):
    table(game_in_progress(5))
    assert sum(game.frame() for _ in range(180)) == 3
    game.context.change(hide_clock=True)
    game.frame()
    assert not any(game.frame() for _ in range(180))


def test_drawing_only_what_changed_gives_the_whole_picture(launch):
    game = launch(Session(numbered_deal(4)))
    whole = game.picture()

    def compare(drew):
        """Smooth lines differ a little where they are clipped."""
        if drew:
            blend = game.loop.blend
            game.scene.draw(Canvas(whole, game.scene.theme), blend)
            alike = pygame.mask.from_threshold(whole, 0, (60, 60, 60), game.picture()).count()
            assert 800 * 500 - alike < 20

    game.after_frame = compare
    game.wait(1.2, frame=0.05)
    for player in (MousePlayer(game), KeysPlayer(game)):
        done = game.scene.session.now.move_count
        for move in winning_line()[done : done + 14]:
            player.make(move)
            game.wait(0.2, frame=0.07)
    game.key("z", "z", "f")
    game.wait(2, frame=0.1)
    assert game.scene.session.now.move_count >= 26


def test_a_napping_loop_keeps_time_and_wakes_for_a_key(game, table, monkeypatch):
    session, clock, naps = table(game_in_progress(5)).session, [0.0], []
    before = session.seconds

    def sleep(seconds):
        clock[0] += seconds
        naps.append(seconds)
        if clock[0] > 10:
            game.key_event("z", down=True)
            game.post(pygame.QUIT)

    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: clock[0], sleep=sleep))
    game.loop.run(60)
    assert (session.now.move_count, session.seconds - before) == (4, pytest.approx(10, abs=0.25))
    assert max(naps) == pytest.approx(0.04)


def test_a_tick_of_the_clock_shows_only_its_own_panel(game, table, monkeypatch):
    scene, shown = table(game_in_progress(5)), []
    monkeypatch.setattr(window, "show_areas", lambda native, areas: shown.append(areas))
    game.wait(1, frame=0.1)
    assert shown and all(areas == [scene.view.layout.bars.readouts[1]] for areas in shown)


def test_nothing_is_drawn_while_minimised(game):
    game.post(pygame.WINDOWMINIMIZED)
    assert not any(game.frame() for _ in range(10))
    game.post(pygame.WINDOWRESTORED)
    assert game.frame()


def test_a_restart_can_be_undone(player, game, table):
    session = table(game_in_progress(12)).session
    game.key("p")
    player.choose("Help", "Restart")
    assert (session.now.move_count, session.assisted) == (0, True)
    game.key("z")
    assert session.now.move_count == 12


def test_an_input_that_skips_a_fade_does_nothing_else(game):
    KeysPlayer(game).choose("Choose a deal")
    game.key("right")
    assert game.context.settings.grade == "breeze"
    game.key("right")
    assert game.context.settings.grade == "gust"


def test_a_double_click_does_not_reach_the_next_scene(game, table):
    table(game_in_progress(5))
    game.key("p")
    resume = game.scene.controls["resume"].rect.center
    game.key("escape")
    game.scene.view.layout.bars.prompts[0].center = resume  # Put the Menu prompt where Resume will be.
    game.click(resume, times=2)
    assert game.page == "pause"


def test_closing_the_window_during_a_fade_just_quits(game):
    KeysPlayer(game).choose("Options")
    game.post(pygame.QUIT)
    game.frame(timing.FADE)
    assert not game.loop.running


def test_the_end_screens_ignore_confirm_at_first(game):
    for session, page in ((lost_game(24), "lost"), (game_in_progress(None), "win")):
        game.loop.stage.follow(go(ToTable(session)))
        game.key(*["return"] * 20)
        assert game.page == page


def test_an_input_skips_the_celebration_and_the_screen_goes_still(game, table):
    game.loop.stage.follow(go(ToWin(game_in_progress(None))))
    game.wait(0.6)
    game.key("return")
    game.frame()
    assert (game.page, game.frame()) == ("win", False)


def test_reduced_motion_has_no_shake_sparks_or_drift(game, table):
    game.context.change(reduced_motion=True)
    game.wait(1)
    assert not game.frame()
    scene = table(arranged("5C", "2H"))
    game.key("return")
    assert (played(scene), scene.animating) == ("", False)
    game.key("right", "f")
    game.wait(timing.FLIGHT)
    assert [
        *scene.view.effects.pieces(0),
        *(piece.looks[0] for piece in scene.view.score.popup(scene.theme, scene.view.layout)),
    ] == ["+75"]


def test_an_unexpected_error_is_logged_and_the_game_survives(launch, home, monkeypatch, capsys):
    shown = []

    def run(self, frames_per_second):
        if not shown:
            shown.append("")
            self.context.change(help_explained=True)
            self.stage.handle(Press(Action.UNDO, Device.KEYS))
            raise ZeroDivisionError("planted")
        shown.append(self.stage.top.words)

    monkeypatch.setattr(Loop, "run", run)
    assert launcher.open_window(game_in_progress(5), (800, 500), False) == 0
    assert "planted" in (home / "errors.log").read_text()
    assert str(home / "errors.log") in shown[1]
    assert "Traceback" not in capsys.readouterr().err
    game = launch()
    MousePlayer(game).choose("Continue")
    assert game.scene.session.now.move_count == 4

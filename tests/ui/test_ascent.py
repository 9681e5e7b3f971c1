"""Ascent, by real events through the real loop."""

import weakref

import pygame
import pytest

from game.play.ascent import Ending
from game.play.modes import Mode
from game.ui import timing
from game.ui.input.actions import Action
from game.ui.shell.transitions import Page, ToTable, go
from game.ui.table.race import sky_at
from tests.support.climbs import advanced, climb_at, fatal_line, line_of
from tests.support.players import MousePlayer


@pytest.fixture
def begin(game):
    def show(climb):
        game.loop.stage.follow(go(ToTable(climb)))
        game.wait(0.25)
        return climb

    return show


def until_the_next_table(game):
    table = game.scene.session
    for _ in range(40):
        if game.scene.session is table:
            game.frame(0.1)
    assert game.scene.session is not table


def corner(game):
    return game.picture().get_at((1, game.context.theme.window.height - 2))


def test_a_run_is_played_ended_and_signed_with_one_device(player, game):
    player.choose("Ascent")
    climb, meadow, store = game.scene.game, corner(game), game.context.store
    player.play(line_of(climb.table.deal))
    clock, score = climb.clock, climb.score
    until_the_next_table(game)
    game.wait(1)
    assert (climb.depth, climb.score, climb.clock) == (3, score, pytest.approx(clock + 10, abs=0.01))
    assert corner(game) != meadow

    player.do(Action.PAUSE)
    player.choose("End the climb")
    game.wait(2)
    player.choose("place", "K", "I", "T", "Sign")
    assert game.page == "top_ten"
    assert [(entry.initials, entry.score) for entry in store.top_ten(Mode.ASCENT)] == [("KIT", score)]
    assert (store.history_count(), store.current()) == (1, None)
    player.choose("Back", "New climb")
    assert (game.page, game.scene.game.depth, game.scene.game.score) == ("timed", 2, 0)


def test_a_dead_table_and_one_given_up_each_cost_a_kite(game, begin):
    climb, mouse = climb_at(3), MousePlayer(game)
    *moves, last = fatal_line(climb.table.deal)
    climb.table.play(*moves)
    begin(climb)
    mouse.play([last])
    until_the_next_table(game)
    assert (climb.depth, climb.total.kites) == (3, 2)
    game.key("p")
    mouse.choose("give up")
    game.wait(2)
    assert (game.page, climb.total.kites) == ("timed", 1)
    game.key("p")
    assert list(game.scene.controls) == ["resume", "rules", "options", "end climb", "menu"]


def test_the_last_kite_ends_the_run_and_the_result_names_it(game, begin):
    climb = climb_at(3, kites=1)
    climb.table.play(*fatal_line(climb.table.deal))
    begin(climb)
    game.wait(3)
    assert (game.page, climb.ending) == ("result", Ending.OUT_OF_KITES)
    assert game.scene.rows()[0][0].words == "Ascent · Depth 3"


def test_the_last_table_ends_at_the_stars(game, begin):
    climb = begin(advanced(climb_at(8), -1))
    MousePlayer(game).play(line_of(climb.table.deal)[-1:])
    game.wait(3)
    assert (game.page, game.scene.title()) == ("result", "You reached the stars!")
    assert game.context.store.top_ten(Mode.ASCENT)[0].score == climb.score


def test_only_one_sky_is_ever_held(game, begin):
    skies, scenes = [], []
    for depth in (2, 3, 4):
        begin(climb_at(depth))
        scenes.append(game.scene)  # As a cycle of references would, until it is collected.
        skies.append(weakref.ref(game.context.theme.sky_named(sky_at(depth))))
    assert [sky() is not None for sky in skies] == [False, False, True]


def test_there_is_no_help_and_a_pause_covers_the_cards(game, begin):
    climb = begin(advanced(climb_at(3), -2))
    moves = climb.table.now.move_count
    game.key("z", "h")
    game.key("c", mod=pygame.KMOD_CTRL)
    scene, clock = game.scene, climb.clock
    game.focus(False)
    game.wait(3)
    assert (game.page, scene.covered) == ("pause", True)
    assert (climb.clock, climb.table.now.move_count) == (clock, moves)
    assert not {"restart", "rewind", "watch", "can i win", "copy"} & set(game.scene.controls)


@pytest.mark.parametrize("leave", [lambda game: game.focus(False), lambda game: game.key("p")])
def test_leaving_between_tables_holds_back_the_next(game, begin, leave):
    climb = begin(advanced(climb_at(2)))
    leave(game)
    game.wait(5)
    assert (game.page, climb.depth) == ("pause", 2)


@pytest.mark.parametrize("way", [["Continue"], ["Ascent"]])
def test_a_run_is_resumed_after_quitting_at_the_speed_it_began_with(launch, way):
    game = launch()
    game.context.change(clock_speed=50)
    MousePlayer(game).choose("Ascent")
    climb = game.scene.game
    MousePlayer(game).play(line_of(climb.table.deal)[:6])
    game.context.change(clock_speed=100)
    game.wait(2.4)
    game = launch()
    MousePlayer(game).choose(*way)
    resumed = game.scene.game
    assert (resumed.mode, resumed.table.position) == (Mode.SLOW_ASCENT, climb.table.position)
    assert resumed.clock == pytest.approx(climb.clock, abs=0.02)


def test_continue_takes_up_whichever_was_played_last(game, begin):
    mouse = MousePlayer(game)
    for page in ("table", "timed", "table"):
        mouse.choose("New Game") if page == "table" else begin(climb_at(2))
        game.loop.stage.follow(go(Page.MENU))
        mouse.choose("Continue")
        assert game.page == page
        game.loop.stage.follow(go(Page.MENU))


def test_being_cut_off_gives_no_time_back(game, begin):
    climb = begin(advanced(climb_at(3), 5))
    for _ in range(12):
        game.wait(0.21)
        assert -0.01 <= climb.clock - game.context.store.climb_under_way().clock <= timing.COUNTDOWN_SAVE


def test_the_attract_mode_climbs_and_stores_nothing(game):
    game.context.change(reduced_motion=True)
    game.loop.stage.follow(go(Page.DEMO))
    climb = game.scene.climb
    climb.table.play(*line_of(climb.table.deal))
    until_the_next_table(game)
    game.wait(2.5)
    game.until(lambda: climb.table.now.move_count)
    assert (climb.depth, game.context.store.history_count()) == (3, 0)

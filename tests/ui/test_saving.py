"""What the window keeps, and how games get in and out."""

from contextlib import closing
from datetime import date, timedelta
from itertools import count
from types import SimpleNamespace
from zipfile import ZipFile

import pygame
import pytest

from game.play.deals import Record, numbered_deal
from game.play.ladder import Category, Rung
from game.play.notation import write_record
from game.settings import Settings, read_settings
from game.storage.files import FILE_NAME
from game.storage.store import Store
from game.ui.input.actions import Action
from game.ui.panels.widgets import Badge
from game.ui.shell.transitions import ToTable, go
from tests.storage.playing import root_page, sql, zero_page
from tests.support.climbs import advanced, climb_at
from tests.support.ladder_stops import careless_loss, store_a_slow_win
from tests.support.players import KeysPlayer, MousePlayer
from tests.support.tour import played as game_in_progress
from tests.support.tour import winning_line
from tests.ui.layouts import assert_settles


def paste(game, text):
    pygame.scrap.put_text(text)
    game.key("v", mod=pygame.KMOD_LCTRL)


def test_continue_comes_first_and_restores_position_clock_undo_and_redo(game, table, launch):
    before = table(game_in_progress(20)).session
    game.key("z", "z")
    game.wait(2)
    game.post(pygame.QUIT)
    game.frame()
    assert not game.loop.running
    game = launch()
    assert game.scene.focus == "continue"
    game.key("return")
    after = game.scene.session
    assert (after.position, after.seconds) == (before.position, pytest.approx(before.seconds, abs=0.05))
    game.key("y", "y")
    assert after.record().moves == winning_line()[:20]
    assert_settles(game)


def test_an_unfinished_game_can_be_resumed_and_retried(player, game, table):
    first = table(game_in_progress(20)).session
    game.key("p")
    player.choose("New deal")
    player.do(Action.PAUSE if game.context.devices.in_hand != "keys" else Action.BACK)
    row = f"game {game.context.store.history(0, 1)[0].id}"
    player.choose("menu", "Records", row)
    player.choose("Retry")
    assert (game.scene.session.deal, game.scene.session.now.move_count) == (first.deal, 0)
    game.key("p")
    player.choose("menu", "Records", row, "Resume")
    assert game.scene.session.position == first.position


def test_the_daily_deal_resumes_where_it_was_left(game):
    mouse = MousePlayer(game)
    mouse.choose("Daily", date.today().isoformat(), "play 8")
    mouse.make(game.scene.session.position.legal_moves()[0])
    game.key("p")
    mouse.choose("menu", "Daily", "play 8")
    assert game.scene.session.now.move_count == 1


def test_a_copied_game_pastes_back(game, table):
    original = table(game_in_progress(20)).session
    game.key("c", mod=pygame.KMOD_LCTRL)
    game.key("v", mod=pygame.KMOD_LCTRL)
    assert game.scene.session is not original
    assert game.scene.session.record() == original.record()


def test_a_dropped_file_opens(game, tmp_path):
    record = game_in_progress(7).record()
    (path := tmp_path / "game.txt").write_text(write_record(record), encoding="utf-8-sig", newline="\r\n")
    game.post(pygame.DROPFILE, file=str(path))
    game.frame()
    assert game.scene.session.record() == record


def test_a_wrong_record_names_the_cause_and_leaves_the_game_alone(game, table):
    scene = table(game_in_progress(20))
    paste(game, "deal: 1\nmoves: 1-3")
    assert "line 2: move 1, 1-3: the K♦ cannot go on the 7♥" in game.scene.words
    game.key("return")
    assert (game.scene, scene.session.now.move_count) == (scene, 20)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("617", 617),
        ("#ms617", 617),
        ("1,000", 1000),
        ("６１７", 617),
        ("9" * 20, 10**20 - 1),
        ("ms40000", None),
        ("0", None),
    ],
)
def test_a_typed_deal_number_is_dealt_or_refused(game, typed, number):
    KeysPlayer(game).choose("Choose a deal", "Enter a number")
    game.wait(0.5)
    game.type(typed)
    game.key("return")
    assert game.scene.session.deal.number == number if number else game.scene.problem


def test_the_player_is_told_when_nothing_can_be_saved(launch, home):
    home.write_text("A file where the folder should be")
    game = launch(game_in_progress(3), first_launch=True)
    game.context.change(help_explained=True)
    game.until(lambda: game.page == "question")
    game.key("return", "z")
    assert (game.scene.session.now.move_count, game.scene.message().words) == (
        2,
        "This game is not being saved",
    )


def test_options_apply_at_once_are_remembered_and_reset(player, game, launch):
    dusk = game.context.theme.sky.get_at((0, 0))
    player.choose("Options", "Sky", "Text size", "Play", "Hide the clock")
    assert game.context.theme.sky.get_at((0, 0)) != dusk
    player = type(player)(launch())
    settings = player.driver.context.settings
    assert (settings.sky, settings.text_size, settings.hide_clock) == ("night", 125, True)
    player.choose("Options", "Controls", "Reset to defaults", "Reset")
    assert player.driver.context.settings == Settings(tutorial_offered=True, help_explained=True)


def test_the_window_size_is_remembered_and_kept_on_the_screen(game, launch):
    game.resize((900, 600))
    game = launch(size=None)
    assert game.context.window.native.size == (900, 600)
    game.context.change(window_width=9000)
    assert launch(size=None).context.window.native.size[0] <= pygame.display.get_desktop_sizes()[0][0]


def test_maximised_to_fullscreen_and_back_keeps_the_hit_areas_and_the_remembered_size(game, table):
    scene = table(game_in_progress(0))
    game.resize((820, 520))
    game.wait(1)
    game.post(pygame.WINDOWMAXIMIZED)
    game.resize((1000, 700))
    for move in winning_line()[:4]:
        game.key("f11")
        game.frame()
        assert scene.view.layout.window.size == game.context.window.surface.get_size()
        MousePlayer(game).make(move)
    assert scene.session.record().moves == winning_line()[:4]
    assert (game.context.settings.window_width, game.context.settings.window_height) == (820, 520)


def test_a_win_after_seeing_the_cards_sets_no_record(game, table):
    table(game_in_progress(100))
    game.loop.stage.follow(go(ToTable(game_in_progress(None))))
    paste(game, write_record(Record(numbered_deal(2)._replace(number=None))))
    assert game.scene.session.assisted
    statistics = game.context.store.statistics(Category(rung=Rung.BREEZE))
    assert (statistics.won, statistics.best_score, statistics.fewest_moves) == (1, None, None)


def test_settings_that_make_no_sense_fall_back_one_by_one():
    stored = {"text_size": 7, "mute": "yes", "four_colour": True, "from the future": 1}
    assert read_settings(stored) == Settings(four_colour=True)


def test_clicking_on_in_one_place_keeps_changing_the_text_size(game):
    mouse = MousePlayer(game)
    mouse.choose("Options")
    game.wait(0.5)
    arrow = game.scene.controls["text_size"].rect.move(-12, 0).midright
    for _ in range(5):
        game.click(arrow)
    assert game.context.settings == Settings(text_size=200, tutorial_offered=True, help_explained=True)


def test_closing_an_idle_second_copy_leaves_the_current_game(game, table):
    table(game_in_progress(3))
    game.context.store.flush()
    with closing(Store.open()) as other_copy:
        other_copy.save(game_in_progress(5, 2))
        other_copy.flush()
        game.wait(2)
        game.post(pygame.QUIT)
        game.frame()
        game.context.store.flush()
        assert other_copy.current_summary().number == 2


def test_the_history_can_be_backed_up_erased_and_dropped_back(player, game, home):
    store = game.context.store
    store.save(game_in_progress(5))

    def finished():
        game.until(lambda: "erase" in game.scene.controls)
        return store.history_count(), sorted(home.glob("*backup*"))

    player.choose("Records", "Backups", "Back up now")
    count, (backup,) = finished()
    assert (count, str(backup) in game.scene.news) == (1, True)
    player.choose("Erase the history", "Keep it")
    assert finished()[0] == 1
    player.choose("Erase the history", "Erase")
    count, backups = finished()
    assert (count, len(backups)) == (0, 2)
    game.post(pygame.DROPFILE, file=str(backup))
    game.frame()
    assert (finished()[0], game.scene.news) == (1, "1 game was added.")


def test_a_game_that_is_open_beneath_the_backups_stays_erased(game, table):
    store, _ = game.context.store, table(game_in_progress(5))
    game.post(pygame.DROPFILE, file=str(store.back_up().result().path))
    game.frame()
    game.until(lambda: "erase" in game.scene.controls)
    KeysPlayer(game).choose("Erase the history", "Erase")
    game.until(lambda: "erase" in game.scene.controls)
    game.key("escape")
    game.wait(20)
    assert (game.page, store.history_count(), store.current()) == ("menu", 0, None)


def test_a_dropped_archive_is_called_one(game, tmp_path):
    with ZipFile(archive := tmp_path / "games.zip", "w") as packed:
        packed.writestr("game.txt", "deal: 617\n")
    game.post(pygame.DROPFILE, file=str(archive))
    game.frame()
    assert "unpack it first" in game.scene.words


def test_damage_that_no_screen_would_meet_is_found_and_mended_at_launch(game, launch, home):
    game.context.store.save(game_in_progress(5))
    game = launch()
    game.context.store.close()
    zero_page(home / FILE_NAME, root_page(home / FILE_NAME, "by_number"))
    game = launch()
    game.until(lambda: game.page == "question")
    assert "1 game was recovered" in game.scene.words


def test_the_player_is_told_of_a_game_that_cannot_be_opened(game, home):
    game.context.store.save(game_in_progress(5))
    game.context.store.flush()
    sql(home / FILE_NAME, "UPDATE games SET steps = replace(steps, '0:', '0:1-1,')")
    MousePlayer(game).choose("Records", "Back", "Continue")
    assert "cannot be opened" in game.scene.words


def test_either_copy_of_a_climb_can_be_resumed_from_the_history(player, game):
    store = game.context.store
    store.save(older := advanced(climb_at(3), 4))
    store.save(climb_at(5))
    player.choose("Records", f"game {store.history(1, 1)[0].id}", "Resume")
    assert (game.page, game.scene.session.position) == ("timed", older.table.position)


@pytest.fixture
def lost(game, table):
    """A game that was just lost, unaided, by a move that turned no card."""
    game.context.change(help_explained=False)
    losses = (careless_loss(Rung.DEPTH_3, index) for index in count())
    loss = next(session for session in losses if not session.undo_would_peek)
    *moves, last = loss.now.moves()
    session = loss.again()
    session.play(*moves)
    table(session)
    MousePlayer(game).make(last)
    game.wait(5)
    return session


def test_reviewing_a_lost_game_is_no_help_until_the_player_goes_on_with_it(game, lost):
    mouse = MousePlayer(game)
    mouse.choose("Review")
    assert (game.page, lost.assisted, game.context.store.current().assisted) == ("summary", False, False)
    game.key("escape")
    game.wait(2)
    mouse.choose("Undo", "Go on")
    assert (game.page, game.context.store.current().assisted) == ("table", True)


def test_undoing_a_loss_that_was_not_reviewed_is_no_help(game, lost):
    MousePlayer(game).choose("Undo")
    assert (game.page, lost.outcome, lost.assisted) == ("table", "playing", False)


def test_the_question_about_help_comes_back_until_the_player_has_gone_on(game, table):
    game.context.change(help_explained=False)
    session = table(game_in_progress(3)).session
    for reply, assisted in (("Not now", False), ("Not now", False), ("Go on", True)):
        game.key("h")
        KeysPlayer(game).choose(reply)
        assert (session.assisted, game.context.settings.help_explained) == (assisted, assisted)


def test_the_daily_page_follows_midnight(game, monkeypatch):
    MousePlayer(game).choose("Daily")
    tomorrow = date.today() + timedelta(days=1)
    monkeypatch.setattr("game.ui.scenes.daily.date", SimpleNamespace(today=lambda: tomorrow))
    MousePlayer(game).choose("play 8")
    assert game.scene.session.day == tomorrow


def test_a_retry_shows_no_badge_that_it_did_not_earn(game, table):
    badges = []
    store_a_slow_win(game)
    for _ in range(2):
        table(game_in_progress(None))
        badges.append(sum(isinstance(widget, Badge) for widget in game.scene.widgets))
    assert badges[0] > 0 == badges[1]

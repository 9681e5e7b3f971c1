"""The title screen, the ladder, the pause menu, and what every page keeps in view."""

import pygame
import pytest

from game.play.ladder import Rung
from game.rules import Outcome
from game.ui.input.actions import Action
from game.ui.panels.widgets import Badge
from game.ui.shell.transitions import Page, ToInitials, ToWin, go, push
from game.words import games, language
from tests.support.ladder_stops import short_win
from tests.support.players import KeysPlayer, MousePlayer, PadPlayer
from tests.support.tour import Tour, played


def notes(game):
    return {key: control.describe().value for key, control in game.scene.controls.items()}


def test_the_title_says_where_the_player_stands(game):
    assert [notes(game)[key] for key in ("new game", "school", "daily", "ascent")] == [
        "Breeze · 20 min",
        "Learn to play",
        "Not played yet",
        "Race the clock",
    ]
    game.context.store.save_stars("home", 1)
    MousePlayer(game).choose("Ascent")
    game.loop.stage.follow(go(Page.MENU))
    assert (notes(game)["school"], notes(game)["ascent"]) == ("Next: Building", "Continue · Depth 2")


def test_the_rung_is_changed_on_the_title_and_one_more_press_deals_it(player, game):
    player.reach("New Game")
    if isinstance(player, MousePlayer):
        game.click(game.scene.controls["new game"].rect.move(12, 0).midleft)
    else:
        player.do(Action.LEFT)
    player.choose("New Game")
    assert game.scene.session.category.rung is Rung.DEPTH_7


def test_on_the_ladder_the_rung_in_focus_is_the_rung_dealt(game):
    pad = PadPlayer(game)
    pad.choose("Choose a deal")
    pad.reach("Depth 3")
    pad.do(Action.DOWN)
    pad.do(Action.UP)
    assert game.scene.focused().name == "Depth 3"
    game.hover(game.scene.controls["tab gale"].rect.center)
    pad.choose("Deal")
    assert game.scene.session.category.rung is Rung.DEPTH_3


def test_a_first_win_invites_the_next_rung_and_enters_the_top_ten_quietly(game):
    offers = []
    for index in (1, 0):  # The second win is the quicker.
        game.context.store.save(won := short_win(Rung.DEPTH_2, index))
        game.loop.stage.follow(go(ToWin(won)))
        has_badge = any(isinstance(widget, Badge) for widget in game.scene.widgets)
        offers.append(("suggested" in game.scene.controls, "sign" in game.scene.controls, has_badge))
    assert offers == [(True, False, False), (False, True, True)]
    assert len(game.context.store.top_ten(won.mode, 2)) == 2


def test_giving_up_is_an_unaided_loss_with_a_review_and_going_on_is_help(player, game, table):
    session, store = table(played(30)).session, game.context.store
    player.do(Action.PAUSE)
    assert len(game.scene.controls) == 6
    player.choose("Give up and review")
    game.until(lambda: game.scene.review.summary)
    assert game.scene.widgets[1].spoken().startswith("Given up, with ")
    assert (store.current().outcome, store.current().assisted) == (Outcome.LOST, False)
    player.choose("leave")
    game.wait(2)
    player.choose("Undo")
    assert (game.page, session.now.move_count) == ("table", 30)
    assert (store.current().outcome, store.current().assisted) == (Outcome.PLAYING, True)


def test_to_resume_a_game_that_was_given_up_is_help(game, table, launch):
    table(played(30))
    game.key("p")
    KeysPlayer(game).choose("Give up and review")
    game = launch()
    KeysPlayer(game).choose("Continue")
    assert (game.scene.session.outcome, game.scene.session.assisted) == (Outcome.PLAYING, True)


MAIN_BUTTONS = {
    "menu": "new game",
    "choose deal": "deal",
    "pause": "resume",
    "daily": "play 4",
    "win": "next deal",
    "daily win": "next deal",
    "ascent result": "new deal",
    "time attack result": "new deal",
}


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_page_opens_on_its_headline_and_its_main_button_in_every_language(game, text_size):
    game.resize((1280, 800))
    game.context.change(text_size=text_size, reduced_motion=True)
    game.context.window.minimised = True  # Only the layout matters.
    tour = Tour(game)
    for code in language.LANGUAGES:
        game.context.change(language=code)
        for stop, key in MAIN_BUTTONS.items():
            tour.visit(stop)
            scene = game.scene
            assert (scene.page, key in scene.controls) == (0, True), (code, stop)
            assert getattr(scene, "_score", scene.widgets[0]) in scene.widgets, (code, stop)


def test_large_text_shrinks_a_reviews_cards_little_more_than_a_games(game):
    game.resize((1280, 800))
    game.context.change(text_size=200)
    tour, widths = Tour(game), []
    for stop in ("table", "review"):
        tour.visit(stop)
        widths.append(game.scene.view.layout.card[0])
    assert widths[1] >= 0.85 * widths[0]


@pytest.mark.parametrize(
    ("code", "typed", "stored"),
    [("en", "jöm", "JÖM"), ("en", "ивп", "ИВП"), ("tr", "iış", "İIŞ"), ("pl", "ł7ż中", "ŁŻ")],
)
def test_initials_take_the_letters_of_every_language(game, code, typed, stored):
    game.context.change(language=code)
    game.context.store.save(won := short_win(Rung.DEPTH_2, 0))
    game.loop.stage.follow(go(Page.MENU))
    game.loop.stage.follow(push(ToInitials(won)))
    game.post(pygame.TEXTINPUT, text=typed)
    game.frame()
    KeysPlayer(game).choose("accept")
    assert game.context.store.top_ten(won.mode, 2)[0].initials == stored


def test_the_keypad_and_an_unsigned_entry_follow_the_language(game):
    game.context.change(language="ru")
    game.loop.stage.follow(push(ToInitials(short_win(Rung.DEPTH_2, 0))))
    MousePlayer(game).choose("И", "В")
    assert (game.scene.entry, games.initials("YOU"), games.initials("ANN")) == ("ИВ", "ВЫ", "ANN")

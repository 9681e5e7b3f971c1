import pygame
import pytest

from game.play.deals import numbered_deal
from game.play.session import Session
from game.play.slots import foundation_slot
from game.rules import ACES, HEARTS, KINGS
from game.ui.table.fan import Hit
from tests.support.players import MousePlayer
from tests.support.tour import winning_line
from tests.ui.layouts import arranged, assert_settles, played

LONG_RUN = "3C,4C,5C,6C,7C,6D,5D,4D,3D,4H,5H,6H,7H,6S,5S,4S,3S,4S,5S,6S"


@pytest.fixture
def spot(game):
    return lambda slot, depth=1: MousePlayer(game).spot(Hit(slot, depth))


def message(scene):
    return scene.view.said.words


def test_picking_up_lights_exactly_the_legal_targets(game, table, spot):
    scene = table(arranged("2H", "3S", "AD", "5C"))
    game.click(spot(0))
    assert set(scene.marks().targets) == {1, 2, foundation_slot(ACES, HEARTS)}


def test_a_card_with_no_target_shakes_stays_down_and_says_why(game, table, spot):
    scene = table(arranged("5C", "2H"))
    game.click(spot(0))
    assert (scene.hand.held, message(scene)) == (None, "The 5♣ has nowhere to go")
    assert scene.view.board.stacks[0][-1].shake > 0


def test_clicking_the_card_again_or_the_background_puts_it_back(game, table, spot):
    scene = table(arranged("5C", "6H"))
    for second in (spot(0), scene.view.layout.strip.center):
        game.click(spot(0))
        assert scene.hand.held == Hit(0)
        game.click(second)
        assert (scene.hand.held, played(scene)) == (None, "")


def test_clicking_a_pile_that_is_no_target_picks_its_card_instead(game, table, spot):
    scene = table(arranged("5C", "6H", "2S"))
    game.click(spot(0))
    game.click(spot(2))
    assert scene.hand.held == Hit(2)


def test_a_piles_whole_cell_picks_its_top_card(game, table):
    scene = table(arranged("4C,5C", "6H"))
    game.click(scene.view.layout.cells[0].move(1, 1).topleft)
    assert scene.hand.held == Hit(0)


def test_an_empty_pile_takes_nothing(game, table, spot):
    scene = table(arranged("5C", "6H", "_", foundations=(1, 1, 1, 1, 2, 2, 2, 2)))
    for slot in (2, 0, 2):
        game.click(spot(slot))
    assert (played(scene), message(scene)) == ("", "An empty pile stays empty")
    assert_settles(game)


@pytest.mark.parametrize("clicks", [2, 3, 4, 6])
def test_a_multi_click_never_plays_the_card_it_uncovers(game, table, spot, clicks):
    scene = table(arranged("4H,3H,2H", "6S", "7S"))
    game.click(spot(0), times=clicks)
    assert (played(scene), scene.hand.held) == ("1-A", None)
    assert_settles(game)


def test_each_right_click_sends_a_card(game, table, spot):
    scene = table(arranged("5H,4H,3H,2H", "6S"))
    at = spot(0)
    for _ in range(3):
        game.mouse_event(at, True, pygame.BUTTON_RIGHT)
        game.wait(0.4)
    assert (played(scene), len(scene.session.steps)) == ("1-A 1-A 1-A", 3)


@pytest.mark.parametrize("how", [{"button": pygame.BUTTON_RIGHT}, {"times": 2}], ids=["right", "double"])
def test_sending_from_deep_in_a_run_sends_as_much_as_will_go(game, table, spot, how):
    scene = table(arranged("6C,5C,4H,3H,2H", "6S", "7S"))
    game.click(spot(0, 5), **how)
    assert (played(scene), len(scene.session.steps)) == ("1-A 1-A 1-A", 1)


def test_a_mouse_is_shown_only_the_prompts_it_needs(game, table, spot):
    scene = table(arranged("4C,5C", "6H"))
    game.click(spot(0))
    assert [prompt.words for prompt in scene.prompts() if prompt] == ["Menu", "Hint", "Undo", "Redo"]


def test_a_right_click_sends_the_card_in_hand(game, table, spot):
    scene = table(arranged("2H", "2S"))
    game.click(spot(0))
    game.click(scene.view.layout.strip.center, button=pygame.BUTTON_RIGHT)
    assert played(scene) == "1-A"


def test_a_double_click_on_a_target_only_places(game, table, spot):
    scene = table(arranged("2H", "3S"))
    game.click(spot(0))
    game.click(spot(1), times=2)
    assert (played(scene), scene.hand.held) == ("1-2", None)


def test_the_player_chooses_when_both_foundations_take_a_card(game, table, spot):
    scene = table(arranged("7H", "6S", foundations=(1, 1, 6, 1, 1, 1, 6, 1)))
    game.click(spot(0), times=3)
    assert set(scene.hand.targets) == {foundation_slot(ACES, HEARTS), foundation_slot(KINGS, HEARTS)}
    game.click(spot(foundation_slot(KINGS, HEARTS)))
    assert played(scene) == "1-K"


def test_a_shaky_click_is_a_click(game, table, spot):
    scene = table(arranged("5C", "6H"))
    x, y = spot(0)
    game.drag((x, y), (x + 3, y - 2))
    assert scene.hand.held == Hit(0)
    game.drag(spot(1), (spot(1)[0] - 3, y))
    assert played(scene) == "1-2"
    assert_settles(game)


def test_a_drag_moves_or_pours(game, table, spot):
    scene = table(arranged("3S,4C,5C", "6H"))
    game.drag(spot(0, 2), spot(1))
    assert (played(scene), len(scene.session.steps)) == ("1-2 1-2", 1)
    assert_settles(game)


def test_an_illegal_drop_says_why(game, table, spot):
    scene = table(arranged("5C", "6H"))
    game.drag(spot(0), spot(8))
    assert (played(scene), message(scene)) == ("", "The 5♣ cannot go on the J♠")
    assert_settles(game)


def test_a_drag_released_outside_the_window_goes_back(game, table, spot):
    scene = table(arranged("5C", "6H"))
    game.drag(spot(0), (spot(1)[0], -3))
    assert (played(scene), scene.hand.held) == ("", None)
    assert_settles(game)


@pytest.mark.parametrize("depth", [2, 9, 17, 20])
def test_any_card_of_a_folded_run_can_be_clicked_or_dragged_to_pour(game, table, spot, depth):
    scene = table(arranged(LONG_RUN, "7S"))
    game.click(spot(0, depth))
    game.click(spot(1))
    game.key("z")
    game.drag(spot(0, depth), spot(1))
    assert played(scene).split() == ["1-2"] * depth
    assert_settles(game)


def test_one_click_moves_play_a_card_with_one_target_only(game, table, spot):
    game.context.change(one_click=True)
    scene = table(arranged("5C", "6H", "7S"))
    game.click(spot(1))
    assert (played(scene), scene.hand.held) == ("", Hit(1))
    game.click(spot(1))
    game.click(spot(0))
    assert played(scene) == "1-2"


def test_plain_taps_can_pour_home(game, table, spot):
    scene = table(arranged("3H,2H"))
    game.click(spot(0, 2))
    game.click(spot(foundation_slot(ACES, HEARTS)))
    assert played(scene) == "1-A 1-A"


def test_moves_are_taken_during_the_deal_and_in_mid_flight(launch):
    game = launch(Session(numbered_deal(4)))
    MousePlayer(game).play(winning_line()[:12])
    assert game.scene.animating
    assert game.scene.session.record().moves == winning_line()[:12]
    assert_settles(game)


def test_undo_and_redo_on_every_tick_and_a_resize_in_mid_flight(game, table):
    scene = table(Session(numbered_deal(4)))
    MousePlayer(game).play(winning_line()[:30])
    game.key(*"zzyzzzyyzyzzzzyy" * 3)
    game.resize((1000, 640))
    game.key(*"yyzy")
    assert scene.view.layout.window.size == (1000, 640)
    assert_settles(game)


def test_clicks_land_on_a_high_dpi_display(game, table, spot, monkeypatch):
    """There the surface has twice as many pixels as the window has units."""
    large = pygame.Surface((1600, 1000))
    monkeypatch.setattr(type(game.context.window), "surface", large)
    game.focus(True)
    scene = table(arranged("5C", "6H"))
    for slot in (0, 1):
        game.click(tuple(length // 2 for length in spot(slot)))
    assert (scene.view.layout.window.size, played(scene)) == ((1600, 1000), "1-2")

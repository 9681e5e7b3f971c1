from statistics import median

import pygame
import pytest

from game.play.deals import numbered_deal
from game.play.session import Session
from game.ui.input.actions import Action, Device
from game.ui.input.bindings import BINDABLE, Bindings, PadStyle, pad_label, pad_style
from tests.builders import move
from tests.support.players import KeysPlayer, PadPlayer, inputs_per_gesture
from tests.support.tour import played as game_in_progress
from tests.support.tour import winning_line
from tests.support.virtual_pad import VirtualPad
from tests.ui.layouts import arranged, played

by_buttons = pytest.mark.parametrize("player", ["keys", "pad"], indirect=True)


@by_buttons
def test_the_focus_jumps_to_a_target_steps_among_them_and_returns(player, table):
    scene = table(arranged("5C", "2H", "6H", "4S"))
    assert scene.hand.focus.slot == 0
    visited = []
    for action in (Action.CONFIRM, Action.RIGHT, Action.RIGHT, Action.CONFIRM):
        player.do(action)
        visited.append(scene.hand.focus.slot)
    assert (visited, played(scene)) == ([2, 3, 2, 0], "1-3")


@by_buttons
def test_pouring_wraps_back_to_one_card_and_one_undo_takes_it_back(player, table):
    scene = table(arranged("3S,4C,5C", "6H"))
    player.do(Action.CONFIRM)
    depths = []
    for _ in range(5):
        player.do(Action.POUR)
        depths.append(scene.hand.held.depth)
    player.do(Action.CONFIRM)
    assert (depths, played(scene)) == ([2, 3, 1, 2, 3], "1-2 1-2 1-2")
    player.do(Action.UNDO)
    assert played(scene) == ""


@by_buttons
def test_fewer_steps_back_and_from_one_card_takes_the_whole_run(player, table):
    scene = table(arranged("3S,4C,5C,6C", "7H"))
    depths = []
    for action in (Action.FEWER, Action.FEWER, Action.POUR, Action.POUR, Action.FEWER):
        player.do(action)
        depths.append(scene.hand.held.depth)
    assert depths == [4, 3, 4, 1, 4]


@pytest.mark.parametrize(("first", "held", "depth"), [("a", "rt", 6), ("lt", "lt", 1)])
def test_a_held_more_or_fewer_repeats_and_stops_at_the_end(game, table, first, held, depth):
    scene = table(arranged("3S,4C,5C,6C,5D,6D", "7H"))
    game.button(first)
    game.pad.set(held, down=True)
    game.wait(2, frame=0.05)
    assert scene.hand.held.depth == depth


@by_buttons
def test_one_press_sends_as_much_of_a_run_as_will_go(player, table):
    scene = table(arranged("4S,5C,4H,3H,2H", "6S"))
    player.do(Action.SEND_ALL)
    assert (played(scene), len(scene.session.steps)) == ("1-A 1-A 1-A", 1)


@by_buttons
def test_the_focus_skips_closed_piles_and_leaves_one_that_closes(player, table):
    scene = table(arranged("5C", "_", "_2H", "6S", foundations=(1, 1, 1, 1, 2, 2, 2, 2)))
    player.do(Action.RIGHT)
    assert scene.hand.focus.slot == 2
    player.do(Action.SEND)
    assert scene.session.position.piles[scene.hand.focus.slot]


def test_bindings_stored_with_spread_still_load_and_every_action_keeps_a_button():
    stored = '{"confirm": "return", "send": "e", "pour": "g", "spread": "tab", "hint": "f"}'
    bindings = Bindings(Device.KEYS, stored)
    assert [bindings.code(action) for action in (Action.SEND, Action.POUR, Action.HINT)] == ["e", "g", "f"]
    assert [bindings.action(bindings.code(action)) for action in BINDABLE] == list(BINDABLE)


@by_buttons
def test_the_shoulder_buttons_switch_tabs(player, game):
    player.choose("Options")
    game.wait(0.5)
    player.do(Action.REDO)
    assert "guides" in game.scene.controls
    player.do(Action.UNDO)
    player.do(Action.UNDO)
    assert "gamepad" in game.scene.controls


def test_start_confirms_an_entry(game):
    PadPlayer(game).choose("Choose a deal", "Enter a number", "2", "4")
    game.button("start")
    assert game.scene.session.deal.number == 24


@pytest.mark.parametrize(("action", "bound"), [("hint", "y"), ("back", "b")])
def test_b_cancels_a_rebinding_unless_back_is_being_bound(game, action, bound):
    PadPlayer(game).choose("Options", "Controls", "Gamepad", action)
    game.button("b")
    assert (game.page, game.context.devices.bindings[Device.PAD].code(Action(action))) == ("controls", bound)
    assert bool(game.context.settings.pad_bindings) == (action == "back")


def test_escape_puts_back_before_it_pauses(game, table):
    scene = table(arranged("5C", "6H"))
    game.key("return", "escape")
    assert (game.page, scene.hand.held) == ("table", None)
    game.key("escape")
    assert game.page == "pause"


def test_the_desktops_undo_and_redo_chords_work(game, table):
    scene = table(game_in_progress(5))
    depths = []
    for key, mod in (
        ("z", pygame.KMOD_LCTRL),
        ("z", pygame.KMOD_LGUI),
        ("y", pygame.KMOD_LCTRL),
        ("z", pygame.KMOD_LGUI | pygame.KMOD_LSHIFT),
    ):
        game.key(key, mod=mod)
        depths.append(scene.session.now.move_count)
    assert depths == [4, 3, 4, 5]


@pytest.mark.parametrize(
    ("key", "scancode"),
    [("я", pygame.KSCAN_Z), ("z", pygame.KSCAN_W), ("z", pygame.KSCAN_Y)],
    ids=["Russian", "French", "German"],
)
def test_letter_shortcuts_work_on_other_layouts(game, table, key, scancode):
    scene = table(game_in_progress(5))
    game.post(pygame.KEYDOWN, key=ord(key), scancode=scancode, mod=0)
    game.frame()
    assert scene.session.now.move_count == 4


def test_a_held_undo_repeats_but_a_held_send_acts_once(game, table):
    scene = table(arranged("4H,3H,2H", "6S", "7S"))
    game.pad.set("x", down=True)
    game.wait(2)
    assert played(scene) == "1-A"
    scene = table(game_in_progress(20))
    game.pad.set("lb", down=True)
    game.wait(1, frame=1 / 60)
    game.pad.set("lb", down=False)
    game.frame()
    stopped_at = scene.session.now.move_count
    game.wait(1)
    assert 10 < scene.session.now.move_count == stopped_at < 17


def test_the_left_stick_has_a_dead_zone_and_does_not_chatter(game, table):
    scene = table(Session(numbered_deal(4)))
    slots = []
    for reach in (0.3, 0.6, 0.5, 0.6, 0.0, 0.9):
        game.pad.tilt("left", reach, 0.1)
        game.frame()
        slots.append(scene.hand.focus.slot)
    assert slots == [0, 1, 1, 1, 1, 2]


def test_the_right_stick_points_and_the_focus_stays(game, table):
    scene = table(Session(numbered_deal(4)))
    game.flick("right", 0.97, 0.24)
    assert scene.hand.focus.slot == 5


def test_any_pad_plays_and_unplugging_the_one_in_use_pauses(game, table):
    scene = table(Session(numbered_deal(4)))
    game.button("right")
    second = VirtualPad()
    game.frame()
    for down in (True, False):
        second.set("right", down)
        game.frame()
    assert scene.hand.focus.slot == 2
    game.unplug()
    assert game.page == "table"
    second.unplug()
    game.frame()
    assert game.page == "pause"


def test_prompts_follow_the_device_last_used(game, table):
    table(Session(numbered_deal(4)))
    labels = []
    for use in (lambda: game.key("left"), lambda: game.button("left"), lambda: game.hover((300, 300))):
        use()
        labels.append(game.context.devices.label(Action.UNDO))
    assert [label.glyph or label.name for label in labels] == ["Z", "LB", "undo"]


@pytest.mark.parametrize(
    ("name", "confirm", "undo"),
    [
        ("Xbox Series X Controller", "A", "LB"),
        ("PS5 Controller", "Cross", "L1"),
        ("Nintendo Switch Pro Controller", "A", "L"),
    ],
)
def test_a_pads_buttons_go_by_its_makers_names(name, confirm, undo):
    style = pad_style(name)
    assert isinstance(style, PadStyle)
    assert (pad_label("a", style).name, pad_label("lb", style).name) == (confirm, undo)


@by_buttons
def test_remapping_swaps_on_a_conflict_and_is_remembered(player, game, launch):
    bindings = game.context.devices.bindings[player.device]
    confirm, send = bindings.code(Action.CONFIRM), bindings.code(Action.SEND)
    player.choose("Options", "Controls", "Keyboard" if player.device is Device.KEYS else "Gamepad", "confirm")
    player.do(Action.SEND)
    player = type(player)(launch(arranged("5C", "6H")))
    bindings = player.driver.context.devices.bindings[player.device]
    assert (bindings.code(Action.CONFIRM), bindings.code(Action.SEND)) == (send, confirm)
    player.make(move("1-2"))
    assert played(player.driver.scene) == "1-2"


def test_remapping_a_pad_that_is_not_there_can_be_left(game):
    KeysPlayer(game).choose("Options", "Controls", "Gamepad", "undo")
    game.key("escape", "escape")
    assert (game.page, game.context.settings.pad_bindings) == ("options", "")


def test_escape_cancels_remapping_a_key(game):
    KeysPlayer(game).choose("Options", "Controls", "Keyboard", "up")
    game.key("escape")
    assert (game.page, game.context.settings.key_bindings) == ("controls", "")


def test_a_move_takes_at_most_two_pad_inputs_at_the_median(game):
    assert median(inputs_per_gesture(game, {4: winning_line(4)})) <= 2

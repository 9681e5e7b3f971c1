from itertools import combinations, permutations, product
from statistics import median

import pygame
import pytest

from game.play.deals import numbered_deal
from game.play.session import Session
from game.play.slots import SLOTS
from game.rules import PILES
from game.settings import Settings
from game.ui.draw.theme import Theme
from game.ui.input.actions import DIRECTIONS, Action, Device
from game.ui.input.labels import PadStyle, pad_label, pad_style
from game.ui.table.fan import Hit
from game.ui.table.hand import Hand
from game.ui.table.layout import Needs, table_layout
from tests.builders import move
from tests.support.players import KeysPlayer
from tests.support.tour import played as game_in_progress
from tests.support.virtual_pad import VirtualPad
from tests.ui.layouts import arranged, played
from tools.pad_inputs import inputs_per_gesture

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
def test_spread_is_a_toggle(player, table):
    scene = table(arranged("3C,4C,5C,6C,7C,6D,5D,4D,3D", "2H"))
    spreads = []
    for _ in range(2):
        player.do(Action.SPREAD)
        spreads.append(scene.board.spread)
    assert spreads == [0, None]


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


def steps(layout, start, targets=()):
    for direction in DIRECTIONS.values():
        hand = Hand()
        hand.focus, hand.targets, hand.held = Hit(start), dict.fromkeys(targets), Hit(0) if targets else None
        hand.step(layout, direction)
        yield direction, hand.focus.slot


def reachable(start, onward):
    seen, frontier = {start}, [start]
    while frontier:
        fresh = set(onward(frontier.pop())) - seen
        seen |= fresh
        frontier += fresh
    return seen


@pytest.fixture(params=product([(1280, 800), (3440, 1440), (800, 1280)], [100, 200]), ids=str)
def layout(request, game):
    size, text_size = request.param
    return table_layout(Theme(size, Settings(text_size=text_size)), Needs(150, 4, "A message"))


def test_every_pile_is_reached_by_pressing_only_towards_it(layout):
    for start, end in permutations(PILES, 2):

        def towards(slot, end=end):
            x, y = (b - a for a, b in zip(layout.cells[slot].center, layout.cells[end].center, strict=True))
            return [found for (dx, dy), found in steps(layout, slot) if dx * x + dy * y > 0]

        assert end in reachable(start, towards), (start + 1, end + 1)


def test_every_target_can_be_reached(layout):
    for targets in list(combinations(SLOTS, 4))[::23]:
        assert reachable(targets[0], lambda slot, t=targets: [to for _, to in steps(layout, slot, t)]) == set(
            targets
        )


def test_a_move_takes_at_most_four_pad_inputs_at_the_median(game):
    assert median(inputs_per_gesture(game, [4])) <= 4

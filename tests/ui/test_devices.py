from gettext import NullTranslations

import pygame
import pytest

from game.play.deals import numbered_deal
from game.play.modes import Mode
from game.play.session import Session
from game.ui.input.actions import Action, Press, Typed, Wheel
from game.ui.input.bindings import BINDABLE, PadStyle, key_label, mouse_label, pad_label
from game.ui.shell.transitions import Page, go
from game.words import language
from tests.support.tour import played
from tests.support.virtual_pad import VirtualPad

ALT_GR = [pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_RALT | pygame.KMOD_LCTRL]
COMMAND = [pygame.KMOD_LCTRL, pygame.KMOD_RCTRL, pygame.KMOD_LGUI]


@pytest.fixture
def heard(game, monkeypatch):
    """The inputs that reach the scenes."""
    inputs = []
    monkeypatch.setattr(game.loop.stage, "handle", inputs.append)
    return inputs


@pytest.fixture
def pads(game):
    both = VirtualPad(), VirtualPad()
    game.frame()
    return both


def actions(heard):
    return [event.action for event in heard if isinstance(event, Press)]


@pytest.mark.parametrize("lag", [0, 1, 3, 4])
@pytest.mark.parametrize(("code", "action"), [("a", Action.CONFIRM), ("rt", Action.POUR)])
def test_pads_that_mirror_each_other_act_once(game, pads, heard, code, action, lag):
    for first, second in (pads, pads[::-1]):
        for frame in range(12):
            first.set(code, frame < 3)
            second.set(code, lag <= frame < lag + 3)
            game.frame()
    assert actions(heard) == [action, action]


def test_an_echo_that_comes_after_a_slow_frame_is_still_an_echo(game, pads, heard):
    for pad in pads:
        pad.tilt("left", 1, 0)
        game.frame(2)
    assert actions(heard) == [Action.RIGHT]


def test_two_real_pads_both_work_even_with_a_button_stuck(game, pads, heard):
    pads[0].set("a", True)
    pads[1].set("y", True)
    game.wait(1)
    pads[1].set("a", True)
    game.frame()
    assert sorted(actions(heard)) == [Action.CONFIRM, Action.CONFIRM, Action.HINT]


def test_a_joystick_with_no_mapping_is_mentioned_once(game, launch):
    VirtualPad(mapped=False)
    game.frame()
    assert game.page == "question"
    game = launch()
    VirtualPad(mapped=False)
    VirtualPad()
    game.frame()
    game.frame()
    assert game.page == "menu"


def test_that_notice_waits_until_no_game_is_on(launch):
    game = launch(Session(numbered_deal(4), Mode.TIME_ATTACK))
    VirtualPad(mapped=False)
    game.wait(1)
    assert game.page == "timed"
    game.loop.stage.follow(go(Page.MENU))
    game.frame()
    assert game.page == "question"


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, *ALT_GR])
def test_either_alt_with_enter_is_fullscreen(game, heard, mod):
    game.key("return", mod=mod)
    assert (game.context.window.fullscreen, heard) == (True, [])


@pytest.mark.parametrize("mod", ALT_GR)
def test_alt_gr_types_and_is_no_shortcut(game, heard, mod):
    game.context.devices.set_typing(True)
    for key, text in (("n", "ń"), ("q", "@"), ("z", "ż")):
        game.key(key, mod=mod)
        game.post(pygame.TEXTINPUT, text=text)
    game.frame()
    assert (game.page, heard) == ("menu", [Typed("ń"), Typed("@"), Typed("ż")])


@pytest.mark.parametrize("mod", COMMAND)
def test_the_new_game_shortcut_deals_and_keeps_the_game_left(launch, mod):
    game = launch(left := played(5))
    game.key("n", mod=mod)
    assert (game.page, game.scene.session.now.move_count) == ("table", 0)
    assert game.context.store.has_played(left.deal.number)


@pytest.mark.parametrize("mod", COMMAND)
def test_the_quit_shortcut_quits_with_the_clock_saved(launch, mod):
    game = launch(session := played(5))
    game.wait(3)
    game.key("q", mod=mod)
    assert not game.loop.running
    assert launch("current").scene.session.seconds == pytest.approx(session.seconds, abs=0.01)


def test_a_trackpad_flick_turns_one_page(game, heard):
    for _ in range(2):
        for distance, notches in [(-0.3, 0), (-1.0, -1), (-4.7, -5), (-3.0, -3), *[(-0.6, -1)] * 40]:
            game.scroll(distance, notches)
        game.wait(0.4)
    game.scroll(-1.2)
    game.scroll(1.2)
    assert heard == [Wheel(True), Wheel(True), Wheel(True), Wheel(False)]


@pytest.mark.parametrize("parts", [1, 8])
def test_a_wheel_turns_a_page_for_each_notch_however_fast(game, heard, parts):
    for part in range(1, 3 * parts + 1):
        game.scroll(-1 / parts, 0 if part % parts else -1)
    assert heard == [Wheel(True)] * 3


def test_the_names_of_keys_and_buttons_are_translated(monkeypatch):
    class Marked(NullTranslations):
        def pgettext(self, context, message):
            return f"<{message}>"

    monkeypatch.setattr(language, "_translations", Marked())
    labels = key_label("page down"), key_label("f5"), key_label("up"), pad_label("a", PadStyle.PLAYSTATION)
    assert [label.name for label in labels] == ["<PgDn>", "F5", "<Up>", "<Cross>"]
    assert all(mouse_label(action).name.startswith("<") for action in BINDABLE)

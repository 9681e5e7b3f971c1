import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.settings import Settings, read_settings
from game.storage.error_log import log_error
from game.storage.store import Store
from game.ui.system import sdl
from game.ui.system.window import opening_area
from game.words.failures import error_report
from tests.support.driver import HEADLESS

MAIN, SECOND = Rect(0, 0, 1920, 1040), Rect(-1280, 200, 1280, 1024)


def python(script, **environment):
    """What it prints, in a process of its own."""
    return subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | HEADLESS | environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
        text=True,
        timeout=60,
    ).stdout.split()


def left_at(left, top, width=900, height=600):
    return Settings(window_left=left, window_top=top, window_width=width, window_height=height)


@given(st.sampled_from([1, 1.25, 1.5, 2, 3]), *[st.integers(-3000, 5000)] * 4)
def test_the_window_and_its_title_bar_fit_the_screen_at_any_scaling(scale, left, top, width, height):
    screen = Rect(0, 0, 1920 / scale, 1080 / scale - 48)
    area = opening_area(left_at(left, top, width, height), None, [screen])
    assert screen.contains(area.union(area.move(0, -32)))
    assert min(area.size) >= min(500, screen.height - 48)


def test_the_window_is_fitted_to_what_is_usable_not_to_the_screens_pixels(launch, monkeypatch):
    monkeypatch.setattr("game.ui.shell.context.usable_screens", lambda: [Rect(0, 0, 512, 384)])
    assert launch(size=None).context.window.area == (8, 40, 496, 336)


def test_the_window_opens_where_it_was_unless_that_screen_has_gone():
    settings = left_at(-1100, 300)
    assert opening_area(settings, None, [MAIN, SECOND]) == (-1100, 300, 900, 600)
    assert opening_area(settings, None, [MAIN]) == (510, 236, 900, 600)


def test_a_size_that_was_asked_for_is_kept_with_the_title_bar_in_reach():
    assert opening_area(Settings(), (3000, 2000), [MAIN]) == (8, 40, 3000, 2000)


@pytest.mark.parametrize("nonsense", [{}, {"window_left": 10**30, "window_top": None}])
def test_settings_with_no_usable_place_open_in_the_middle(nonsense):
    settings = read_settings({"window_width": 900, "window_height": 600} | nonsense)
    assert opening_area(settings, None, [MAIN, SECOND]) == (510, 236, 900, 600)


def test_the_place_is_remembered_but_not_a_size_asked_for_once(game, launch):
    game.context.remember(window_width=700, window_height=520)
    game.context.window.native.position = (60, 90)
    assert launch(size=None).context.window.area == (60, 90, 700, 520)


def test_a_maximised_window_opens_maximised_with_its_old_place_beneath(launch):
    game = launch(size=None)
    native = game.context.window.native
    native.position, native.size = (60, 90), (700, 520)
    game.wait(1)
    native.position, native.size = (0, 0), (1024, 768)
    game.frame()
    game.post(pygame.WINDOWMAXIMIZED)
    game.key("f11")
    game.key("f11")
    game.wait(1)
    game.key("f11")
    game = launch(size=None)
    game.key("f11")
    game.wait(1)
    window = launch(size=None).context.window
    assert (window.maximised, window.opened_at) == (True, (60, 90, 700, 520))


def test_a_pad_keeps_the_screensaver_away_for_a_few_minutes_only(game):
    allowed = [pygame.display.get_allow_screensaver()]
    for step in (lambda: game.button("down"), lambda: game.frame(120)) * 2 + (lambda: game.frame(120),):
        step()
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [True, False, False, False, False, True]


@pytest.mark.parametrize(
    ("environment", "driver"),
    [
        ({}, None),
        ({"WAYLAND_DISPLAY": "wayland-1"}, "wayland,x11"),
        ({"WAYLAND_DISPLAY": "wayland-1", "SDL_VIDEODRIVER": "x11"}, "x11"),
    ],
)
def test_sdl_is_given_its_hints_before_it_starts(monkeypatch, environment, driver):
    told = {}
    monkeypatch.setattr(os, "environ", dict(environment))
    monkeypatch.setattr(pygame.display, "init", lambda: told.update(os.environ))
    sdl.start_video()
    assert told.get("SDL_VIDEODRIVER") == driver
    assert (told["SDL_ENABLE_SCREEN_KEYBOARD"], told["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"]) == ("0", "1")


_TOGGLE_FULLSCREEN = """
import tests.support.virtual_pad  # It keeps Wine from crashing as the pads stop.
from game.ui.app.launch import opened
for _ in range(2):
    with opened() as loop:
        print(loop.context.window.fullscreen)
        loop.context.change(fullscreen=False)
"""


def test_a_steam_deck_opens_fullscreen_until_the_player_says_otherwise():
    assert python(_TOGGLE_FULLSCREEN, SteamDeck="1") == ["True", "False"]


_HANG_UP = """
import ctypes, os, signal
import tests.support.virtual_pad
from game.ui.app import launch, loop
from tests.support.tour import played

def run(self, rate, run=loop.Loop.run):
    session.tick(7.25)
    {hang_up}
    run(self, rate)

session, loop.Loop.run = played(5), run
print(launch.open_window(session, (800, 500), False), session.seconds)
"""
_SIGNALS = {name: f"os.kill(os.getpid(), signal.{name})" for name in ("SIGHUP", "SIGTERM")}
# A console starts this thread for every event. Closing takes the same path as a break, then ends the process.
_BREAK = {"break": "ctypes.windll.kernel32.CreateThread(0, 0, ctypes.windll.kernelbase.CtrlRoutine, 1, 0, 0)"}
_HANG_UPS = _BREAK if sys.platform == "win32" else _SIGNALS


@pytest.mark.parametrize("name", _HANG_UPS)
def test_a_hang_up_quits_with_the_game_and_its_clock_saved(name):
    status, seconds = python(_HANG_UP.format(hang_up=_HANG_UPS[name]))
    with closing(Store.open()) as store:
        saved = store.current()
    assert (status, saved.now.move_count) == ("0", 5)
    assert saved.seconds == pytest.approx(float(seconds), abs=0.01)
    assert saved.seconds > 7


def test_loading_leaves_out_what_is_unused_and_leaves_the_collector_on():
    script = "import gc, sys, game.ui.app.launch; print('pygame.system' in sys.modules, gc.isenabled())"
    assert python(script + "; import pygame.system") == ["False", "True"]


def test_the_error_report_promises_only_what_happened(tmp_path, capsys):
    error = ZeroDivisionError("planted")
    written, lost = log_error(tmp_path, error), log_error(tmp_path / "gone", error)
    assert "planted" in capsys.readouterr().err
    assert error_report(written, True) == f"Your game is saved. The details are in {written.path}"
    assert (
        error_report(lost, False) == f"{lost.path} could not be written, so the details went to the terminal."
    )

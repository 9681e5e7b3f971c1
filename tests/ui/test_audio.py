import os
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.ui.system import audio as audio_module
from game.ui.system.audio import PIECES, RATE, SOUNDS, STEPS, TAKES, WIND, Audio
from tests.support.speaker import play_into, played_into

NAMES = (
    "pick place flip deal refuse undo foundation complete win loss tick select hint warning streak "
    "streak-break count bonus countdown go refill heartbeat launch fall cleared kite-lost star"
)


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(audio_module, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def started(monkeypatch):
    """Each stream that the mixer is given, as [name, seconds in]. Fades are cut short."""
    music, started = pygame.mixer.music, []
    load, play = music.load, music.play

    def loading(path):
        assert not music.get_busy(), "loading would cut the music off, or wait for its fade"
        started.append([Path(path).stem])
        load(path)

    def playing(loops, start, fade_ms):
        assert loops == -1 and fade_ms > 0
        started[-1].append(start)
        play(loops, start, fade_ms)

    monkeypatch.setattr(music, "load", loading)
    monkeypatch.setattr(music, "play", playing)
    monkeypatch.setattr("game.ui.system.audio._FADE_OUT", 100)
    monkeypatch.setattr("game.ui.system.audio._FADE_IN", 100)
    return started


@pytest.fixture
def unstarted(monkeypatch, clock, started):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    audio = Audio()
    yield audio
    audio.close()


@pytest.fixture
def audio(unstarted):
    unstarted.set_music("table")
    unstarted.start()
    return unstarted


@pytest.fixture
def heard(audio, clock):
    def samples(name, step=0):
        pygame.mixer.stop()
        clock.now += 1
        audio.play(name, step)
        return pygame.mixer.Channel(0).get_sound().get_raw()

    return samples


def sounding():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def run_until(audio, done):
    for _ in range(2000):
        audio.update()
        if done():
            return
        time.sleep(0.005)
    pytest.fail("it never happened")


def silent():
    return not pygame.mixer.music.get_busy()


def test_every_file_is_some_effect_and_none_sound_alike(heard):
    takes = TAKES | STEPS
    played = [heard(name, step) for name in NAMES.split() for step in range(takes.get(name, 1))]
    assert len(played) == len(set(played)) == len(set(SOUNDS.iterdir()) - {WIND.path})


@pytest.mark.parametrize("name", STEPS)
def test_a_note_rises_with_the_step_and_stops_at_the_ends(heard, name):
    def height(step):
        power = np.abs(np.fft.rfft(np.frombuffer(heard(name, step), np.int16)[::2], RATE)) ** 2
        return np.average(np.arange(len(power)), weights=power)

    assert all(low < high for low, high in pairwise(map(height, range(STEPS[name]))))
    assert heard(name, -3) == heard(name, 0)
    assert heard(name, 99) == heard(name, STEPS[name] - 1)


@pytest.mark.parametrize(("pan", "balance"), [(-9, 2.5), (-1, 2.5), (0, 1), (0.5, 0.7), (1, 0.4)])
def test_an_effect_comes_from_its_side_of_the_table(unstarted, monkeypatch, tmp_path, pan, balance):
    play_into(tmp_path / "out", monkeypatch)
    unstarted.set_volumes(1, 0, 0)
    unstarted.start()
    unstarted.play("refill", pan=pan)
    run_until(unstarted, lambda: not sounding())
    unstarted.close()
    left, right = np.abs(played_into(tmp_path / "out").T)
    loud = left > 0.006
    assert np.median(left[loud] / right[loud]) == pytest.approx(balance, rel=0.03)


def test_copies_of_a_sound_at_one_moment_play_once(audio):
    for _ in range(20):
        audio.play("win")
    assert len(sounding()) == 1


def test_a_volume_reaches_what_is_already_sounding(audio):
    audio.play("win")
    audio.set_volumes(0.25, 0.75, 0.5)
    assert [sound.get_volume() for sound in sounding()] == [0.25]
    assert pygame.mixer.music.get_volume() == 0.5


def test_asking_for_the_piece_that_is_playing_changes_nothing(audio, started, monkeypatch):
    monkeypatch.delattr(pygame.mixer.music, "fadeout")
    audio.set_music("table")
    audio.update()
    assert started == [["table", 0]] and not silent()


def test_the_last_piece_asked_for_starts_from_its_top_once_the_old_one_has_faded(audio, started):
    run_until(audio, lambda: pygame.mixer.music.get_pos() > 150)
    audio.set_music("title")
    audio.set_music("timed")
    run_until(audio, lambda: started[-1][0] == "timed")
    assert started[-1] == ["timed", 0]


@pytest.mark.parametrize(("piece", "volume"), [("table", 0), (None, 1)])
def test_the_wind_blows_at_its_own_volume_when_there_is_no_music(audio, started, piece, volume):
    audio.set_music(piece)
    audio.set_volumes(1, 0.25, volume)
    run_until(audio, lambda: started[-1][0] == "ambience")
    assert pygame.mixer.music.get_volume() == 0.25
    audio.set_volumes(1, 0, volume)
    run_until(audio, silent)


def test_a_window_out_of_use_lets_go_of_the_device_and_its_music_carries_on_later(
    audio, started, clock, monkeypatch
):
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: (2 * PIECES["table"].seconds + 7) * 1000)
    audio.set_awake(False)
    run_until(audio, silent)
    assert pygame.mixer.get_init()
    clock.now += 6
    audio.update()
    assert pygame.mixer.get_init() is None
    audio.set_awake(True)
    assert started == [["table", 0], ["table", 7]] and not silent()


def test_an_effect_is_not_lost_to_a_closed_device(audio, clock):
    audio.set_awake(False)
    clock.now += 6
    audio.update()
    audio.play("win")
    clock.now += 4
    audio.update()
    assert len(sounding()) == 1 and silent()


def test_the_device_stays_ready_through_a_long_think_unless_muted(audio, clock):
    for effects in (1, 0):
        audio.set_volumes(effects, 0, 0)
        clock.now += 1200
        audio.update()
        assert bool(pygame.mixer.get_init()) == bool(effects)


def test_a_missing_device_is_looked_for_again_only_when_the_player_returns(unstarted, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    unstarted.start()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    unstarted.update()
    assert pygame.mixer.get_init() is None
    unstarted.set_awake(False)
    unstarted.set_awake(True)
    assert not silent()


def test_the_device_opens_only_once_started_and_unmuted(unstarted):
    unstarted.set_volumes(1, 1, 1)
    unstarted.set_music("title")
    unstarted.play("pick")
    unstarted.set_volumes(0, 0, 0)
    unstarted.start()
    assert pygame.mixer.get_init() is None
    unstarted.set_volumes(1, 0, 0)
    assert pygame.mixer.get_init() == (RATE, -16, 2)
    unstarted.close()
    unstarted.set_volumes(1, 1, 1)
    unstarted.play("pick")
    assert pygame.mixer.get_init() is None


def test_without_a_device_nothing_is_raised_or_printed_and_stderr_still_works(tmp_path):
    script = (
        "import sys, pygame; from game.ui.system.audio import Audio; audio = Audio(); audio.start();"
        "audio.play('win'); audio.set_volumes(1, 1); audio.set_awake(False);"
        "print(pygame.mixer.get_init(), file=sys.stderr); audio.close()"
    )
    no_device = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "missing.conf")}
    result = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | no_device, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "None\n")

import math
import os
import subprocess
import sys
from array import array
from itertools import count, pairwise

import pygame
import pytest

from game.ui.system import audio as audio_module
from game.ui.system.audio import FOUNDATION_STEPS, RATE, SOUNDS, TAKES, Audio

NAMES = [
    "pick",
    "place",
    "flip",
    "deal",
    "refuse",
    "undo",
    "foundation",
    "complete",
    "win",
    "loss",
    "tick",
    "select",
    "hint",
    "warning",
]
EFFECT_FILES = sorted(path.stem for path in SOUNDS.iterdir() if path.stem != "ambience")


@pytest.fixture
def unstarted(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(audio_module, "monotonic", count().__next__)
    pygame.mixer.quit()
    audio = Audio()
    yield audio
    audio.close()


@pytest.fixture
def audio(unstarted):
    unstarted.start()
    return unstarted


def samples(name):
    return array("h", pygame.mixer.Sound(SOUNDS / f"{name}.flac").get_raw())


def decibels(level):
    return 20 * math.log10(level / 32768)


def rms(wave):
    return math.sqrt(sum(sample * sample for sample in wave) / len(wave))


def sounding():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def heard(audio, name, step=0):
    """The samples of the sound that a call starts."""
    pygame.mixer.stop()
    audio.play(name, step)
    return pygame.mixer.Channel(0).get_sound().get_raw()


@pytest.mark.parametrize("name", EFFECT_FILES)
def test_an_effect_has_headroom_no_offset_and_no_click_at_either_end(audio, name):
    wave = samples(name)
    peak = max(map(abs, wave))
    assert -21 < decibels(peak) < -5
    assert abs(sum(wave) / len(wave)) < 10
    assert wave[0] == wave[-1] == 0
    assert max(map(abs, wave[:4] + wave[-32:])) < peak / 50
    assert max(map(abs, wave[: RATE // 50])) > peak / 20, "it should be heard at once"


def test_the_ambience_is_quiet_and_its_seam_is_like_any_other_moment(audio):
    wave = samples("ambience")
    assert len(wave) > 30 * RATE
    assert -46 < decibels(rms(wave[::7])) < -36
    assert abs(sum(wave) / len(wave)) < 1
    before, after = wave[-RATE // 2 :], wave[: RATE // 2]
    assert rms(before) == pytest.approx(rms(after), rel=0.25)
    steps = [second - first for first, second in pairwise(before + after)]
    bends = [second - first for first, second in pairwise(steps)]
    assert max(map(abs, bends[len(before) - 2 : len(before)])) < 3 * rms(bends)


def test_the_sounds_are_small():
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 1_500_000


def test_every_file_is_some_effect_and_none_sound_alike(audio):
    played = {heard(audio, name) for name in NAMES for _ in range(TAKES.get(name, 1))}
    played |= {heard(audio, "foundation", step) for step in range(FOUNDATION_STEPS)}
    assert len(played) == len(EFFECT_FILES)


def test_the_foundation_note_rises_with_the_step_and_stops_at_the_ends(audio):
    def crossings(step):
        wave = array("h", heard(audio, "foundation", step))[RATE // 8 : RATE // 3]
        return sum(first < 0 <= second for first, second in pairwise(wave))

    assert all(low < high for low, high in pairwise(map(crossings, range(FOUNDATION_STEPS))))
    assert heard(audio, "foundation", -3) == heard(audio, "foundation", 0)
    assert heard(audio, "foundation", 99) == heard(audio, "foundation", FOUNDATION_STEPS - 1)


def test_copies_of_a_sound_at_one_moment_play_once(audio, monkeypatch):
    monkeypatch.setattr(audio_module, "monotonic", lambda: 5.0)
    for _ in range(20):
        audio.play("win")
    assert len(sounding()) == 1


def test_a_volume_reaches_what_is_already_sounding(audio):
    audio.play("win")
    audio.set_volumes(0.25, 0.5)
    assert [sound.get_volume() for sound in sounding()] == [0.25]
    assert pygame.mixer.music.get_volume() == 0.5


def test_the_ambience_plays_only_while_awake_and_audible(audio):
    for awake, volume in ((True, 1), (False, 1), (False, 0.5), (True, 0.5), (True, 0), (False, 0), (True, 1)):
        audio.set_awake(awake)
        audio.set_volumes(1, volume)
        assert pygame.mixer.music.get_busy() == (awake and volume > 0)


def test_the_device_opens_only_once_started_and_unmuted(unstarted):
    unstarted.set_volumes(1, 1)
    unstarted.play("pick")
    unstarted.set_volumes(0, 0)
    unstarted.start()
    assert pygame.mixer.get_init() is None
    unstarted.set_volumes(1, 0)
    assert pygame.mixer.get_init() == (RATE, -16, 1)
    unstarted.close()
    unstarted.set_volumes(1, 1)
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

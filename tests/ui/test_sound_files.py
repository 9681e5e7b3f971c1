"""The shipped sounds and music, measured."""

import time

import numpy as np
import pygame
import pytest
import soundfile

from game.ui.system.audio import PIECES, RATE, SOUNDS, WIND
from tests.support.speaker import play_into, played_into

EFFECTS = sorted(set(SOUNDS.iterdir()) - {WIND.path})
TRACKS = PIECES | {"wind": WIND}
LOUDNESS = {"title": -24, "table": -27, "timed": -25, "wind": -41}
D_MAJOR = [1, 2, 4, 6, 7, 9, 11]  # Semitones above C.


def read(path):
    wave, rate = soundfile.read(path, dtype="float32", always_2d=True)
    assert rate == RATE
    return wave


def decibels(level):
    return 20 * np.log10(level)


def share_in_key(wave):
    """Of the power between 200 and 2,000 Hz. Noise has seven twelfths."""
    seconds = np.pad(wave[:, 0], (0, -len(wave) % RATE)).reshape(-1, RATE)
    power = (np.abs(np.fft.rfft(seconds)[:, 200:2000]) ** 2).sum(axis=0)
    semitones = np.round(12 * np.log2(np.arange(200, 2000) / 440) + 9) % 12
    return power[np.isin(semitones, D_MAJOR)].sum() / power.sum()


@pytest.fixture(scope="module", params=TRACKS)
def loop(request):
    return request.param, read(TRACKS[request.param].path)


@pytest.mark.parametrize("path", EFFECTS, ids=lambda path: path.stem)
def test_an_effect_has_headroom_no_offset_and_no_click_at_either_end(path):
    wave = read(path)[:, 0]
    size = np.abs(wave)
    assert -25 < decibels(size.max()) < -5
    assert abs(wave.mean()) < 0.0003
    assert wave[0] == wave[-1] == 0
    assert max(*size[:4], *size[-32:]) < size.max() / 50
    assert size[: RATE // 50].max() > size.max() / 20, "it should be heard at once"


def test_the_effects_with_a_tune_are_in_the_key_of_the_music():
    for name in ("foundation", "streak-[0-9]", "bonus", "star", "win", "loss", "cleared", "go", "kite-lost"):
        assert min(share_in_key(read(path)) for path in SOUNDS.glob(f"{name}*")) > 0.9, name


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 1_500_000
    assert sum(track.path.stat().st_size for track in PIECES.values()) < 4_000_000


def test_a_loop_is_soft_and_even_and_cannot_clip_under_the_loudest_effect(loop):
    name, wave = loop
    assert len(wave) == TRACKS[name].seconds * RATE
    assert decibels(wave.std()) == pytest.approx(LOUDNESS[name], abs=1)
    stretches = decibels(wave.reshape(TRACKS[name].seconds // 2, -1).std(axis=1))
    assert np.abs(stretches - LOUDNESS[name]).max() < (10 if name == "wind" else 5)
    assert np.abs(wave).max() + np.abs(read(SOUNDS / "win.flac")).max() < 1
    assert abs(wave.mean()) < 0.0002
    if name in PIECES:
        assert 0.5 < np.corrcoef(wave[::9].T)[0, 1] < 0.97, "stereo, and still whole on one speaker"
        assert share_in_key(wave) > 0.95


def test_the_mixer_plays_through_the_seam_with_no_gap_and_no_click(loop, monkeypatch, tmp_path):
    name, wave = loop
    out, span = tmp_path / "out", RATE // 20
    play_into(out, monkeypatch)
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, 1024, allowedchanges=0)
    pygame.mixer.music.load(TRACKS[name].path)
    pygame.mixer.music.set_volume(1)
    pygame.mixer.music.play(loops=-1, start=TRACKS[name].seconds - 0.125)
    enough = out.stat().st_size + RATE * 2  # Half a second more.
    while out.stat().st_size < enough:
        time.sleep(0.01)
    pygame.mixer.quit()
    played = played_into(out)
    seam = np.flatnonzero(played.any(axis=1))[0] + RATE // 8
    joined = played[seam - span : seam + span]
    assert np.abs(joined - np.concatenate([wave[-span:], wave[:span]])).max() < 0.0002
    assert joined[span : span + 64].std() == pytest.approx(joined[span - 64 : span].std(), rel=0.6)
    treble = np.abs(np.diff(joined[span - 320 : span + 320], 4, axis=0))
    assert treble[316:320].max() <= np.delete(treble, range(316, 320), axis=0).max()

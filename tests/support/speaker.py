"""Listens to the mixer."""

import numpy as np


def play_into(path, monkeypatch):
    """The next device to be opened writes what it plays to that file."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    # On Windows SDL logs to the handle that stderr once had, which by now may be this file's.
    monkeypatch.setenv("SDL_LOGGING", "*=quiet")


def played_into(path):
    """Left and right, from -1 to 1."""
    return np.fromfile(path, np.int16).reshape(-1, 2) / 32768

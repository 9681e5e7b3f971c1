"""Listens to the mixer."""

from pathlib import Path

import numpy as np
import pytest
from numpy.typing import NDArray


def play_into(path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """The next device to be opened writes what it plays to that file."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    # On Windows SDL logs to the handle that stderr once had, which by now may be this file's.
    monkeypatch.setenv("SDL_LOGGING", "*=quiet")


def played_into(path: Path) -> NDArray[np.float64]:
    """Left and right, from -1 to 1."""
    return np.fromfile(path, np.int16).reshape(-1, 2).astype(np.float64) / 32768

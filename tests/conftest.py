import os

import pytest
from hypothesis import settings

from game.words import language

os.environ["NUMBA_DISABLE_JIT"] = "1"  # The tests play too few of the pupil's games to repay compiling it.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BOXKITE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", language.ENGLISH)
    language.use(language.ENGLISH)

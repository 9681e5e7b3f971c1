import random
from contextlib import ExitStack, closing
from functools import lru_cache
from io import BytesIO

import pygame
import pytest

from game.storage import files
from game.storage.store import Store
from game.ui.app.launch import opened
from game.ui.shell.transitions import ToTable, go
from tests.support.driver import HEADLESS, Driver
from tests.support.players import PLAYERS


@lru_cache(maxsize=1500)
def rasterised(markup, size, load=pygame.image.load_sized_svg):
    return load(BytesIO(markup), size)


@pytest.fixture(autouse=True)
def quick_launches(monkeypatch):
    """Every launch draws the same small pictures, and no test here cuts the power."""

    def load(file, size, load=pygame.image.load_sized_svg):
        return rasterised(file.read(), tuple(size)).copy() if max(size) <= 300 else load(file, size)

    monkeypatch.setattr(pygame.image, "load_sized_svg", load)
    monkeypatch.setattr(files, "SYNCHRONOUS", "OFF")


@pytest.fixture
def launch(monkeypatch):
    """Starts the game. Calling it again quits and starts it anew, on the same data folder."""
    random.seed(0)  # Which deals New Game picks.
    for name, value in HEADLESS.items():
        monkeypatch.setenv(name, value)
    with ExitStack() as running:

        def start(session=None, size=(800, 500), first_launch=False):
            running.close()
            if not first_launch:
                with closing(Store.open()) as store:
                    store.save_setting("tutorial_offered", True)
                    store.save_setting("help_explained", True)
            return Driver(running.enter_context(opened(session, size)))

        yield start


@pytest.fixture
def game(launch):
    return launch()


@pytest.fixture
def table(game):
    """Puts a session on the table, and lets the cards settle."""

    def show(session):
        game.loop.stage.follow(go(ToTable(session)))
        game.wait(1.5)
        return game.scene

    return show


@pytest.fixture(params=PLAYERS)
def player(request, game):
    return PLAYERS[request.param](game)

import random
from contextlib import ExitStack, closing

import pytest

from game.storage.store import Store
from game.ui.app.launch import opened
from game.ui.shell.transitions import ToTable, go
from tests.support.driver import HEADLESS, Driver
from tests.support.players import PLAYERS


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

import shutil

import pytest

from game.storage import database, files
from game.storage.store import Store
from tests.storage.playing import FIXTURE, easy_game


@pytest.fixture
def open_store(home):
    """Opens as many copies as a test asks for, and closes them all."""
    stores = []

    def open_one(folder=home):
        stores.append(Store.open(folder))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture
def store(open_store):
    store = open_store()
    store.settings()  # As the window does, which creates the database.
    return store


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(database, "RETRY", 0.02)
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.5)


@pytest.fixture
def path(home):
    return home / files.FILE_NAME


@pytest.fixture
def saved_win(open_store):
    store = open_store()
    session = easy_game(store, 1)
    store.save_setting("sky", "dusk")
    store.close()
    return session


@pytest.fixture
def format_1(home, path):
    home.mkdir()
    shutil.copyfile(FIXTURE, path)

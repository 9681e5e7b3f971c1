import pytest

from game.storage.store import Store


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
    return open_store()

import pytest

from tests.support.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(game, tmp_path, seed):
    """The monkey checks sprites, saves and hidden cards as it goes."""
    monkey = Monkey(game, seed, tmp_path)
    monkey.run(3000)
    assert "table" in monkey.pages
    assert len(monkey.pages) >= 4

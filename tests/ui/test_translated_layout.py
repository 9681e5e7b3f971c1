"""Every scene in every language: nothing clipped, overlapping or cut short."""

import pytest

from game.words import language
from tests.support.catalogues import TRANSLATED
from tests.support.legibility import check_layout, walk
from tests.support.players import MousePlayer


@pytest.mark.parametrize(
    ("size", "text_size"), [((800, 500), 100), ((500, 800), 200)], ids=["wide", "tall and large"]
)
@pytest.mark.parametrize("code", TRANSLATED)
def test_every_scene_fits(game, code, size, text_size):
    game.resize(size)
    game.context.change(language=code, text_size=text_size, status_line=True, reduced_motion=True)
    game.key("f9")  # The keys have the most prompts.
    for page in walk(game):
        check_layout(page)


def test_the_option_changes_the_language_at_once_and_is_remembered(game, launch):
    MousePlayer(game).choose("Options", "language")
    assert (language.in_use(), game.scene.title()) == ("de", "Optionen")
    language.use(language.ENGLISH)
    assert launch().scene.controls["options"].describe().name == "Optionen"

from itertools import product

import pytest

from game.analysis.coach.hints import Gain, Hint, HintReason, Tip
from game.play.deals import numbered_deal
from game.play.session import Session
from game.ui.table.picture.hud import message_fits
from game.words import language
from game.words.hints import describe_hint
from tests.builders import card, move, position
from tests.support.catalogues import TRANSLATED


def widest_hints():
    """Every card is a ten, which is the widest rank."""
    here, ten = position("TH", "TH"), card("TH")
    for gesture, count, gain, tip in product(map(move, ("1-2", "1-A")), (2, 5), Gain, Tip):
        yield describe_hint(here, Hint(gesture, count, HintReason(gain, ten, ten), HintReason(tip, ten, ten)))


@pytest.mark.parametrize("code", [language.ENGLISH, *TRANSLATED])
def test_every_hint_fits_the_message_line(game, table, code):
    game.resize((1280, 800))
    game.context.change(language=code)
    strip = table(Session(numbered_deal(4))).view.layout.strip
    assert [words for words in widest_hints() if not message_fits(game.context.theme, strip, words)] == []


@pytest.mark.parametrize(("text_size", "has_tip"), [(100, True), (150, False)])
def test_the_tip_is_left_out_when_it_would_be_cut_short(game, table, text_size, has_tip):
    game.resize((1280, 800))
    game.context.change(text_size=text_size)
    scene, ten = table(Session(numbered_deal(4))), card("TH")
    gain, tip = HintReason(Gain.PREPARES_TURN, ten, ten), HintReason(Tip.BUILD_IN_SUIT)
    scene.hints.hint = Hint(scene.session.position.legal_moves()[0], 1, gain, tip)
    assert "turns a card." in scene.message().words
    assert ("Build in suit" in scene.message().words) == has_tip

import pytest

from game.analysis.coach import coach
from game.analysis.coach.view import view_of
from game.analysis.process.questions import Advice, AskHint
from game.analysis.process.server import answer_to
from game.play.deals import numbered_deal
from tests.builders import random_play


def follow(here, hints):
    seen = {here}
    for _ in range(hints):
        if not (hint := answer_to(AskHint(here)).hint):
            break
        for _ in range(hint.count):
            here = here.play(hint.move)
        assert here not in seen
        seen.add(here)
    return here


@pytest.mark.parametrize("number", [1, 3, 4])
def test_open_card_hints_win_without_repeating_a_position_even_after_a_detour(number):
    here = follow(numbered_deal(number, open_cards=True).position(), 5)
    *_, (_, here) = random_play(here, number, 4)
    assert not any(follow(here, 1000).piles)


def test_a_hint_is_the_same_whatever_lies_face_down():
    start = numbered_deal(1).position()
    hidden_reversed = start._replace(piles=tuple((*pile[-2::-1], pile[-1]) for pile in start.piles))
    assert (
        answer_to(AskHint(start)) == answer_to(AskHint(hidden_reversed)) == Advice(coach.hint(view_of(start)))
    )

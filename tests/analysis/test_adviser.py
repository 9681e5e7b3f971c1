import pytest

from game.analysis import adviser, coach
from game.analysis.adviser import Adviser
from game.analysis.questions import Advice, AskHint
from game.analysis.view import view_of
from game.deals import numbered_deal
from tests.builders import random_play


def follow(advise, here, hints):
    seen = {here}
    for _ in range(hints):
        if not (hint := advise(AskHint(here, True)).hint):
            break
        for _ in range(hint.count):
            here = here.play(hint.move)
        assert here not in seen
        seen.add(here)
    return here


@pytest.mark.parametrize("number", [1, 3, 4])
def test_open_card_hints_win_without_repeating_a_position_even_after_a_detour(number):
    advise = Adviser().answer
    here = follow(advise, numbered_deal(number, open_cards=True).position(), 5)
    *_, (_, here) = random_play(here, number, 4)
    assert not any(follow(advise, here, 1000).piles)


def test_open_card_hints_come_from_the_coach_when_there_is_no_win():
    dead = numbered_deal(2, open_cards=True).position()
    assert Adviser().answer(AskHint(dead, True)) == Advice(coach.hint(view_of(dead)))


def test_closed_card_hints_never_ask_the_solver(monkeypatch):
    monkeypatch.delattr(adviser, "solve")
    start = numbered_deal(1).position()
    assert Adviser().answer(AskHint(start, False)) == Advice(coach.hint(view_of(start)))

from random import Random

import pytest

from game.play.deals import Deal
from game.play.session import Session
from game.play.snapshot import is_dead_end
from game.rules import DECK, Outcome, Position
from tests.builders import position


def can_get_on(start):
    """By trying everything."""
    seen, frontier = {start}, [start]
    while frontier:
        here = frontier.pop()
        for move in here.legal_moves():
            after = here.play(move)
            if move.goes_home or after.face_down != here.face_down:
                return True
            if after not in seen:
                seen.add(after)
                frontier.append(after)
    return False


@pytest.mark.parametrize(
    ("piles", "dead"),
    [
        (("5C 6D", "7H", "2S | 9C"), True),
        (("5C 6D", "7H 8H 7S", "2S | 9C"), False),
        (("2S | 5C 6D", "7H"), False),
        (("2C 3D 4D", "5H", "2S | 9C"), False),
        (("2C 3D 4D", "7H", "2S | 9C"), True),
    ],
)
def test_a_dead_end_has_moves_but_none_that_ever_turn_a_card_or_go_home(piles, dead):
    assert is_dead_end(position(*piles)) == dead
    assert Session(Deal(position(*piles))).outcome is (Outcome.LOST if dead else Outcome.PLAYING)


def small_table(random):
    piles, face_down = [()] * 12, [0] * 12
    for pile in range(4):
        run = [random.choice(DECK)]
        for _ in range(random.randrange(3)):
            run.append(random.choice([card for card in DECK if card.neighbours(run[-1])]))
        face_down[pile] = random.choice((0, 0, 1))
        piles[pile] = (*random.choices(DECK, k=face_down[pile]), *run)
    return Position(tuple(piles), tuple(face_down))


def test_it_agrees_with_trying_everything():
    tables = [small_table(Random(seed)) for seed in range(600)]
    assert [is_dead_end(table) for table in tables] == [not can_get_on(table) for table in tables]
    assert sum(is_dead_end(table) and bool(table.legal_moves()) for table in tables) > 20


def test_with_open_cards_it_never_calls_a_live_game_dead():
    tables = [small_table(Random(seed))._replace(face_down=(0,) * 12) for seed in range(600)]
    dead = list(filter(is_dead_end, tables))
    assert dead and not any(map(can_get_on, dead))


def test_what_lies_face_down_makes_no_difference():
    assert all(is_dead_end(position("5C 6D", "7H", f"{card.code} | 9C")) for card in DECK)

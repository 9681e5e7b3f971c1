"""The pupil runs uncompiled here, so these games are short."""

from functools import reduce
from itertools import islice

import pytest

from game.play.gestures import can_pour, gives_up_tether
from game.play.habits import Habit
from game.rules import Outcome, Position
from tests.builders import position
from tools.simulation import pupil
from tools.simulation.deals import tethered_deals


def starts(depth, count):
    return [deal.position() for deal in islice(tethered_deals(1, depth), count)]


def played(start, habits=pupil.EVERY_HABIT):
    """Yield each gesture with the position before it."""
    for move, count in pupil.gestures(start, habits):
        yield start, move, count
        start = reduce(Position.play, [move] * count, start)


@pytest.mark.parametrize("habits", [pupil.EVERY_HABIT, ()], ids=["sound", "newcomer"])
def test_each_gesture_is_legal_and_the_game_goes_on_to_its_end(habits):
    for start in [*starts(2, 4), *starts(4, 2)]:
        assert all(can_pour(*gesture) for gesture in played(start, habits))
        end = reduce(Position.play, pupil.moves(start, habits), start)
        assert end.outcome() is not Outcome.PLAYING
        assert pupil.wins(start, 1, habits) == (end.outcome() is Outcome.WON)


def test_it_plays_the_same_whatever_lies_under_the_cards_that_it_has_seen():
    for start in starts(3, 4):
        other = start._replace(
            piles=tuple(
                (low, *rest) for (low, *_), (_, *rest) in zip(start.piles[::-1], start.piles, strict=True)
            )
        )
        for ours, theirs in zip(played(start), played(other), strict=False):
            if 0 in ours[0].face_down:
                break
            assert ours[1:] == theirs[1:]
        assert sum(ours[0].face_down) < sum(start.face_down)


def test_it_commits_itself_after_four_gestures_that_could_be_taken_back():
    for start in starts(5, 2):
        marks = "".join(
            "!" if move.goes_home or count == len(here.run(move.source)) else "."
            for here, move, count in played(start)
        )
        assert "." in marks
        assert "." * (pupil.MOST_TAKEN_BACK + 1) not in marks


def test_it_gives_up_its_only_tether_only_without_that_habit():
    start = position("KC", "5H | 8D", "5S | 9D", foundations=(12, 1, 1, 1, 1, 1, 1, 1))
    first = [next(played(start, habits)) for habits in ({Habit.TETHER}, ())]
    assert [gives_up_tether(start, [move] * count) for _, move, count in first] == [False, True]


def test_without_patience_it_sends_a_card_home_whenever_it_can():
    def chances_passed_up(habits):
        return sum(
            any(other.goes_home for other in here.legal_moves()) and not move.goes_home
            for here, move, _ in played(starts(4, 1)[0], habits)
        )

    assert chances_passed_up(()) == 0 < chances_passed_up(pupil.EVERY_HABIT)


def test_a_reshuffled_game_keeps_a_tether_unless_one_has_gone():
    start = position("KC QC | JC", "TC", foundations=(9, 13, 13, 13, 13, 13, 13, 13))
    assert pupil.wins_reshuffled(start, 20) == 20 > pupil.wins_reshuffled(start, 20, tether_gone=True) > 0

"""Each count is checked on a few cards, as a player could check it."""

import pytest

from game.analysis.review.findings import Summary
from game.analysis.review.habits import count_habits
from game.analysis.review.seen import acts_of
from game.play.habits import Count, Habit
from tests.builders import moves, position

TWELVE = "3S 3S 4S 4S 5S 5S 6S 6S 7S 7S 8S 8S"
BROKEN, KEPT, NO_CHANCE = (1, 1), (0, 1), (0, 0)


@pytest.mark.parametrize(
    ("habit", "piles", "played", "count"),
    [
        (Habit.TETHER, ("KC", "5H | QD"), "1-2", BROKEN),
        (Habit.TETHER, ("KC", "5H | QD"), "2-1", KEPT),
        (Habit.TETHER, ("KC", "5H | QD", "AS 7D"), "1-2", NO_CHANCE),
        (Habit.TETHER, ("KC", "5H QD"), "1-2", BROKEN),
        (Habit.TETHER, ("AC", "5H KD"), "1-2", NO_CHANCE),  # The other move leads to a dead end.
        (Habit.TETHER, ("KC", "5H 9S 8S 3S | QH", "5D | 5S"), "2-K", KEPT),
        (Habit.HOME_LATER, ("9S | 2C", "9H | 3D"), "1-A", BROKEN),
        (Habit.HOME_LATER, ("9S | 2C", "9H | 3D"), "2-1", KEPT),
        (Habit.HOME_LATER, ("9S 2C", "9H 3D"), "1-A", NO_CHANCE),
        (Habit.HOME_LATER, ("9S | 2C", "9H | 7D"), "1-A", NO_CHANCE),
        (Habit.PILES, ("9H", f"{TWELVE} 3H | TD"), "1-2", BROKEN),
        (Habit.PILES, ("9H", f"{TWELVE} 3H | TD"), "2-1", KEPT),
        (Habit.PILES, ("9H", f"{TWELVE} | TD"), "1-2", NO_CHANCE),
        (Habit.PILES, ("9H", "TD", f"{TWELVE} 3H | 5D"), "1-2", NO_CHANCE),
        (Habit.RANKS, ("3S | 8H", "7D", "9D", "9C"), "1-2", BROKEN),
        (Habit.RANKS, ("3S | 8H", "7D", "9D", "9C"), "1-3", KEPT),
        (Habit.RANKS, ("3S | 8H", "7D", "9D"), "1-2", NO_CHANCE),
        (Habit.SUIT, ("8H", "7D", "9H"), "1-2", BROKEN),
        (Habit.SUIT, ("8H", "7D", "9H"), "1-3", KEPT),
        (Habit.SUIT, ("8H", "7D", "9C", "TC"), "1-2", NO_CHANCE),
        (Habit.SUIT, ("9S 8H", "7D", "9H"), "1-2 2-1 1-2 2-1 1-3", (1, 2)),  # Each position counts once.
    ],
)
def test_a_habit_is_counted_only_where_there_was_a_choice(habit, piles, played, count):
    assert count_habits(acts_of(position(*piles), moves(played)))[habit] == count


@pytest.mark.parametrize(
    ("counts", "named"),
    [
        ({Habit.HOME_LATER: (30, 60), Habit.RANKS: (12, 44), Habit.SUIT: (10, 40)}, None),
        ({Habit.HOME_LATER: (5, 5)}, None),
        ({Habit.HOME_LATER: (6, 6)}, Habit.HOME_LATER),
        ({Habit.SUIT: (20, 40)}, Habit.SUIT),
        ({Habit.PILES: (2, 5), Habit.RANKS: (23, 37)}, Habit.PILES),
        ({Habit.PILES: (2, 32), Habit.RANKS: (28, 44)}, Habit.RANKS),
        ({Habit.TETHER: (1, 50), Habit.PILES: (1, 50)}, Habit.TETHER),
    ],
)
def test_the_habit_named_is_the_one_furthest_from_good_play(counts, named):
    assert Summary(0, {habit: Count(*counts.get(habit, ())) for habit in Habit}).habit is named

"""Counts how often a player broke each habit, in ways that they could check by hand."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.analysis.packed import SUIT, UNKNOWN, legal_moves, run_length, tethers_showing
from game.analysis.review.chance import ceiling
from game.analysis.review.findings import MANY_FACE_DOWN
from game.analysis.review.seen import Act
from game.play.habits import Count, Habit
from game.rules import ACES


def count_habits(acts: Iterable[Act]) -> dict[Habit, Count]:
    tally = Counter(chance for act in _counted(acts) for chance in _chances(act))
    return {habit: Count(tally[habit, True], tally[habit, True] + tally[habit, False]) for habit in Habit}


def lapses(acts: Iterable[Act], habit: Habit) -> tuple[int, ...]:
    """Give the number of the last move of each gesture that is counted as breaking a habit."""
    return tuple(sorted(act.at + len(act.moves) for act in _counted(acts) if (habit, True) in _chances(act)))


def _counted(acts: Iterable[Act]) -> Iterable[Act]:
    """A position that comes round again is counted only for the gesture that was last made from it."""
    return {act.before: act for act in acts}.values()


def _chances(act: Act) -> Iterator[tuple[Habit, bool]]:
    """Yield each habit that the player could both keep and break here, and whether the act broke it."""
    before, (source, target, _) = act.before, act.gesture
    piles, moves = before.piles, legal_moves(before.packed)
    sources = {pile for pile, _ in moves}
    whole_runs = {(pile, to): 1 if to >= ACES else run_length(piles[pile]) for pile, to in moves}
    closes = not act.left.piles[source]
    could_close = {pile for (pile, _), count in whole_runs.items() if count == len(piles[pile])}
    could_close.update([source] * closes)
    if len(sources) > 1:
        tethers = tethers_showing(before.packed)
        if len(tethers) == 1 and tethers[0] in could_close and _can_keep_tether(act, tethers[0]):
            yield Habit.TETHER, closes and source == tethers[0]
        if before.unseen and any(to >= ACES for _, to in moves):
            yield Habit.HOME_LATER, target >= ACES
        if len(before.unseen) > MANY_FACE_DOWN and could_close and sources != could_close:
            yield Habit.PILES, closes
    if act.turns_card:
        left = ((pile, before.after((pile, to, count))) for (pile, to), count in whole_runs.items())
        ranks = {len(seen.ranks_on_top()) for pile, seen in left if seen.piles[pile][-1:] == bytes([UNKNOWN])}
        if len(ranks) > 1:
            yield Habit.RANKS, len(act.left.ranks_on_top()) < max(ranks)
    if target < ACES:
        in_suit = {
            to: SUIT[piles[to][-1]] == SUIT[piles[source][-1]]
            for pile, to in moves
            if pile == source and to < ACES
        }
        if len(set(in_suit.values())) > 1:
            yield Habit.SUIT, not in_suit[target]


def _can_keep_tether(act: Act, tether: int) -> bool:
    """Keeping it is no choice if every other move leads to a dead end."""
    others = (gesture for gesture in act.before.gestures() if gesture[0] != tether)
    return any(ceiling(act.before.after(gesture)) for gesture in others)

"""Finds the stretches of a game that are worth pointing out, and judges another try at one of them."""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile
from operator import eq

from game.analysis.coach.coach import Coach
from game.analysis.coach.view import deduced, view_of
from game.analysis.review.chance import HOPELESS, Prospect, prospect
from game.analysis.review.findings import MISTAKE, SLIP, Mistake, Slips, TryResult
from game.analysis.review.reasons import reason
from game.analysis.review.stretches import Comparison, Stretch, compare_with_best, is_tether_gone, stretches
from game.play.deals import Record
from game.rules import Move, Position

DETOUR = 30  # This many extra moves make an inaccuracy too.
MOVE_COST = SLIP / DETOUR
_MOST_INACCURACIES = 8


def severity(mark: Mistake | Comparison) -> float:
    return mark.cost + mark.extra_moves * MOVE_COST


def marks(comparisons: Sequence[Comparison]) -> Slips:
    def marked(some: list[Comparison]) -> tuple[Mistake, ...]:
        return tuple(
            mark
            for comparison in some
            if not _was_hinted(comparison, comparisons) and (mark := _mark(comparison))
        )

    serious = [comparison for comparison in comparisons if comparison.cost >= MISTAKE]
    slight = [
        comparison for comparison in comparisons if comparison.cost < MISTAKE and _is_inaccurate(comparison)
    ]
    return Slips(
        marked(sorted(serious, key=lambda comparison: comparison.cost, reverse=True)),
        marked(sorted(slight, key=severity, reverse=True)[:_MOST_INACCURACIES]),
    )


def _is_inaccurate(comparison: Comparison) -> bool:
    no_better = comparison.made.chance <= comparison.best.chance and comparison.best.chance > HOPELESS
    return comparison.cost >= SLIP or (no_better and comparison.extra_moves >= DETOUR)


def _mark(comparison: Comparison) -> Mistake | None:
    """Mark the move at which the two lines part. A stretch that only began the better line gets no mark."""
    stretch, (shared, better) = comparison.stretch, _where_to_differ(comparison)
    played = stretch.moves[shared:]
    same = sum(takewhile(bool, map(eq, played, better)))
    if same == min(len(played), len(better)):
        return None
    position = _position(stretch, shared + same)
    played, better = played[same:], _moves_to_show(position, better[same:])
    why = reason(view_of(position).packed(), played, better)
    return Mistake(stretch.at + shared + same, played, better, comparison.cost, why, comparison.extra_moves)


def _where_to_differ(comparison: Comparison) -> tuple[int, tuple[Move, ...]]:
    """Return how many moves of the stretch to keep, and the better moves from there.

    All but its last pour is kept, unless the way from there is worse, or is mostly a way back to the start.
    """
    stretch, best = comparison.stretch, comparison.best
    pour = sum(1 for _ in takewhile(stretch.moves[-1].__eq__, reversed(stretch.moves)))
    if (made := len(stretch.moves) - pour) and best.value is not None:
        late = prospect(view_of(_position(stretch, made)), comparison.tether_gone)
        as_good = late.moves and severity(comparison._replace(best=late)) >= 0.8 * severity(comparison)
        if as_good and 2 * len(late.moves) <= 2 * len(best.moves) + made:
            return made, late.moves
    return 0, best.moves


def _position(stretch: Stretch, made: int) -> Position:
    return reduce(Position.play, stretch.moves[:made], stretch.before)


def _moves_to_show(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """The solver's line goes all the way to the win, so only its first stretch is shown."""
    first, *_ = stretches(position, line)
    return first.moves if deduced(view_of(position)) else line


def _was_hinted(comparison: Comparison, comparisons: Sequence[Comparison]) -> bool:
    """Say whether the stretch follows the coach's plan, from its own start or the last turned card."""
    stretch = comparison.stretch
    earlier = (other.stretch for other in reversed(comparisons) if other.stretch.at < stretch.at)
    since_turn = [stretch, *takewhile(lambda other: not other.turns_card, earlier)][::-1]
    for first in {0, len(since_turn) - 1}:
        moves = tuple(move for other in since_turn[first:] for move in other.moves)
        view = view_of(since_turn[first].before)
        if not deduced(view) and Coach().line(view)[: len(moves)] == moves:
            return True
    return False


_AS_GOOD, _BETTER = 0.75, 0.25  # A try must win back this share of what the mistake lost.


def judge_try(record: Record, mistake: Mistake, tried: Sequence[Move]) -> TryResult:
    """Only the moves up to the first that cannot be taken back count, and not the card that it turns."""
    start = record.deal.position()
    position = reduce(Position.play, record.moves[: mistake.at], start)
    if (stretch := next(stretches(position, tried), None)) is None:
        return TryResult.UNFINISHED
    played = next(stretches(position, mistake.played))
    if stretch.left == played.left:
        return TryResult.NO_BETTER
    if any(stretch.left == better.left for better in stretches(position, mistake.better)):
        return TryResult.AS_GOOD
    gone = is_tether_gone(start, position)
    gain = compare_with_best(played, gone, compare_with_best(stretch, gone, Prospect(0.0)).made)
    if mistake.cost >= SLIP:
        share = gain.cost / mistake.cost
    else:
        share = gain.extra_moves / mistake.extra_moves if gain.best.chance > gain.made.chance - SLIP else 0
    return (
        TryResult.AS_GOOD
        if share >= _AS_GOOD
        else TryResult.BETTER
        if share >= _BETTER
        else TryResult.NO_BETTER
    )

"""Reviews a game: the chance after each move, the mistakes, the habits and the accuracy."""

from collections.abc import Iterator, Sequence
from math import exp, fsum, sqrt
from typing import NamedTuple

from game.analysis.review.chance import DIGITS
from game.analysis.review.findings import Mistake, Review, Summary, missed
from game.analysis.review.habits import count_habits, lapses
from game.analysis.review.mistakes import Judge, as_mistake, judge_of
from game.analysis.review.seen import Act, Seen, acts_of, seen_in
from game.play.deals import Record

MISTAKE, INACCURACY = 0.08, 0.03  # Each loses this much chance, and the better moves gain as much.
_MOST_SEARCHED = 12
_HARMLESS = 0.07  # A decision may lose this share of the chance for nothing, as the network is not exact.
_STRICTNESS = 18
_FOR_A_MISSED_HABIT = 0.7


class Decision(NamedTuple):
    """A decision is an act that cannot be taken back."""

    act: Act
    first_chance: float  # This was the chance after the decision before it.
    best_after: float  # The player got the chance back up to this before another card turned.


def review(record: Record) -> Review:
    start, judge = record.deal.position(), judge_of(record.deal)
    acts = list(acts_of(start, record.moves))
    chances, luck = [judge.chance(seen_in(start))], [0.0]
    for act in acts:
        waiting, after = len(act.moves) - 1, judge.chance(act.after)
        chances += [chances[-1]] * waiting + [after]
        luck += [0.0] * waiting + [round(after - judge.chance(act.left), DIGITS)]
    decisions, habits = _decisions(acts, judge), count_habits(acts)
    accuracy = (
        _for_choices(decisions) * _FOR_A_MISSED_HABIT ** len(missed(habits)) * sqrt(_share_not_wasted(acts))
    )
    marked, summary = list(_marked(decisions, judge)), Summary(round(100 * accuracy), habits)
    return Review(
        tuple(chances),
        tuple(luck),
        tuple(mark for mark, least in marked if least >= MISTAKE),
        tuple(mark for mark, least in marked if least < MISTAKE),
        summary,
        lapses(acts, summary.habit) if summary.habit else (),
    )


def _decisions(acts: Sequence[Act], judge: Judge) -> list[Decision]:
    best, best_after = 0.0, dict[int, float]()
    for act in reversed(acts):
        best_after[act.at] = best = max(judge.chance(act.left), 0.0 if act.turns_card else best)
    for_good = [act for act in acts if act.is_for_good]
    firsts = [*(act.before for act in acts[:1]), *(act.after for act in for_good)]
    return [
        Decision(act, judge.chance(first), best_after[act.at])
        for act, first in zip(for_good, firsts, strict=False)
    ]


def _marked(decisions: Sequence[Decision], judge: Judge) -> Iterator[tuple[Mistake, float]]:
    """Yield the costliest decisions that had a better move, each with the least that it can be said to lose.

    A fall is not counted as far as the card that turned, or the player's own next moves, made it up.
    """

    def cost(decision: Decision) -> float:
        return round(judge.chance(decision.act.before) - judge.chance(decision.act.left), DIGITS)

    def fall(decision: Decision) -> float:
        return judge.chance(decision.act.before) - max(decision.best_after, judge.chance(decision.act.after))

    falls = [decision for decision in decisions if fall(decision) >= INACCURACY]
    for decision in sorted(falls, key=cost, reverse=True)[:_MOST_SEARCHED]:
        better = judge.best_line(decision.act.before)
        if (least := min(fall(decision), better.chance - decision.best_after)) >= INACCURACY:
            yield as_mistake(decision.act, cost(decision), better), least


def _for_choices(decisions: Sequence[Decision]) -> float:
    """Give a mark from 0 to 1, by the mean share of the chance that a decision lost."""
    losses = [max(1 - best_after / first - _HARMLESS, 0) for _, first, best_after in decisions if first]
    return exp(-_STRICTNESS * fsum(losses) / len(losses)) if losses else 1


def _share_not_wasted(acts: Sequence[Act]) -> float:
    """Gestures are wasted if they only lead back to a position that the player had before."""
    path = dict[Seen, None].fromkeys(act.before for act in acts[:1])
    for act in acts:
        while act.after in path:
            path.popitem()
        path[act.after] = None
    return (len(path) - 1) / len(acts) if acts else 1

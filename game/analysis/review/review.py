"""Reviews a game: the chance after each move, the mistakes, and a summary.

The chance is judged once for each stretch. A move that can be taken back leaves it as it was.
"""

from collections.abc import Generator, Iterator
from math import fsum, prod

from game.analysis.coach.view import deduced, view_of
from game.analysis.review.chance import DIGITS, HOPELESS, Prospect, prospect
from game.analysis.review.findings import Curve, Habit, Review, Slips, Summary
from game.analysis.review.mistakes import MOVE_COST, marks, severity
from game.analysis.review.stretches import Comparison, Stretch, compare_with_best, is_tether_gone, stretches
from game.analysis.solver.solver import QUICK_BUDGET, hindsight
from game.play.deals import Deal, Record
from game.rules import Position

_STRETCHES_PER_CURVE = 8
_PROBE_BUDGET, _SMALL_BUDGET = QUICK_BUDGET // 2, 60
_WORTHLESS = 0.2  # A stretch that loses this share of the chance earns nothing towards the accuracy.


def findings(record: Record) -> Generator[Curve | Slips, None, Summary]:
    """Yield the curve in pieces and then the marks, and return the summary."""
    start = record.deal.position()
    taken = list(stretches(start, record.moves))
    prospects = _prospects(record, taken)
    now, comparisons = next(prospects), list[Comparison]()
    sent, chances, luck = 0, [now.chance], [0.0]
    for stretch, following in zip(taken, prospects, strict=True):
        comparisons.append(
            comparison := compare_with_best(stretch, is_tether_gone(start, stretch.before), now, following)
        )
        chances += [now.chance] * (len(stretch.moves) - 1) + [following.chance]
        luck += [0.0] * (len(stretch.moves) - 1) + [round(following.chance - comparison.made.chance, DIGITS)]
        now = following
        if len(comparisons) % _STRETCHES_PER_CURVE == 0:
            yield Curve(sent, tuple(chances[sent:]), tuple(luck[sent:]))
            sent = len(chances)
    rest = len(record.moves) + 1 - len(chances)
    yield Curve(sent, (*chances[sent:], *[now.chance] * rest), (*luck[sent:], *[0.0] * rest))
    yield (marked := marks(comparisons))
    return Summary(_accuracy(comparisons), round(fsum(luck), DIGITS), _costliest_habit(marked))


def review(record: Record) -> Review:
    whole, found = Review(), findings(record)
    while True:
        try:
            whole = whole.including(next(found))
        except StopIteration as end:
            return whole.including(end.value)


def _prospects(record: Record, taken: list[Stretch]) -> Iterator[Prospect]:
    """Yield the prospect at the start and after each stretch."""
    start = record.deal.position()
    stops = [(0, start), *((stretch.end, stretch.after) for stretch in taken)]
    for index, (_, position) in enumerate(stops):
        if deduced(view := view_of(position)):
            yield from _prospects_with_every_card_known(record, stops[index:])
            return
        yield prospect(view, is_tether_gone(start, position))


def _prospects_with_every_card_known(record: Record, stops: list[tuple[int, Position]]) -> Iterator[Prospect]:
    """Hindsight is no advantage here, and it takes a few searches instead of one for each stretch."""
    (at, first), (_, last) = stops[0], stops[-1]
    if not any(last.piles):
        yield from [Prospect(1.0)] * len(stops)
        return
    rest = Record(Deal(first), record.moves[at : stops[-1][0]])
    winnable, certain, line = hindsight(rest, (_PROBE_BUDGET, QUICK_BUDGET))
    for made, position in stops:
        if winnable is not None and made - at <= winnable:
            yield Prospect(1.0, rest.moves[made - at : winnable] + line)
        else:
            yield Prospect(0.0) if certain else prospect(view_of(position), budget=_SMALL_BUDGET)


def _accuracy(comparisons: list[Comparison]) -> int:
    """Give half the score for the mean quality of a stretch, and half for the share of the chance kept."""
    losses = [
        (comparison.cost / comparison.best.chance, comparison.extra_moves * MOVE_COST)
        for comparison in comparisons
        if comparison.best.chance > HOPELESS
    ]
    if not losses:
        return 100
    usual = fsum(max(1 - (share + delay) / _WORTHLESS, 0) for share, delay in losses) / len(losses)
    return round(50 * usual + 50 * prod(1 - share for share, _ in losses))


def _costliest_habit(marked: Slips) -> Habit | None:
    def cost(habit: Habit) -> float:
        return fsum(severity(mark) for mark in every if mark.reason.habit is habit)

    every = marked.mistakes + marked.inaccuracies
    return max(Habit, key=cost) if every else None

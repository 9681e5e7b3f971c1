"""Judges another try at the position of a mistake."""

from collections.abc import Sequence
from functools import reduce

from game.analysis.review.chance import Prospect
from game.analysis.review.choices import is_tether_gone, weigh
from game.analysis.review.findings import SLIP, Attempt, Mistake
from game.analysis.review.steps import steps
from game.play.deals import Record
from game.rules import Move, Position

_AS_GOOD, _BETTER = 0.75, 0.25  # The share of what the mistake lost that a try must win back.


def judge_attempt(record: Record, mistake: Mistake, tried: Sequence[Move]) -> Attempt:
    """Only the moves up to the first that cannot be taken back count, and not the card that it turns."""
    start = record.deal.position()
    position = reduce(Position.play, record.moves[: mistake.at], start)
    if (step := next(steps(position, tried), None)) is None:
        return Attempt.UNFINISHED
    played = next(steps(position, mistake.played))
    if step.left == played.left:
        return Attempt.NO_BETTER
    if any(step.left == better.left for better in steps(position, mistake.better)):
        return Attempt.AS_GOOD
    gone = is_tether_gone(start, position)
    gain = weigh(played, gone, weigh(step, gone, Prospect(0.0)).made)
    if mistake.cost >= SLIP:
        share = gain.cost / mistake.cost
    else:
        share = gain.extra_moves / mistake.extra_moves if gain.best.chance > gain.made.chance - SLIP else 0
    return Attempt.AS_GOOD if share >= _AS_GOOD else Attempt.BETTER if share >= _BETTER else Attempt.NO_BETTER

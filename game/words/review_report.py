"""A whole review, as the command line prints it."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from game.analysis.review.findings import Mistake, Review
from game.rules import Move
from game.words.language import _, ngettext
from game.words.review import describe_cost, describe_habit, describe_luck, describe_reason

_WIDTH = 80


def describe_review(review: Review) -> str:
    """Its first line is worded to follow the game's name and a colon."""
    return "\n".join(_lines(review))


def _lines(review: Review) -> Iterator[str]:
    chances, _luck, (mistakes, inaccuracies), summary = review
    assert summary
    if not (moves := len(chances) - 1):
        yield _("no moves yet, and a chance of {chance:.0%}").format(chance=chances[0])
        return
    yield ngettext(
        "{moves} move, accuracy {accuracy}%, chance from {first:.0%} to {last:.0%}",
        "{moves} moves, accuracy {accuracy}%, chance from {first:.0%} to {last:.0%}",
        moves,
    ).format(moves=moves, accuracy=summary.accuracy, first=chances[0], last=chances[-1])
    yield "  " + describe_luck(summary)
    yield "  " + describe_habit(summary.habit)
    for mistake in mistakes:
        yield from _mark(_("Mistake at move {move} ({cost}): {reason}."), mistake)
    for inaccuracy in inaccuracies:
        yield from _mark(_("Inaccuracy at move {move} ({cost}): {reason}."), inaccuracy)


def _mark(heading: str, mark: Mistake) -> Iterator[str]:
    yield "  " + heading.format(
        move=mark.at + 1, cost=describe_cost(mark), reason=describe_reason(mark.reason)
    )
    yield _moves(_("played: {moves}"), mark.played)
    yield _moves(_("better: {moves}"), mark.better)


def _moves(words: str, moves: Sequence[Move]) -> str:
    text = words.format(moves=" ".join(map(str, moves)))
    return fill(text, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 6, break_on_hyphens=False)

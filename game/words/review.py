"""What a review found, for the review's screens and for the command line."""

from collections.abc import Iterator, Sequence
from functools import reduce
from textwrap import fill

from game.analysis.review.findings import (
    MANY_FACE_DOWN,
    STANDARDS,
    Flaw,
    Mistake,
    MistakeReason,
    Review,
    TryResult,
)
from game.analysis.solver.verdicts import Hindsight
from game.play.deals import Record
from game.play.gestures import gestures
from game.play.habits import Count, Habit
from game.play.snapshot import Snapshot
from game.rules import DECK, Move, Position
from game.words.figures import number, percent
from game.words.hints import describe_gesture
from game.words.language import _, ngettext
from game.words.school import habit_name
from game.words.table import describe_move

_WIDTH = 80


def headline(review: Review) -> str:
    assert review.summary
    if review.summary.habit:
        return habit_name(review.summary.habit)
    return _("Good habits") if review.mistakes else _("Clean play")


def diagnosis(review: Review) -> list[str]:
    """Give the player's count, and then good play's."""
    assert review.summary
    if not (habit := review.summary.habit):
        if review.mistakes:
            return [_("No bad habit stands out. What you can learn here is in single moves.")]
        return [_("No bad habit stands out, and no move was a mistake.")]
    count = review.summary.habits[habit]
    if good := round(STANDARDS[habit].good_play * count.chances):
        good_play = _("With good play it would be about {number}.").format(number=number(good))
    else:
        good_play = _("Good play almost never does.")
    return [_describe_count(habit, count), good_play]


def _describe_count(habit: Habit, count: Count) -> str:
    return {
        Habit.TETHER: _("You gave up your only tether while another card could move."),
        Habit.HOME_LATER: _(
            "While cards were still face down, you sent a card home {broken} times out of the {chances} "
            "that you could."
        ),
        Habit.PILES: ngettext(
            "You closed {broken} pile while more than {many} cards were still face down.",
            "You closed {broken} piles while more than {many} cards were still face down.",
            count.broken,
        ),
        Habit.RANKS: _(
            "In {broken} of {chances} choices of a card to turn, you left fewer ranks on top than you "
            "could have."
        ),
        Habit.SUIT: _(
            "When a card could go on its own suit, you put it on another {broken} times out of {chances}."
        ),
    }[habit].format(broken=number(count.broken), chances=number(count.chances), many=MANY_FACE_DOWN)


def why_it_matters(habit: Habit) -> str:
    return {
        Habit.TETHER: _("Every win ends with an ace or a king from the bottom of a pile."),
        Habit.HOME_LATER: _("A card left on the table can still carry another."),
        Habit.PILES: _("Each pile is a place to land, and an empty one is gone for good."),
        Habit.RANKS: _("With many ranks on top, whatever turns up has somewhere to go."),
        Habit.SUIT: _("A run in suit goes home in one sweep."),
    }[habit]


def describe_accuracy(review: Review) -> str:
    return _("Accuracy {number}%").format(number=review.summary.accuracy) if review.summary else ""


def describe_fall(review: Review, mistake: Mistake) -> str:
    return _("Your chance fell from {before} to {after}").format(
        before=percent(review.chances[mistake.at]),
        after=percent(review.chances[mistake.end]),
    )


def comment_on_mistake(position: Position, review: Review, mistake: Mistake) -> str:
    """It gives the graph's own two numbers, and keeps the better move back."""
    move = describe_gesture(position, mistake.played[0], len(mistake.played))
    fall = _fall(move, review.chances[mistake.at], review.chances[mistake.end])
    return f"{fall}\n{describe_reason(mistake.reason)}"


def _fall(move: str, before: float, after: float) -> str:
    words = _("{move}: your chance fell from {before} to {after}.")
    return words.format(move=move, before=percent(before), after=percent(after))


def describe_reason(reason: MistakeReason) -> str:
    flaw, _pile, card, other, count = reason
    return {
        Flaw.GAVE_UP_TETHER: _("It gave up the {card}, your only tether showing."),
        Flaw.WRONG_FOUNDATION: _("The {card} belonged on its other foundation."),
        Flaw.GAVE_UP_PILE: _("It closed a pile for good."),
        Flaw.LOST_LANDING: _("The {other} needed the {card} to land on."),
        Flaw.HOME_EARLY: _("It sent home your only {rank} on top, which could still carry a card."),
        Flaw.COVERED_RANK: _("It covered your only {rank} on top."),
        Flaw.BURIED_WANTED: _("It buried the {card}, which could have gone home."),
        Flaw.LONG_RUN: _("It made a long run on top of face-down cards."),
        Flaw.OUT_OF_SUIT: _("It built out of suit, when you could have built in suit."),
        Flaw.FEW_MOVES: (
            _("It left fewer cards free to move.") if count else _("It left no other card free to move.")
        ),
        Flaw.HARDER: _("There was a better move here."),
    }[flaw].format(card=card, other=other, rank=card and card.corner)


def longest_comment() -> str:
    """This is never shown. The layout measures it, to leave enough room for any comment."""
    reasons = (describe_reason(MistakeReason(flaw, 0, DECK[9], DECK[9])) for flaw in Flaw)
    pour = ngettext(
        "{card} and {count} more onto the {other}", "{card} and {count} more onto the {other}", 12
    )
    fall = _fall(pour.format(card=DECK[9], count=12, other=DECK[9]), 1, 0.88)
    return f"{fall}\n{max(reasons, key=len)}"


def describe_better(position: Position, mistake: Mistake) -> str:
    names = []
    for move, count in gestures(position, mistake.better):
        names.append(describe_gesture(position, move, count))
        position = reduce(Position.play, [move] * count, position)
    moves = reduce(
        lambda first, second: _("{first}. Then: {second}").format(first=first, second=second), names
    )
    return _("Better: {moves}.\nThat makes your chance {chance}.").format(
        moves=moves, chance=percent(mistake.better_chance)
    )


def describe_try(attempt: TryResult) -> str:
    return {
        TryResult.AS_GOOD: _("Yes! That is as good as the best move found."),
        TryResult.BETTER: _("Better than what you played, but there is a better move still."),
        TryResult.NO_BETTER: _("That is no better than what you played, leaving luck aside."),
        TryResult.UNFINISHED: _("Go on, until you turn a card, empty a pile or play one home."),
    }[attempt]


def comment_on_lapse(now: Snapshot, review: Review) -> str:
    """It lets the player check the summary's count."""
    return _("{move}.\nHabit broken, {number} of {total}: {habit}.").format(
        move=describe_move(now),
        number=number(review.lapses.index(now.move_count) + 1),
        total=number(len(review.lapses)),
        habit=headline(review),
    )


def comment_on_luck(now: Snapshot, before: float, after: float) -> str:
    if after > before:
        words = _("{move}.\nA lucky card: your chance rose from {before} to {after}.")
    else:
        words = _("{move}.\nAn unlucky card: your chance fell from {before} to {after}.")
    return words.format(move=describe_move(now), before=percent(before), after=percent(after))


def comment_on_hindsight(hindsight: Hindsight) -> str:
    if hindsight.depth is None:
        return _("Hindsight: this deal could never be won, so it does not count as a loss.")
    if hindsight.certain:
        return _("Hindsight: seeing every card, the solver wins from here and from no later.")
    return _("Hindsight: seeing every card, the solver could still win from here.")


def describe_review(record: Record, review: Review) -> str:
    """Word a review for the command line. Its first line follows the game's name and a colon."""
    return "\n".join(_lines(record, review))


def _lines(record: Record, review: Review) -> Iterator[str]:
    assert review.summary
    chances, moves = review.chances, len(record.moves)
    if not moves:
        yield _("no moves yet, and a chance of {chance:.0%}").format(chance=chances[0])
        return
    yield ngettext(
        "{moves} move, accuracy {accuracy}%, chance from {first:.0%} to {last:.0%}",
        "{moves} moves, accuracy {accuracy}%, chance from {first:.0%} to {last:.0%}",
        moves,
    ).format(moves=moves, accuracy=review.summary.accuracy, first=chances[0], last=chances[-1])
    why = [why_it_matters(habit)] if (habit := review.summary.habit) else []
    yield _indented(" ".join([f"{headline(review)}.", *diagnosis(review), *why]), 2)
    for mistake in review.shown:
        position = reduce(Position.play, record.moves[: mistake.at], record.deal.position())
        comment = comment_on_mistake(position, review, mistake)
        yield _indented(_("Move {number}. {comment}").format(number=mistake.at + 1, comment=comment), 2)
        yield _indented(_("played: {moves}").format(moves=_written(mistake.played)), 4)
        yield _indented(_("better: {moves}").format(moves=_written(mistake.better)), 4)


def _written(moves: Sequence[Move]) -> str:
    return " ".join(map(str, moves))


def _indented(words: str, spaces: int) -> str:
    indent = " " * spaces
    return fill(words, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)

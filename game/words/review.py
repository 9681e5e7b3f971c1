"""What a review found, for the review screen and for the command line."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from game.analysis.review.findings import (
    SLIP,
    Flaw,
    Habit,
    Mistake,
    MistakeReason,
    Review,
    Summary,
    TryResult,
)
from game.analysis.solver.verdicts import Hindsight
from game.play.snapshot import Snapshot
from game.rules import Move, Position
from game.words.hints import describe_gesture
from game.words.language import _, ngettext
from game.words.table import describe_move

_NOTABLE_LUCK = 0.05


def describe_reason(reason: MistakeReason) -> str:
    """Return a clause, to go inside a sentence."""
    flaw, pile, card, other, number = reason
    match flaw:
        case Flaw.GAVE_UP_TETHER:
            words = _("this gave up your tether, the {card} in pile {pile}")
        case Flaw.GAVE_UP_PILE:
            words = _("this gave up pile {pile}")
        case Flaw.WRONG_FOUNDATION:
            words = _("the {card} belonged on its other foundation")
        case Flaw.LOST_LANDING:
            words = _("the {card} was a landing place for the {other}")
        case Flaw.HOME_EARLY:
            words = _("this sent home your only {rank}, which could still carry a card")
        case Flaw.COVERED_RANK if number:
            words = ngettext(
                "this covered your only {rank}, leaving {number} sure move",
                "this covered your only {rank}, leaving {number} sure moves",
                number,
            )
        case Flaw.COVERED_RANK:
            words = _("this covered your only {rank}, leaving no sure move")
        case Flaw.FEW_MOVES if number:
            words = ngettext(
                "this left only {number} sure move", "this left only {number} sure moves", number
            )
        case Flaw.FEW_MOVES:
            words = _("this left no sure move")
        case Flaw.BURIED_WANTED:
            words = _("this buried the {card}, which could have gone home")
        case Flaw.LONG_RUN:
            words = ngettext(
                "this left {number} card in the way of turning pile {pile}",
                "this left {number} cards in the way of turning pile {pile}",
                number,
            )
        case Flaw.OUT_OF_SUIT:
            words = _("this put the {card} on the {other}, when you could build in suit")
        case Flaw.HARDER:
            words = _("this left the cards harder to untangle")
    return words.format(
        pile=(pile or 0) + 1, card=card, other=other, rank=card and card.corner, number=number
    )


def describe_cost(mistake: Mistake) -> str:
    """An inaccuracy may cost next to no chance, and then its cost is given in moves."""
    if mistake.cost == 1:
        return _("it lost the game")
    if mistake.cost >= SLIP:
        return _("{cost:.0%} off your chance").format(cost=mistake.cost)
    moves = mistake.extra_moves
    return ngettext("about {number} move longer", "about {number} moves longer", moves).format(number=moves)


def describe_accuracy(summary: Summary) -> str:
    return _("Accuracy {number}%").format(number=summary.accuracy)


def describe_luck(summary: Summary) -> str:
    if abs(summary.luck) < _NOTABLE_LUCK:
        words = _("The cards you turned were neither kind nor cruel.")
    elif summary.luck >= 1:  # Luck that was thrown away can come again, so the sum has no limit.
        words = _("The cards you turned saved you again and again.")
    elif summary.luck <= -1:
        words = _("The cards you turned could hardly have been worse.")
    elif summary.luck > 0:
        words = _("The cards you turned added {luck:.0%} to your chance in all.")
    else:
        words = _("The cards you turned took {luck:.0%} off your chance in all.")
    return words.format(luck=abs(summary.luck))


def describe_habit(habit: Habit | None) -> str:
    return {
        None: _("No move stands out as a mistake."),
        Habit.TETHER: _("Keep your tether: an ace or a king at the bottom of a pile goes last."),
        Habit.PILES: _("Keep your piles: each is a place to land, and an empty one is gone for good."),
        Habit.HOME_LATER: _("Go home later: a card on the table can still carry another."),
        Habit.RANKS: _("Keep many ranks on top, so that whatever turns up has somewhere to go."),
        Habit.SUIT: _("Build in suit: such a run goes home in one sweep."),
        Habit.SHORT_RUNS: _("Keep runs short where cards are still face down."),
        Habit.WANTED_CARDS: _("Stop at the card a foundation wants, and play it."),
        Habit.CHECK: _("Check before you turn: if the new card is no help, is there still a move?"),
    }[habit]


def describe_try(attempt: TryResult) -> str:
    return {
        TryResult.AS_GOOD: _("Yes! That is as good as the best move found."),
        TryResult.BETTER: _("Better than what you played, but there is a better move still."),
        TryResult.NO_BETTER: _("That is no better than what you played."),
        TryResult.UNFINISHED: _("Go on, until you turn a card, empty a pile or play one home."),
    }[attempt]


def comment_on_mistake(position: Position, mistake: Mistake, serious: bool) -> str:
    words = (
        _("Mistake: {reason} ({cost}).\nBetter: {move}.")
        if serious
        else _("A small slip: {reason} ({cost}).\nBetter: {move}.")
    )
    return words.format(
        reason=describe_reason(mistake.reason),
        cost=describe_cost(mistake),
        move=describe_gesture(position, mistake.better[0]),
    )


def comment_on_luck(after: Snapshot, luck: float) -> str:
    if luck > 0:
        words = _("{move}.\nGood luck: that card added {luck:.0%} to your chance.")
    else:
        words = _("{move}.\nBad luck: that card took {luck:.0%} off your chance.")
    return words.format(move=describe_move(after), luck=abs(luck))


def comment_on_hindsight(hindsight: Hindsight) -> str:
    if hindsight.depth is None:
        return _("Hindsight: this deal could never be won, so it does not count as a loss.")
    if hindsight.certain:
        return _("Hindsight: seeing every card, the solver wins from here and from no later.")
    return _("Hindsight: seeing every card, the solver could still win from here.")


def comment_on_game(summary: Summary, hindsight: Hindsight | None) -> str:
    hopeless = hindsight and hindsight.depth is None and hindsight.certain
    first = comment_on_hindsight(hindsight) if hindsight and hopeless else describe_luck(summary)
    return f"{first}\n{describe_habit(summary.habit)}"


_WIDTH = 80


def describe_review(review: Review) -> str:
    """Word a review for the command line. Its first line follows the game's name and a colon."""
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

"""What a review found."""

from collections.abc import Sequence

from game.analysis.review.findings import SLIP, Attempt, Fault, Habit, Mistake, Reason, Summary
from game.rules import ACES, KINGS, Move, Position
from game.words.language import _, ngettext

_NOTABLE_LUCK = 0.05


def describe_reason(reason: Reason) -> str:
    """A clause."""
    fault, pile, card, other, number = reason
    match fault:
        case Fault.GAVE_UP_TETHER:
            words = _("this gave up your tether, the {card} in pile {pile}")
        case Fault.GAVE_UP_PILE:
            words = _("this gave up pile {pile}")
        case Fault.WRONG_FOUNDATION:
            words = _("the {card} belonged on its other foundation")
        case Fault.LOST_LANDING:
            words = _("the {card} was a landing place for the {other}")
        case Fault.HOME_EARLY:
            words = _("this sent home your only {rank}, which could still carry a card")
        case Fault.COVERED_RANK if number:
            words = ngettext(
                "this covered your only {rank}, leaving {number} sure move",
                "this covered your only {rank}, leaving {number} sure moves",
                number,
            )
        case Fault.COVERED_RANK:
            words = _("this covered your only {rank}, leaving no sure move")
        case Fault.FEW_MOVES if number:
            words = ngettext(
                "this left only {number} sure move", "this left only {number} sure moves", number
            )
        case Fault.FEW_MOVES:
            words = _("this left no sure move")
        case Fault.BURIED_WANTED:
            words = _("this buried the {card}, which could have gone home")
        case Fault.LONG_RUN:
            words = ngettext(
                "this left {number} card in the way of turning pile {pile}",
                "this left {number} cards in the way of turning pile {pile}",
                number,
            )
        case Fault.OUT_OF_SUIT:
            words = _("this put the {card} on the {other}, when you could build in suit")
        case Fault.HARDER:
            words = _("this left the cards harder to untangle")
    return words.format(
        pile=(pile or 0) + 1, card=card, other=other, rank=card and card.corner, number=number
    )


def describe_cost(mistake: Mistake) -> str:
    """A phrase. An inaccuracy may cost moves and next to no chance."""
    if mistake.cost == 1:
        return _("it lost the game")
    if mistake.cost >= SLIP:
        return _("{cost:.0%} off your chance").format(cost=mistake.cost)
    moves = mistake.extra_moves
    return ngettext("about {number} move longer", "about {number} moves longer", moves).format(number=moves)


def describe_first_move(position: Position, line: Sequence[Move]) -> str:
    """A phrase for how a line begins."""
    source, target = line[0]
    rows = {ACES: _("{card} to the ace foundation"), KINGS: _("{card} to the king foundation")}
    return rows.get(target, _("{card} to pile {pile}")).format(card=position.top(source), pile=target + 1)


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
    """Advice, in whole sentences."""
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


def describe_attempt(attempt: Attempt) -> str:
    return {
        Attempt.AS_GOOD: _("Yes! That is as good as the best move found."),
        Attempt.BETTER: _("Better than what you played, but there is a better move still."),
        Attempt.NO_BETTER: _("That is no better than what you played."),
        Attempt.UNFINISHED: _("Go on, until you turn a card, empty a pile or play one home."),
    }[attempt]

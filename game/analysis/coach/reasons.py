"""Turns the coach's line of play into a hint: its first gesture, what that gains, and the habit it keeps.

A reason can be checked on the table, just before and just after the gesture. An aim comes true as the next
hints are followed, because the coach keeps to its line.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from game.analysis.coach.hints import Gain, Hint, HintReason, Tip
from game.analysis.coach.view import View
from game.play.gestures import can_pour, gestures
from game.rules import PILES, ROWS, Card, Move, Position


class SeenGesture(NamedTuple):
    """This is one move or pour. The positions before and after it hold only the cards that were face up."""

    move: Move
    size: int
    before: Position
    after: Position
    turns_card: bool

    @property
    def card(self) -> Card:
        """Return the card that moves first."""
        return self.before.piles[self.move.source][-1]

    @property
    def covered(self) -> Card | None:
        return None if self.move.goes_home else self.before.top(self.move.target)

    @property
    def uncovered(self) -> Card | None:
        return self.after.top(self.move.source)


def explain(view: View, line: Iterable[Move]) -> Hint:
    """Make a hint of the first gesture of a legal line."""
    first, *rest = _seen_gestures(view, line)
    return Hint(first.move, first.size, next(_gains(view, first, rest)), next(_tips(view, first, rest), None))


def _seen_gestures(view: View, line: Iterable[Move]) -> Iterator[SeenGesture]:
    """Cut a line into gestures, and stop at a turned card: what follows might give that card away."""
    before = Position(view.face_up, (0,) * len(PILES), view.foundations)
    for move, size in gestures(before, line):
        after = reduce(Position.play, [move] * size, before)
        turns_card = view.face_down[move.source] > 0 and not after.piles[move.source]
        yield SeenGesture(move, size, before, after, turns_card)
        if turns_card:
            return
        before = after


def _gains(view: View, first: SeenGesture, rest: list[SeenGesture]) -> Iterator[HintReason]:
    """Yield what the gesture achieves, the most helpful first."""
    if first.turns_card:
        yield HintReason(Gain.TURNS)
    if not any(first.after.piles):
        yield HintReason(Gain.WINS)
    if rest and _can_make(first.after, then := rest[0]) and not _can_make(first.before, then):
        if then.move.goes_home:
            yield HintReason(Gain.PREPARES_HOME, then.card)
        elif then.turns_card and then.size == 1:
            yield HintReason(Gain.PREPARES_TURN, then.card, then.covered)
    if rest and rest[-1].turns_card:
        yield HintReason(Gain.AIMS_TO_TURN, view.face_up[rest[-1].move.source][0])
    if first.uncovered and _is_wanted(first.after, first.uncovered) and first.move.goes_home:
        yield HintReason(Gain.PREPARES_HOME, first.uncovered)
    yield from (HintReason(Gain.AIMS_HOME, later.card) for later in rest if later.move.goes_home)
    yield HintReason(Gain.UNCOVERS, first.uncovered) if first.uncovered else HintReason(Gain.EMPTIES_PILE)


def _can_make(position: Position, gesture: SeenGesture) -> bool:
    """Say whether a gesture could be made here, from the same card and onto the same card."""
    move = gesture.move
    return (
        position.top(move.source) == gesture.card
        and (move.goes_home or position.top(move.target) == gesture.covered)
        and can_pour(position, move, gesture.size)
    )


def _tips(view: View, made: SeenGesture, rest: list[SeenGesture]) -> Iterator[HintReason]:
    """Yield the habits that the gesture keeps. It does not protect one lone rank while giving up another."""
    before, after = _ranks_on_top(made.before), _ranks_on_top(made.after)
    given_up = made.covered or made.card
    others = {pile: card for pile in PILES if pile not in made.move and (card := made.before.top(pile))}
    if made.covered and _is_wanted(made.before, made.covered):
        yield from _pile_kept(view, made.move.target)
        if not any(made.card.neighbours(card) for card in others.values()):
            yield HintReason(Tip.KEEP_LANDING, made.covered, made.card)
    if made.covered and made.size == 1 and _is_wanted(made.before, made.card):
        yield HintReason(Tip.KEEP_IN_PLAY, made.card)
    if not (made.uncovered or any(view.face_down)) and after:
        yield HintReason(Tip.ALL_FACE_UP)
    if _builds_in_suit(made):
        yield HintReason(Tip.BUILD_IN_SUIT)
    if made.move.goes_home and made.size > 1:
        yield HintReason(Tip.SWEEP_HOME)
    if made.uncovered and made.uncovered.rank not in before and len(set(after)) > len(set(before)):
        yield HintReason(Tip.NEW_RANK, made.uncovered)
    if made.turns_card and given_up.rank not in after:
        yield HintReason(Tip.TRADE_RANK, given_up) if made.covered else HintReason(Tip.HOME_FOR_A_CARD)
    soon_sent = {later.card for later in rest if later.move.goes_home}
    for pile, card in others.items():
        if not made.turns_card and _is_wanted(made.before, card) and card not in soon_sent:
            yield from _pile_kept(view, pile)
            if before.count(card.rank) == after.count(card.rank) == 1 and given_up.rank in after:
                yield HintReason(Tip.KEEP_RANK, card)
    if given_up.rank in after:
        yield HintReason(Tip.SPARE_RANK, given_up)


def _builds_in_suit(made: SeenGesture) -> bool:
    """A run cannot go home in one sweep if it turns back, as 6, 5, 6 does, or joins an ace to a king."""
    if not made.covered:
        return False
    pile = made.after.piles[made.move.target]
    run, with_card_under = pile[-made.size - 1 :], pile[-made.size - 2 :]
    in_order = all(one.suit == other.suit and abs(one.rank - other.rank) == 1 for one, other in pairwise(run))
    return in_order and len(set(with_card_under)) == len(with_card_under)


def _pile_kept(view: View, pile: int) -> Iterator[HintReason]:
    """Say why a card stays, if it is the last of its pile."""
    bottoms = {
        each: view.face_up[each][0] for each in PILES if view.face_up[each] and not view.face_down[each]
    }
    if pile in bottoms and len(view.face_up[pile]) == 1:
        tethers = [each for each, card in bottoms.items() if card.ends_foundation]
        yield HintReason(Tip.KEEP_TETHER if tethers == [pile] else Tip.KEEP_PILE, bottoms[pile])


def _is_wanted(position: Position, card: Card) -> bool:
    return any(card == position.wanted(row, card.suit) for row in ROWS)


def _ranks_on_top(position: Position) -> list[int]:
    return [cards[-1].rank for cards in position.piles if cards]

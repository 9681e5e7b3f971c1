"""Turns the coach's line of play into a hint: its first gesture, what that gains, and the habit it keeps.

Every reason can be checked on the table, just before and just after the gesture. The rest of the line only
decides which of the true reasons is worth giving.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from typing import NamedTuple

from game.analysis.coach.hints import Gain, Hint, HintReason, Tip
from game.analysis.coach.view import View
from game.play.gestures import can_pour, gestures
from game.rules import PILES, ROWS, Card, Move, Position

_GESTURES_READ = 6  # A player could not connect a hint with anything further off.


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
    first, *rest = islice(_seen_gestures(view, line), _GESTURES_READ)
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
    source = first.move.source
    if first.turns_card:
        yield HintReason(Gain.TURNS)
    if not any(first.after.piles):
        yield HintReason(Gain.WINS)
    prepared = [
        later for later in rest if _can_make(first.after, later) and not _can_make(first.before, later)
    ]
    for later in prepared:
        if later.move.goes_home:
            yield HintReason(Gain.PREPARES_HOME, later.card)
        elif later.turns_card and first.after.piles[later.move.source] == (later.card,):
            yield HintReason(Gain.PREPARES_TURN, later.card, later.covered)
    if any(later.turns_card and later.move.source == source for later in rest):
        yield HintReason(Gain.DIGS_FOR_HIDDEN, view.face_up[source][0])
    for later in prepared:
        if later.card != first.card:
            yield HintReason(Gain.PREPARES_LANDING, later.card, later.covered)
    for card in reversed(first.after.piles[source]):
        if _is_wanted(first.after, card):
            yield HintReason(Gain.PREPARES_HOME if card == first.uncovered else Gain.DIGS_FOR_WANTED, card)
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
    """Yield the habits that the gesture keeps. What it does comes before what it leaves alone."""
    source, target = made.move
    others = {pile: card for pile in PILES if pile not in made.move and (card := made.before.top(pile))}
    if made.covered and _is_wanted(made.before, made.covered):
        yield from _pile_kept(view, target)
        yield HintReason(Tip.KEEP_LANDING, made.covered, made.card)
    if not (made.uncovered or any(view.face_down)) and any(made.after.piles):
        yield HintReason(Tip.ALL_FACE_UP)
    if made.covered and all(card.suit == made.covered.suit for card in view.face_up[source][-made.size :]):
        yield HintReason(Tip.BUILD_IN_SUIT)
    if made.move.goes_home and made.size > 1:
        yield HintReason(Tip.SWEEP_HOME)
    for card in (made.uncovered, made.covered and made.after.top(target)):
        if card and card.rank not in _ranks_on_top(made.before):
            yield HintReason(Tip.NEW_RANK, card)
    given_up = made.covered or made.card
    if given_up.rank in (card.rank for card in others.values()):
        yield HintReason(Tip.SPARE_RANK, given_up)
    soon_sent = {later.card for later in rest if later.move.goes_home}
    for pile, card in others.items():
        if _is_wanted(made.before, card) and card not in soon_sent:
            yield from _pile_kept(view, pile)
            if _ranks_on_top(made.after).count(card.rank) == 1:
                yield HintReason(Tip.KEEP_RANK, card)
    if made.turns_card and made.move.goes_home:
        yield HintReason(Tip.HOME_FOR_A_CARD)
    if made.turns_card and given_up.rank not in _ranks_on_top(made.after):
        yield HintReason(Tip.TRADE_RANK, given_up)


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

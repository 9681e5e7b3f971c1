"""Turns the coach's line of play into a hint: its first gesture, the reason for it, and what comes next."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from game.analysis.coach.hints import Gesture, Hint, HintReason, Why
from game.analysis.coach.view import View
from game.analysis.packed import (
    SUIT,
    UNKNOWN,
    Packed,
    legal_moves,
    legal_pours,
    play,
    tethers_showing,
)
from game.rules import DECK, PILES, Card, Move


class TriedGesture(NamedTuple):
    """This is one move or pour, with the positions before and after it."""

    move: Move
    size: int
    before: Packed
    after: Packed

    @property
    def gesture(self) -> Gesture:
        return self.move, self.size

    @property
    def cards(self) -> bytes:
        """The cards come in the order in which they move."""
        return self.before[0][self.move.source][: -self.size - 1 : -1]

    @property
    def card(self) -> Card:
        return DECK[self.cards[0]]

    @property
    def covered(self) -> Card | None:
        return None if self.move.goes_home else top(self.before, self.move.target)

    @property
    def uncovered(self) -> Card | None:
        return top(self.after, self.move.source)

    @property
    def turns_card(self) -> bool:
        return self.after[0][self.move.source][-1:] == bytes([UNKNOWN])

    @property
    def empties_pile(self) -> bool:
        return not self.after[0][self.move.source]

    @property
    def in_suit(self) -> bool:
        return self.covered is not None and self.covered.suit == self.card.suit


def top(packed: Packed, pile: int) -> Card | None:
    """Return None when the pile is empty, or its top card is about to turn."""
    cards = packed[0][pile]
    return DECK[cards[-1]] if cards and cards[-1] != UNKNOWN else None


def try_gesture(packed: Packed, move: Move, count: int) -> TriedGesture:
    after = packed
    for _ in range(count):
        after = play(after, *move)
    return TriedGesture(move, count, packed, after)


def try_line(packed: Packed, line: Iterable[Move]) -> Iterator[TriedGesture]:
    """Cut a line into gestures, and stop at a turned card: what follows might give that card away."""
    for move, repeats in groupby(line):
        cards = packed[0][move.source][::-1][: len(list(repeats))].partition(bytes([UNKNOWN]))[0]
        for _, together in groupby(SUIT[card] if move.goes_home else None for card in cards):
            yield (made := try_gesture(packed, move, len(list(together))))
            if made.turns_card:
                return
            packed = made.after


PLAN_LENGTH = 4  # A hint shows this many gestures after the first, and its reason looks no further.


def explain(view: View, line: Iterable[Move]) -> Hint:
    """Make a hint of the first gesture of a legal line."""
    first, *rest = islice(try_line(view.packed(), line), 1 + PLAN_LENGTH)
    return Hint(first.move, first.size, next(_reasons(first, rest)), tuple(later.gesture for later in rest))


def _reasons(first: TriedGesture, rest: list[TriedGesture]) -> Iterator[HintReason]:
    """Yield every reason that is true, the most helpful first."""
    if not any(first.after[0]):
        yield HintReason(Why.WINS)
    yield from _next_uses(first, rest)
    rivals = _rivals(first, rest)
    for rival in rivals:
        yield from _reasons_to_wait(first, rest, rival)
    yield from _goals(first, rest)
    for rival in rivals:
        yield from _better_landings(first, rival)
    for rival in rivals:
        yield from _ranks_kept(first, rest, rival)
    if {source for source, _ in legal_moves(first.before)} == {first.move.source}:
        yield HintReason(Why.ONLY_CARD)
    yield from _effects(first)


def _next_uses(first: TriedGesture, rest: list[TriedGesture]) -> Iterator[HintReason]:
    """Say what the plan goes on to do with the two top cards that the gesture leaves."""
    source, target = first.move
    if first.uncovered and (use := _next_use(source, rest)):
        if use.move.goes_home:
            yield HintReason(Why.FREES, first.uncovered)
        elif use.move.target == source:
            yield HintReason(Why.UNCOVERS_LANDING, first.uncovered, use.card)
    use = None if first.move.goes_home else _next_use(target, rest)
    if use and use.move.target == target and not any(map(use.card.neighbours, _tops(first.before))):
        yield HintReason(Why.MAKES_LANDING, use.card)


def _next_use(pile: int, rest: list[TriedGesture]) -> TriedGesture | None:
    """Find the first gesture that takes a pile's top card or covers it."""
    return next((later for later in rest if pile in later.move), None)


def _goals(first: TriedGesture, rest: list[TriedGesture]) -> Iterator[HintReason]:
    """Name each later turn or play home that the plan could not make without its first gesture.

    A goal that could be reached at once, by another way, is left out.
    """
    at_once, packed = _all_gestures(first.before), first.before
    for later in rest:
        again = try_gesture(packed, *later.gesture) if _can_repeat(later, packed) else None
        if again:
            packed = again.after
        elif later.turns_card:
            if not any(now.turns_card and now.move.source == later.move.source for now in at_once):
                yield HintReason(Why.TOWARDS_TURN, pile=later.move.source)
        elif later.move.goes_home and not any(
            now.move.goes_home and now.card == later.card for now in at_once
        ):
            yield HintReason(Why.TOWARDS_HOME, later.card)


def _can_repeat(made: TriedGesture, packed: Packed) -> bool:
    return packed[0][made.move.source].endswith(made.cards[::-1]) and made.move in legal_moves(packed)


def _all_gestures(packed: Packed) -> list[TriedGesture]:
    return [
        try_gesture(packed, Move(source, target), count)
        for source, target, count in sorted(legal_pours(packed))
    ]


def _rivals(first: TriedGesture, rest: list[TriedGesture]) -> list[TriedGesture]:
    """A newcomer sends a card home, or else turns one; or takes the hinted cards to another pile.

    What the plan goes on to play itself is no rival.
    """
    choices = _all_gestures(first.before)
    natural = [each for each in choices if each.move.goes_home] or [
        each for each in choices if each.turns_card
    ]
    elsewhere = [
        each for each in choices if each.move.source == first.move.source and each.size == first.size
    ]
    planned = {later.move for later in (first, *rest)}
    return [each for each in chain(natural, elsewhere) if each.move not in planned]


def _reasons_to_wait(
    first: TriedGesture, rest: list[TriedGesture], rival: TriedGesture
) -> Iterator[HintReason]:
    """Say why a card that could go home stays on the table."""
    source = rival.move.source
    if not rival.move.goes_home or any(later.move.source == source for later in (first, *rest)):
        return
    if rival.empties_pile:
        tethers = tethers_showing(first.before)
        yield HintReason(Why.KEEPS_TETHER if tethers == [source] else Why.SPARES_PILE, rival=rival.gesture)
    if use := _next_use(source, [first, *rest]):
        yield HintReason(Why.KEEPS_LANDING, use.card, rival=rival.gesture)


def _better_landings(first: TriedGesture, rival: TriedGesture) -> Iterator[HintReason]:
    """Say why the same cards should not go to another pile."""
    if rival.move.source == first.move.source and rival.covered:
        home = [each.move.source for each in _all_gestures(first.after) if each.move.goes_home]
        if rival.move.target in home and not first.move.goes_home:
            yield HintReason(Why.KEEPS_WANTED, rival.covered, rival=rival.gesture)
        if first.in_suit and not rival.in_suit:
            yield HintReason(Why.STAYS_IN_SUIT, rival=rival.gesture)


def _ranks_kept(first: TriedGesture, rest: list[TriedGesture], rival: TriedGesture) -> Iterator[HintReason]:
    """Name a rank that the plan keeps on top and the rival gives up, if the rival leaves fewer ranks."""
    tops, end = _tops(first.before), [first, *rest][-1].after
    ours, theirs = _ranks(first.after), _ranks(rival.after)
    for card in tops if len(ours) > len(theirs) else ():
        alone = [each.rank for each in tops].count(card.rank) == 1
        if alone and card.rank in (ours & _ranks(end)) - theirs:
            yield HintReason(Why.KEEPS_RANK, card, rival=rival.gesture)


def _effects(first: TriedGesture) -> Iterator[HintReason]:
    others = {card.rank for pile in PILES if pile not in first.move and (card := top(first.before, pile))}
    if first.turns_card:
        if first.in_suit:
            yield HintReason(Why.TURNS_IN_SUIT)
        if first.covered and first.covered.rank in others:
            yield HintReason(Why.TURNS_ON_SPARE, first.covered)
        yield HintReason(Why.TURNS)
    if first.move.goes_home and first.size > 1:
        yield HintReason(Why.SWEEPS_HOME)
    if first.uncovered and first.uncovered.rank not in _ranks(first.before):
        yield HintReason(Why.SHOWS_NEW_RANK, first.uncovered)
    if first.move.goes_home:
        yield (
            HintReason(Why.SENDS_SPARE_HOME, first.card)
            if first.card.rank in others
            else HintReason(Why.GOES_HOME)
        )
    if first.in_suit:
        yield HintReason(Why.BUILDS_IN_SUIT)
    yield HintReason(Why.UNCOVERS, first.uncovered) if first.uncovered else HintReason(Why.CLEARS)


def _tops(packed: Packed) -> list[Card]:
    return [card for pile in PILES if (card := top(packed, pile))]


def _ranks(packed: Packed) -> set[int]:
    return {card.rank for card in _tops(packed)}

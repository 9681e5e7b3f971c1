"""Finds the most telling true thing to say about the first gesture of a line of play."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from game.analysis.coach.hints import Hint, Reason, Why
from game.analysis.coach.steps import Step, step, steps, top
from game.analysis.coach.view import View
from game.analysis.packed import ENDS_FOUNDATION, Packed, legal_moves, legal_pours
from game.rules import PILES, Card, Move

__all__ = ["Hint", "explain"]

PLAN_LENGTH = 4  # Gestures after the first. A reason speaks of nothing further off.


def explain(view: View, line: Iterable[Move]) -> Hint:
    """The first gesture of a legal line, why to make it, and what comes next."""
    first, *rest = islice(steps(view.packed(), line), 1 + PLAN_LENGTH)
    return Hint(first.move, first.size, next(_reasons(first, rest)), tuple(later.gesture for later in rest))


def _reasons(first: Step, rest: list[Step]) -> Iterator[Reason]:
    """The best comes first."""
    if not any(first.after[0]):
        yield Reason(Why.WINS)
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
        yield Reason(Why.ONLY_CARD)
    yield from _effects(first)


def _next_uses(first: Step, rest: list[Step]) -> Iterator[Reason]:
    """What the plan does with the two top cards that the gesture leaves."""
    source, target = first.move
    if first.uncovered and (use := _next_use(source, rest)):
        if use.move.goes_home:
            yield Reason(Why.FREES, first.uncovered)
        elif use.move.target == source:
            yield Reason(Why.UNCOVERS_LANDING, first.uncovered, use.card)
    use = None if first.move.goes_home else _next_use(target, rest)
    if use and use.move.target == target and not any(map(use.card.neighbours, _tops(first.before))):
        yield Reason(Why.MAKES_LANDING, use.card)


def _next_use(pile: int, rest: list[Step]) -> Step | None:
    """The first step that takes a pile's top card or covers it."""
    return next((later for later in rest if pile in later.move), None)


def _goals(first: Step, rest: list[Step]) -> Iterator[Reason]:
    """Play the plan without its first gesture. A goal needs that gesture if it then fails.

    One that could be reached at once, by another way, does not.
    """
    at_once, packed = _all_steps(first.before), first.before
    for later in rest:
        again = step(packed, *later.gesture) if _can_repeat(later, packed) else None
        if again:
            packed = again.after
        elif later.turns_card:
            if not any(now.turns_card and now.move.source == later.move.source for now in at_once):
                yield Reason(Why.TOWARDS_TURN, pile=later.move.source)
        elif later.move.goes_home and not any(
            now.move.goes_home and now.card == later.card for now in at_once
        ):
            yield Reason(Why.TOWARDS_HOME, later.card)


def _can_repeat(made: Step, packed: Packed) -> bool:
    return packed[0][made.move.source].endswith(made.cards[::-1]) and made.move in legal_moves(packed)


def _all_steps(packed: Packed) -> list[Step]:
    return [
        step(packed, Move(source, target), count) for source, target, count in sorted(legal_pours(packed))
    ]


def _rivals(first: Step, rest: list[Step]) -> list[Step]:
    """A newcomer sends a card home, or else turns one; or takes the hinted cards to another pile.

    What the plan goes on to play itself is no rival.
    """
    choices = _all_steps(first.before)
    natural = [each for each in choices if each.move.goes_home] or [
        each for each in choices if each.turns_card
    ]
    elsewhere = [
        each for each in choices if each.move.source == first.move.source and each.size == first.size
    ]
    planned = {later.move for later in (first, *rest)}
    return [each for each in chain(natural, elsewhere) if each.move not in planned]


def _reasons_to_wait(first: Step, rest: list[Step], rival: Step) -> Iterator[Reason]:
    """Why a card that could go home stays on the table."""
    source = rival.move.source
    if not rival.move.goes_home or any(later.move.source == source for later in (first, *rest)):
        return
    if rival.empties_pile:
        tethers = [pile for pile, cards in enumerate(first.before[0]) if cards and ENDS_FOUNDATION[cards[0]]]
        yield Reason(Why.KEEPS_TETHER if tethers == [source] else Why.SPARES_PILE, rival=rival.gesture)
    if use := _next_use(source, [first, *rest]):
        yield Reason(Why.KEEPS_LANDING, use.card, rival=rival.gesture)


def _better_landings(first: Step, rival: Step) -> Iterator[Reason]:
    """Why the same cards should not go to another pile."""
    if rival.move.source == first.move.source and rival.covered:
        home = [each.move.source for each in _all_steps(first.after) if each.move.goes_home]
        if rival.move.target in home and not first.move.goes_home:
            yield Reason(Why.KEEPS_WANTED, rival.covered, rival=rival.gesture)
        if first.in_suit and not rival.in_suit:
            yield Reason(Why.STAYS_IN_SUIT, rival=rival.gesture)


def _ranks_kept(first: Step, rest: list[Step], rival: Step) -> Iterator[Reason]:
    """A rank that the rival gives up and the plan keeps to its end, if the rival leaves fewer in all."""
    tops, end = _tops(first.before), [first, *rest][-1].after
    ours, theirs = _ranks(first.after), _ranks(rival.after)
    for card in tops if len(ours) > len(theirs) else ():
        alone = [each.rank for each in tops].count(card.rank) == 1
        if alone and card.rank in (ours & _ranks(end)) - theirs:
            yield Reason(Why.KEEPS_RANK, card, rival=rival.gesture)


def _effects(first: Step) -> Iterator[Reason]:
    others = {card.rank for pile in PILES if pile not in first.move and (card := top(first.before, pile))}
    if first.turns_card:
        if first.in_suit:
            yield Reason(Why.TURNS_IN_SUIT)
        if first.covered and first.covered.rank in others:
            yield Reason(Why.TURNS_ON_SPARE, first.covered)
        yield Reason(Why.TURNS)
    if first.move.goes_home and first.size > 1:
        yield Reason(Why.SWEEPS_HOME)
    if first.uncovered and first.uncovered.rank not in _ranks(first.before):
        yield Reason(Why.SHOWS_NEW_RANK, first.uncovered)
    if first.move.goes_home:
        yield Reason(Why.SENDS_SPARE_HOME, first.card) if first.card.rank in others else Reason(Why.GOES_HOME)
    if first.in_suit:
        yield Reason(Why.BUILDS_IN_SUIT)
    yield Reason(Why.UNCOVERS, first.uncovered) if first.uncovered else Reason(Why.CLEARS)


def _tops(packed: Packed) -> list[Card]:
    return [card for pile in PILES if (card := top(packed, pile))]


def _ranks(packed: Packed) -> set[int]:
    return {card.rank for card in _tops(packed)}

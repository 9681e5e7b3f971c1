"""Puts a short, true reason on the first gesture of a line of play."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.analysis.coach.view import View
from game.analysis.packed import UNKNOWN, Packed, Pour, play, single_moves
from game.play.gestures import can_pour
from game.rules import ACES, DECK, PILES, SUIT_SIGNS, Card, Move, Position


class Hint(NamedTuple):
    move: Move
    count: int  # type: ignore[assignment]  # More than one is a pour.
    reason: str


class _Effect(NamedTuple):
    """What one move of a line does."""

    move: Move
    card: Card
    uncovered: Card | None  # None when the pile is left empty or a card turns.
    turns_card: bool


def explain(view: View, line: Sequence[Move]) -> Hint:
    """The first move of a legal line, or as much of it as makes one pour, and what it is for."""
    move, repeats = next(groupby(line))
    showing = Position(view.face_up, (0,) * len(PILES), view.foundations)
    count = next(count for count in range(len(list(repeats)), 0, -1) if can_pour(showing, move, count))
    return Hint(move, count, _reason(view, line, count))


def explain_pours(view: View, pours: Sequence[Pour]) -> Hint:
    """The first of some pours, as it stands, and what it is for."""
    source, target, count = pours[0]
    return Hint(Move(source, target), count, _reason(view, single_moves(pours), count))


def _reason(view: View, line: Sequence[Move], count: int) -> str:
    effects = list(_effects(view.packed(), line))
    last, rest = effects[count - 1], effects[count:]
    if last.move.goes_home and sum(map(len, view.face_up)) + sum(view.face_down) == count:
        return "wins the game"
    if last.turns_card:
        return f"turns a card in pile {last.move.source + 1}"
    if last.uncovered and (use := _next_use(last.move.source, rest)):
        if use.move.target == last.move.source:
            return f"uncovers the {last.uncovered} to take the {use.card}"
        if use.move.goes_home:
            return f"frees the {last.uncovered} for its foundation"
    if last.move.goes_home:
        row = "ace" if last.move.target == ACES else "king"
        return f"builds the {SUIT_SIGNS[last.card.suit]} {row} foundation"
    if (use := _next_use(last.move.target, rest)) and use.move.target == last.move.target:
        return f"gives the {use.card} a place to land"
    for effect in rest:
        if effect.move.goes_home:
            return f"works towards sending the {effect.card} home"
        if effect.turns_card:
            return f"works towards turning a card in pile {effect.move.source + 1}"
    return f"uncovers the {last.uncovered}" if last.uncovered else f"clears pile {last.move.source + 1}"


def _effects(packed: Packed, line: Sequence[Move]) -> Iterator[_Effect]:
    """Follow a line until a card turns: to speak of what comes after might give that card away."""
    for move in line:
        *under, card = packed[0][move.source]
        turns_card = under[-1:] == [UNKNOWN]
        yield _Effect(move, DECK[card], DECK[under[-1]] if under and not turns_card else None, turns_card)
        if turns_card:
            return
        packed = play(packed, *move)


def _next_use(pile: int, effects: Sequence[_Effect]) -> _Effect | None:
    """The first move that takes a pile's top card or covers it."""
    return next((effect for effect in effects if pile in effect.move), None)

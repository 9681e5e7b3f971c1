"""How games, cards and times are put into words on screen."""

from datetime import date

from game.play.deals import Grade
from game.play.modes import Mode
from game.play.session import Snapshot
from game.play.slots import landing_slot, row_and_suit, top_of
from game.rules import ACES, PILES, Card, Outcome, Position
from game.storage.store import GameSummary

_SUITS = ("clubs", "spades", "hearts", "diamonds")
_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def short_date(day: date) -> str:
    return f"{day.day} {day:%b}"


def deal_name(number: int | None, day: date | None = None, brief: bool = False) -> str:
    if day:
        return f"Daily, {short_date(day)}"
    digits = str(number)
    return f"Deal {f'…{digits[-7:]}' if brief and len(digits) > 9 else digits}" if number else "Own layout"


def result(game: GameSummary) -> str:
    """A star marks an assisted game."""
    if game.outcome is Outcome.WON:
        return f"Won in {clock(game.seconds)}" + "*" * game.assisted
    return (
        f"{'Lost' if game.outcome is Outcome.LOST else 'Unfinished'}, {game.cards_home} home"
        + "*" * game.assisted
    )


def kind_of_game(mode: Mode, grade: Grade | None, open_cards: bool) -> str:
    kind = grade.title() if grade and mode is Mode.CLASSIC else mode.title()
    return f"{kind}, open" if open_cards else kind


def card_name(card: Card) -> str:
    return f"{_RANKS.get(card.rank, card.rank)} of {_SUITS[card.suit]}"


def place_name(slot: int) -> str:
    if slot in PILES:
        return f"pile {slot + 1}"
    return f"the {'ace' if row_and_suit(slot)[0] == ACES else 'king'} foundation"


def describe_slot(position: Position, slot: int) -> str:
    place = sentence(place_name(slot))
    if slot in PILES and not position.piles[slot]:
        return f"{place}: closed"
    details = [card_name(top_of(position, slot))]
    if slot in PILES and position.face_down[slot]:
        details.append(f"{position.face_down[slot]} face down")
    return f"{place}: {', '.join(details)}"


def describe_move(after: Snapshot) -> str:
    """The move that led to a snapshot."""
    if not (after.parent and after.move):
        return "The cards are dealt"
    before, source = after.parent.position, after.move.source
    words = f"{top_of(before, source)} to {place_name(landing_slot(before, after.move))}"
    turned = before.face_down != after.position.face_down
    return f"{words}, {top_of(after.position, source)} turned up" if turned else words

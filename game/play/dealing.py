"""Choosing the deal for a new game."""

from collections.abc import Callable
from random import randrange

from game.play.catalogue import disguised_deal, fresh_deal, unplayed_deal
from game.play.deals import FIRST_TWISTER_DEAL, Grade
from game.play.ladder import SHORT_RUNGS, Rung
from game.play.modes import Mode
from game.play.session import Session
from game.settings import Settings

Played = Callable[[int, int], bool]  # Whether the deal of a number and a depth has been on the table.

_SHUFFLES = range(FIRST_TWISTER_DEAL, 10**7)  # Short enough to read out to a friend.


def new_session(mode: Mode, settings: Settings, played: Played) -> Session:
    """Deal an unplayed game. The player chooses Classic's rung, and a Daily is followed by Classic."""
    if mode in (Mode.CLASSIC, Mode.DAILY):
        return fresh_session(Rung(settings.grade), played, settings.open_cards)
    return fresh_session(Rung(mode.terms.grade), played, mode=mode.at_speed(settings.clock_speed))


def next_session(last: Session, settings: Settings, played: Played) -> Session:
    """A short game is followed by another of the same depth, whichever rung the player has chosen."""
    mode, rung, open_cards = last.category
    if mode is Mode.CLASSIC and rung in SHORT_RUNGS:
        return fresh_session(rung, played, open_cards)
    return new_session(mode, settings, played)


def fresh_session(rung: Rung, played: Played, open_cards: bool = False, mode: Mode = Mode.CLASSIC) -> Session:
    """Once a short rung's deals are used up, they come round again in disguise."""

    def seen(number: int) -> bool:
        return played(number, rung.depth)

    if rung is Rung.SHUFFLE:
        while seen(number := randrange(_SHUFFLES.start, _SHUFFLES.stop)):
            pass
    elif rung not in SHORT_RUNGS:
        number = fresh_deal(Grade(rung), seen)
    elif not (number := unplayed_deal(rung, seen) or 0):
        return Session(disguised_deal(rung)._replace(open_cards=open_cards), mode)
    return Session.numbered(number, open_cards, mode, rung.depth)

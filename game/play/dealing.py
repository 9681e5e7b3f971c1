"""Choosing the deal for a new game."""

from collections.abc import Callable
from random import randrange

from game.play.catalogue import fresh_deal
from game.play.deals import FIRST_TWISTER_DEAL, Grade
from game.play.modes import Mode
from game.play.session import Session
from game.settings import SHUFFLE, Settings

_SHUFFLES = range(FIRST_TWISTER_DEAL, 10**7)  # Short enough to read out to a friend.


def new_session(mode: Mode, settings: Settings, played: Callable[[int], bool]) -> Session:
    """A deal not played before, of the mode's own grade or else of the kind that the player chose."""
    if grade := mode.terms.grade:
        return Session.numbered(fresh_deal(grade, played), mode=mode)
    if settings.grade != SHUFFLE:
        return Session.numbered(fresh_deal(Grade(settings.grade), played), settings.open_cards)
    while played(number := randrange(_SHUFFLES.start, _SHUFFLES.stop)):
        pass
    return Session.numbered(number, settings.open_cards)

"""Choosing the deal for a new game."""

from datetime import date
from random import randrange

from game.play.catalogue import fresh_deal, grade_of
from game.play.deals import FIRST_TWISTER_DEAL, Grade, numbered_deal
from game.play.modes import Mode
from game.play.session import Session
from game.settings import SHUFFLE
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToTable, Transition, go

_SHUFFLES = range(FIRST_TWISTER_DEAL, 10**7)  # Short enough to read out to a friend.


def new_game(context: Context, mode: Mode = Mode.CLASSIC) -> Transition:
    """A deal not played before: a Breeze for Time Attack, otherwise of the grade the player chose."""
    settings, played = context.settings, context.store.has_played
    if mode.terms.countdown:
        number = fresh_deal(Grade.BREEZE, played)
        return go(ToTable(Session(numbered_deal(number), mode, grade_of(number))))
    if settings.grade != SHUFFLE:
        return numbered_game(context, fresh_deal(Grade(settings.grade), played))
    while played(number := randrange(_SHUFFLES.start, _SHUFFLES.stop)):
        pass
    return go(ToTable(Session(numbered_deal(number, settings.open_cards))))


def numbered_game(context: Context, number: int) -> Transition:
    return go(ToTable(Session(numbered_deal(number, context.settings.open_cards), grade=grade_of(number))))


def daily_game(context: Context, day: date) -> Transition:
    return go(ToTable(context.store.daily(day)))


def same_deal_again(session: Session) -> Transition:
    return go(ToTable(Session(session.deal, session.mode, session.grade, session.day)))

"""The ways to the table."""

from datetime import date

from game.play.dealing import new_session, next_session
from game.play.ladder import Rung
from game.play.modes import Mode
from game.play.session import Session
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToTable, Transition, go


def new_game(context: Context, mode: Mode = Mode.CLASSIC) -> Transition:
    return go(ToTable(new_session(mode, context.settings, context.store.has_played)))


def next_game(context: Context, last: Session) -> Transition:
    return go(ToTable(next_session(last, context.settings, context.store.has_played)))


def change_rung(context: Context, rung: Rung) -> Transition:
    """New Game deals it from now on."""
    context.remember(grade=rung.value)
    return new_game(context)


def daily_game(context: Context, day: date) -> Transition:
    return go(ToTable(context.store.daily(day)))


def same_deal_again(session: Session) -> Transition:
    return go(ToTable(session.again()))

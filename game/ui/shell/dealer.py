"""The ways to the table."""

from datetime import date

from game.play.dealing import new_session
from game.play.modes import Mode
from game.play.session import Session
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToTable, Transition, go


def new_game(context: Context, mode: Mode = Mode.CLASSIC) -> Transition:
    return go(ToTable(new_session(mode, context.settings, context.store.has_played)))


def daily_game(context: Context, day: date) -> Transition:
    return go(ToTable(context.store.daily(day)))


def same_deal_again(session: Session) -> Transition:
    return go(ToTable(session.again()))

"""The ways to the table."""

from datetime import date

from game.play.ascent import Climb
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


def new_climb(context: Context) -> Transition:
    return go(ToTable(Climb.begin(Mode.ASCENT.at_speed(context.settings.clock_speed))))


def ascent(context: Context) -> Transition:
    """Go on with the climb that is under way, or else begin one."""
    climb = context.store.climb_under_way()
    return go(ToTable(climb)) if climb else new_climb(context)


def daily_game(context: Context, day: date) -> Transition:
    return go(ToTable(context.store.daily(day)))


def same_deal_again(session: Session) -> Transition:
    return go(ToTable(session.again()))

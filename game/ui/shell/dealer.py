"""The ways to a table: new games, climbs, dailies and Flight School's exercises."""

from datetime import date
from functools import partial

from game.play.ascent import Climb
from game.play.catalogue import fresh_deal
from game.play.dealing import new_session, next_session
from game.play.deals import Grade
from game.play.habits import Habit
from game.play.ladder import Rung
from game.play.modes import Mode
from game.play.school import LESSONS, Exercise, Level, after, chapter_on, exercises_of
from game.play.session import Session
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, ToLevel, ToSchool, ToTable, ToTutorial, Transition, go, push


def new_game(context: Context, mode: Mode = Mode.CLASSIC) -> Transition:
    return go(ToTable(new_session(mode, context.settings, context.store.has_played)))


def next_game(context: Context, last: Session) -> Transition:
    return go(ToTable(next_session(last, context.settings, context.store.has_played)))


def change_rung(context: Context, rung: Rung) -> Transition:
    """Deal from a rung, which New Game then deals too."""
    context.remember(grade=rung.value)
    return new_game(context)


def new_climb(context: Context) -> Transition:
    return go(ToTable(Climb.begin(Mode.ASCENT.at_speed(context.settings.clock_speed))))


def ascent(context: Context) -> Transition:
    """Go on with the climb that is under way, or else begin one."""
    climb = context.store.climb_under_way()
    return go(ToTable(climb)) if climb else new_climb(context)


def daily_game(context: Context, day: date, depth: int) -> Transition:
    return go(ToTable(context.store.daily(day, depth)))


def same_deal_again(session: Session) -> Transition:
    return go(ToTable(session.again()))


def start_exercise(exercise: Exercise) -> Transition:
    return go(ToLevel(exercise.key) if isinstance(exercise, Level) else ToTutorial(LESSONS.index(exercise)))


def start_chapter(habit: Habit) -> Transition:
    return start_exercise(exercises_of(chapter_on(habit))[0])


def full_game(context: Context) -> Transition:
    """Deal a Breeze, whatever New Game is set to."""
    return go(ToTable(Session.numbered(fresh_deal(Grade.BREEZE, context.store.has_played))))


def after_exercise(context: Context, done: Exercise) -> Transition:
    return start_exercise(following) if (following := after(done)) else full_game(context)


def to_school(left: Exercise) -> Transition:
    """Open Flight School at the exercise that was left, with the title screen behind it."""
    return go(Page.MENU)._replace(then=partial(push, ToSchool(left.key)))


def award(context: Context, exercise: Exercise, stars: int = 1) -> None:
    context.store.save_stars(exercise.key, stars)

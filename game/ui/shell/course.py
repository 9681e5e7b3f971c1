"""The ways through Flight School."""

from functools import partial

from game.play.catalogue import fresh_deal
from game.play.deals import Grade
from game.play.lessons import LESSONS
from game.play.levels import Level
from game.play.school import Exercise, after
from game.play.session import Session
from game.ui.shell.context import Context
from game.ui.shell.transitions import Page, ToLevel, ToTable, ToTutorial, Transition, go, push


def start(exercise: Exercise) -> Transition:
    return go(ToLevel(exercise.key) if isinstance(exercise, Level) else ToTutorial(LESSONS.index(exercise)))


def full_game(context: Context) -> Transition:
    """A Breeze deal, whatever New Game is set to."""
    return go(ToTable(Session.numbered(fresh_deal(Grade.BREEZE, context.store.has_played))))


def go_on(context: Context, done: Exercise) -> Transition:
    return start(following) if (following := after(done)) else full_game(context)


def to_school() -> Transition:
    """With the title screen behind it."""
    return go(Page.MENU)._replace(then=partial(push, Page.SCHOOL))


def award(context: Context, exercise: Exercise, stars: int = 1) -> None:
    context.store.save_stars(exercise.key, stars)

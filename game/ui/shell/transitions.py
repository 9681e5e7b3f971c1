"""How a scene asks for another without importing it. `app/routes.py` builds the scene."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.play.ascent import Climb, Game
from game.play.session import Session
from game.storage.store import GameSummary
from game.ui.input.actions import Device

if TYPE_CHECKING:
    from game.analysis.review.findings import Mistake, Review
    from game.analysis.solver.verdicts import Hindsight

Handler = Callable[[], "Transition | None"]


class Page(Enum):
    """The scenes that need to be told nothing."""

    MENU = auto()
    CHOOSE_DEAL = auto()
    DEAL_NUMBER = auto()
    DAILY = auto()
    HISTORY = auto()
    STATISTICS = auto()
    OPTIONS = auto()
    RULES = auto()
    DEMO = auto()


class ToTable(NamedTuple):
    game: Game


class ToPause(NamedTuple):
    session: Session
    climb: Climb | None = None  # The climb that this table belongs to, if any.


class ToHelp(NamedTuple):
    session: Session


class ToDay(NamedTuple):
    day: date


class ToResult(NamedTuple):
    game: Game


class ToWatch(NamedTuple):
    session: Session


class ToLost(NamedTuple):
    session: Session
    footer: Callable[[], Rect]  # Where the table's prompts are.


class ToWin(NamedTuple):
    session: Session
    foundations: Rect | None = None  # The celebration takes off from this place on screen.


class ToInitials(NamedTuple):
    game: Game


class ToTopTen(NamedTuple):
    latest: Game | None = None


class ToPastGame(NamedTuple):
    game: GameSummary


class ToSummary(NamedTuple):
    session: Session


class ToReview(NamedTuple):
    session: Session
    at_worst_mistake: bool = False  # It goes to the worst mistake as soon as that is known.
    review: "Review | None" = None  # Without one, the scene asks for it.
    hindsight: "Hindsight | None" = None


class ToTry(NamedTuple):
    session: Session
    mistake: "Mistake"


class ToBackups(NamedTuple):
    dropped: Path | None = None  # A backup to add to the saved games.


class ToControls(NamedTuple):
    device: Device


class ToSchool(NamedTuple):
    exercise: str = ""  # The key of the exercise to focus on. With none, it is the next one to play.


class ToTutorial(NamedTuple):
    lesson: int = 0


class ToLevel(NamedTuple):
    key: str


class Reply(NamedTuple):
    key: str
    words: str
    then: Handler | None = None


class ToQuestion(NamedTuple):
    title: str
    words: str
    replies: tuple[Reply, ...]


Destination = (
    Page
    | ToTable
    | ToPause
    | ToHelp
    | ToDay
    | ToResult
    | ToWatch
    | ToLost
    | ToWin
    | ToInitials
    | ToTopTen
    | ToPastGame
    | ToSummary
    | ToReview
    | ToTry
    | ToBackups
    | ToControls
    | ToSchool
    | ToTutorial
    | ToLevel
    | ToQuestion
)


class Closing(Enum):
    NOTHING = auto()
    THE_TOP = auto()
    EVERYTHING = auto()


class Transition(NamedTuple):
    closes: Closing
    opens: Destination | None = None
    then: Handler | None = None


QUIT = Transition(Closing.EVERYTHING)


def go(destination: Destination) -> Transition:
    """Close every open scene and open this one."""
    return Transition(Closing.EVERYTHING, destination)


def push(destination: Destination) -> Transition:
    """Open a scene that comes back to this one."""
    return Transition(Closing.NOTHING, destination)


def swap(destination: Destination) -> Transition:
    """Open a scene in place of this one."""
    return Transition(Closing.THE_TOP, destination)


def back(then: Handler | None = None) -> Transition:
    """Close this scene, and call `then` once the one beneath is in charge again."""
    return Transition(Closing.THE_TOP, then=then)


def ask(title: str, words: str, *replies: Reply) -> Transition:
    """Put a question, or with no replies a notice, over this scene. The first reply has the focus."""
    return push(ToQuestion(title, words, replies))

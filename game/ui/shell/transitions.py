"""How a scene asks for another without importing it. `app/routes.py` builds the scene."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from game.play.record import Record
from game.play.session import Session
from game.storage.store import GameSummary
from game.ui.input.actions import Device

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
    session: Session


class ToPause(NamedTuple):
    session: Session
    watch: Handler  # Hands the game to the coach.


class ToLost(NamedTuple):
    session: Session
    strip: Callable[[], Rect]  # Where the table's message line is.


class ToWin(NamedTuple):
    session: Session


class ToInitials(NamedTuple):
    session: Session


class ToTopTen(NamedTuple):
    latest: Session | None = None


class ToPastGame(NamedTuple):
    game: GameSummary


class ToReplay(NamedTuple):
    record: Record
    first_move: int = 0


class ToControls(NamedTuple):
    device: Device


class ToTutorial(NamedTuple):
    lesson: int = 0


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
    | ToLost
    | ToWin
    | ToInitials
    | ToTopTen
    | ToPastGame
    | ToReplay
    | ToControls
    | ToTutorial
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


def back(then: Handler | None = None) -> Transition:
    """Close this scene, and call `then` once the one beneath is in charge again."""
    return Transition(Closing.THE_TOP, then=then)


def ask(title: str, words: str, *replies: Reply) -> Transition:
    """Put a question, or with no replies a notice, over this scene. The first reply has the focus."""
    return push(ToQuestion(title, words, replies))

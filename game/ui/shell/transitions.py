"""How a scene asks for another without importing it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple


class Page(Enum):
    """Every scene, by its module in `game.ui.scenes`. The class there is named in the same words."""

    MENU = "menu"
    TABLE = "table"
    PAUSE = "pause"
    LOST = "lost"
    WIN = "win"
    QUESTION = "question"
    CHOOSE_DEAL = "choose_deal"
    DEAL_NUMBER = "deal_number"
    DAILY = "daily"
    HISTORY = "history"
    PAST_GAME = "past_game"
    REPLAY = "replay"
    STATISTICS = "statistics"
    TOP_TEN = "top_ten"
    INITIALS = "initials"
    OPTIONS = "options"
    CONTROLS = "controls"
    RULES = "rules"
    TUTORIAL = "tutorial"
    DEMO = "demo"


class Kind(Enum):
    GO = auto()
    PUSH = auto()
    BACK = auto()
    QUIT = auto()


class Transition(NamedTuple):
    kind: Kind
    page: Page = Page.MENU
    arguments: tuple[Any, ...] = ()
    then: "Callable[[], Transition | None] | None" = None


Handler = Callable[[], Transition | None]
QUIT = Transition(Kind.QUIT)


def go(page: Page, *arguments: Any) -> Transition:
    """Close every open scene and open this one."""
    return Transition(Kind.GO, page, arguments)


def push(page: Page, *arguments: Any) -> Transition:
    """Open a scene that comes back to this one."""
    return Transition(Kind.PUSH, page, arguments)


def back(then: Handler | None = None) -> Transition:
    """Close this scene, and call `then` once the one beneath is in charge again."""
    return Transition(Kind.BACK, then=then)


def ask(title: str, text: str, *answers: tuple[str, Handler | None]) -> Transition:
    """Put a question, or with no answers a notice, over this scene. The first answer has the focus."""
    return push(Page.QUESTION, title, text, answers or (("OK", None),))

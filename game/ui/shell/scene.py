"""What the loop expects of a scene."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Theme
from game.ui.input.actions import Input
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition

if TYPE_CHECKING:
    from game.analysis.process.client import Request
    from game.analysis.process.questions import Answer, Question

Taker = Callable[["Answer"], Transition | None]


class Role(Enum):
    BUTTON = auto()
    CHOICE = auto()
    TAB = auto()
    PILE = auto()
    HEADING = auto()
    TEXT = auto()


class Focus(NamedTuple):
    """What has the focus, in words that could be spoken."""

    role: Role
    name: str
    value: str = ""


class Scene:
    overlay = False  # The scene beneath stays in view, and its animations run on.
    fades_in = True  # A table does not: it takes input from its first frame.
    takes_text = False
    music = "table"  # The scene at the bottom of the stack chooses it.

    def __init__(self, context: Context) -> None:
        self.context = context
        self.theme: Theme = context.theme
        self.age = 0.0
        self.on_top = True
        self.stale = True
        self._requests: dict[Request, Taker] = {}

    def analyse(self, question: "Question", take: Taker) -> "Request":
        """Ask the analysis process. `take` is given the answer, at a step when this scene is on top."""
        request = self.context.analysis.ask(question)
        self._requests[request] = take
        return request

    def take_answers(self) -> Transition | None:
        for request, take in list(self._requests.items()):
            answer = request.poll()
            if not request.waiting:
                del self._requests[request]
            if answer is not None:
                self.invalidate()
                return take(answer)
        return None

    def close(self) -> None:
        """The scene has left the stack for good, so its questions are cancelled."""
        for request in self._requests:
            request.cancel()

    def invalidate(self) -> None:
        """Something in view may have changed. Without this, a scene that is not animating is not drawn."""
        self.stale = True

    def arrange(self) -> None:
        """Lay out for `self.theme`. It is called first, and whenever the window or an option changes."""

    def enter(self) -> Transition | None:
        """It is now the top scene, for the first time or again."""
        return None

    def leave(self) -> None:
        """It is about to be covered or closed."""

    def handle(self, event: Input) -> Transition | None:
        return None

    def focused(self) -> Focus | None:
        return None

    def place_in_game(self) -> tuple[str, ...]:
        """A scene that steps through a game says where it is. All but the last are spoken at each step."""
        return ()

    def interrupt(self, unplugged: bool) -> Transition | None:
        """The window lost the focus, or the pad in use was unplugged."""
        return None

    def update(self, seconds: float) -> Transition | None:
        """Let one fixed step of time pass. Only the top scene's transition is followed."""
        return None

    def lose_time(self, seconds: float) -> None:
        """The loop stalled, and this much real time passed that no step will cover."""

    @property
    def animating(self) -> bool:
        """While this is true every frame is drawn."""
        return False

    def draw(self, canvas: Canvas, blend: float) -> None:
        """`blend` says how far the frame lies from the previous step to the latest, from 0 to 1."""
        raise NotImplementedError

"""What the window can ask the analysis process, and what comes back. Importing this loads no search."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.analysis.coach.hints import Hint
from game.analysis.review.findings import Finding, Mistake, TryResult
from game.analysis.solver.verdicts import Hindsight, Solution
from game.play.daily import Par
from game.play.deals import Record
from game.rules import Move, Position


class AskHint(NamedTuple):
    """Answered by `Advice`."""

    position: Position


class AskWinnable(NamedTuple):
    """Answered by `Solution`."""

    position: Position


class AskFinish(NamedTuple):
    """Answered by `Solution`: a win that needs only a few pours, if one is found."""

    position: Position


class AskHindsight(NamedTuple):
    """Answered by `Hindsight`."""

    record: Record


class AskReview(NamedTuple):
    """Answered by a stream of findings, of which the `Summary` is the last."""

    record: Record


class AskTry(NamedTuple):
    """Answered by `TryResult`."""

    record: Record
    mistake: Mistake
    tried: tuple[Move, ...]


class AskPar(NamedTuple):
    """Answered by `Par`."""

    position: Position


class Advice(NamedTuple):
    hint: Hint | None  # None when the coach has nothing left to try.


class Trouble(StrEnum):
    CANNOT_START = auto()
    DIED = auto()
    STUCK = auto()


class Failed(NamedTuple):
    """Any question's last answer when no process could give one."""

    reason: Trouble
    detail: str | int | None = (
        None  # The system's own message if it cannot start; the exit status if it died.
    )


Question = AskHint | AskWinnable | AskFinish | AskHindsight | AskReview | AskTry | AskPar
Answer = Advice | Solution | Hindsight | Finding | TryResult | Par | Failed


class Order(NamedTuple):
    ticket: int
    question: Question | None  # None only cancels.
    heard: int = 0  # How many partial answers came before a newer question put this one off.


class Reply(NamedTuple):
    ticket: int
    answer: Answer
    is_last: bool = True


class Pulse(NamedTuple):
    """A sign of life from a search."""

    ticket: int
    cpu_seconds: float  # Spent since the question came, or since its latest partial answer.

"""What the window can ask the analysis process, and what comes back. Importing this loads no search."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.analysis.coach.hints import Hint
from game.analysis.review.findings import Mistake, Review, TryResult
from game.analysis.solver.verdicts import Hindsight, Solution
from game.play.daily import Par
from game.play.deals import Record
from game.rules import Move, Position


class AskHint(NamedTuple):
    """It is answered by `Advice`."""

    position: Position


class AskWinnable(NamedTuple):
    """It is answered by `Solution`."""

    position: Position


class AskFinish(NamedTuple):
    """It is answered by `Solution`: a win that needs only a few pours, if one is found."""

    position: Position


class AskHindsight(NamedTuple):
    """It is answered by `Hindsight`."""

    record: Record


class AskReview(NamedTuple):
    """It is answered by `Review`."""

    record: Record


class AskTry(NamedTuple):
    """It is answered by `TryResult`."""

    record: Record
    mistake: Mistake
    tried: tuple[Move, ...]


class AskPar(NamedTuple):
    """It is answered by `Par`."""

    position: Position


class Advice(NamedTuple):
    hint: Hint | None  # None when the coach has nothing left to try.


class Trouble(StrEnum):
    CANNOT_START = auto()
    DIED = auto()
    STUCK = auto()


class Failed(NamedTuple):
    """This is the answer to any question that no process could answer."""

    reason: Trouble
    detail: str | int | None = None  # It is the system's message, or the process's exit status.


Question = AskHint | AskWinnable | AskFinish | AskHindsight | AskReview | AskTry | AskPar
Answer = Advice | Solution | Hindsight | Review | TryResult | Par | Failed


class Order(NamedTuple):
    ticket: int
    question: Question | None  # None only cancels.


class Delivery(NamedTuple):
    ticket: int
    answer: Answer


class Pulse(NamedTuple):
    """A sign of life from a search."""

    ticket: int
    cpu_seconds: float  # Spent since the question came.

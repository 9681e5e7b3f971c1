"""What the window can ask the analysis process, and what comes back. Importing this loads no search."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.analysis.coach.reasons import Hint
from game.analysis.solver.verdicts import Hindsight, Solution
from game.play.record import Record
from game.rules import Position


class AskHint(NamedTuple):
    """Answered by `Advice`."""

    position: Position


class AskWinnable(NamedTuple):
    """Answered by `Solution`."""

    position: Position


class AskHindsight(NamedTuple):
    """Answered by `Hindsight`."""

    record: Record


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


Question = AskHint | AskWinnable | AskHindsight
Answer = Advice | Solution | Hindsight | Failed

"""What the window can ask the analysis process, and what comes back. Importing this loads no search."""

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


class Failed(NamedTuple):
    """Any question's answer when the process cannot start, or keeps dying."""

    reason: str


Question = AskHint | AskWinnable | AskHindsight
Answer = Advice | Solution | Hindsight | Failed

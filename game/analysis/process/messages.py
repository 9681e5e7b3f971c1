"""What travels between the window and the analysis process. A ticket tells the current from the stale."""

from typing import NamedTuple

from game.analysis.process.questions import Answer, Question


class Order(NamedTuple):
    ticket: int
    question: Question | None  # None only cancels.


class Reply(NamedTuple):
    ticket: int
    answer: Answer
    is_last: bool = True


class Pulse(NamedTuple):
    """A sign of life from a search."""

    ticket: int
    cpu_seconds: float  # Spent since the question came, or since its latest partial answer.

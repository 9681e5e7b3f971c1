"""Answers the window's questions, within budgets that suit someone who is waiting."""

from collections.abc import Generator

from game.analysis.coach import coach
from game.analysis.coach.view import view_of
from game.analysis.process.questions import Advice, Answer, AskHindsight, AskHint, AskWinnable, Question
from game.analysis.solver.hindsight import hindsight
from game.analysis.solver.solver import WINDOW_BUDGET, solve


def answer(question: Question) -> Answer | Generator[Answer, None, Answer]:
    """A slow question may be answered by a generator, which yields partial answers and returns the last."""
    match question:
        case AskHint(position):
            return Advice(coach.hint(view_of(position)))
        case AskWinnable(position):
            return solve(position, WINDOW_BUDGET)
        case AskHindsight(record):
            return hindsight(record)

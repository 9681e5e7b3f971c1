"""Answers the window's questions, within budgets that suit someone who is waiting."""

from game.analysis.coach import coach
from game.analysis.coach.view import view_of
from game.analysis.process.questions import Advice, Answer, AskHindsight, AskHint, AskWinnable, Question
from game.analysis.solver.hindsight import hindsight
from game.analysis.solver.solver import WINDOW_BUDGET, solve


def answer(question: Question) -> Answer:
    match question:
        case AskHint(position):
            return Advice(coach.hint(view_of(position)))
        case AskWinnable(position):
            return solve(position, WINDOW_BUDGET)
        case AskHindsight(record):
            return hindsight(record)

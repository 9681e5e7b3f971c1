"""Answers the window's questions, within budgets that suit someone who is waiting."""

from game.analysis import coach
from game.analysis.hindsight import hindsight
from game.analysis.questions import Advice, Answer, AskHindsight, AskHint, AskWinnable, Question
from game.analysis.solver import WINDOW_BUDGET, solve
from game.analysis.view import view_of


def answer(question: Question) -> Answer:
    match question:
        case AskHint(position):
            return Advice(coach.hint(view_of(position)))
        case AskWinnable(position):
            return solve(position, WINDOW_BUDGET)
        case AskHindsight(record):
            return hindsight(record)

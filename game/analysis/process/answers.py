"""Answers the window's questions, within budgets that suit someone who is waiting."""

from collections.abc import Generator
from functools import reduce

from game.analysis.coach import coach
from game.analysis.coach.view import view_of
from game.analysis.process.questions import (
    Advice,
    Answer,
    AskFinish,
    AskHindsight,
    AskHint,
    AskPar,
    AskReview,
    AskTry,
    AskWinnable,
    Question,
)
from game.analysis.review.attempts import judge_attempt
from game.analysis.review.review import findings
from game.analysis.solver.finish import short_finish
from game.analysis.solver.hindsight import hindsight
from game.analysis.solver.solver import WINDOW_BUDGET, solve
from game.analysis.solver.verdicts import Solution, Verdict
from game.play.daily import Par
from game.rules import Position


def answer(question: Question) -> Answer | Generator[Answer, None, Answer]:
    """A slow question may be answered by a generator, which yields partial answers and returns the last."""
    match question:
        case AskHint(position):
            return Advice(coach.hint(view_of(position)))
        case AskWinnable(position):
            return solve(position, WINDOW_BUDGET)
        case AskFinish(position):
            moves = short_finish(position)
            return Solution(Verdict.WINNABLE if moves else Verdict.UNKNOWN, moves)
        case AskHindsight(record):
            return hindsight(record)
        case AskPar(position):
            line = coach.play_out(position)
            return Par(None if any(reduce(Position.play, line, position).piles) else len(line))
        case AskReview(record):
            return findings(record)
        case AskTry(record, mistake, tried):
            return judge_attempt(record, mistake, tried)

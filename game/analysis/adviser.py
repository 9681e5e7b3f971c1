"""Answers the window's questions, within budgets that suit someone who is waiting."""

from game.analysis import coach
from game.analysis.hindsight import hindsight
from game.analysis.questions import Advice, Answer, AskHindsight, AskHint, AskWinnable, Question
from game.analysis.reasons import Hint, explain
from game.analysis.solver import QUICK_BUDGET, WINDOW_BUDGET, solve
from game.analysis.view import view_of
from game.rules import Move, Position


class Adviser:
    def __init__(self) -> None:
        # The rest of the latest winning line, from each position on it. Hints keep to one line,
        # because a fresh search might undo the move that the last one began with.
        self._line: dict[Position, tuple[Move, ...]] = {}

    def answer(self, question: Question) -> Answer:
        match question:
            case AskHint(position, open_cards):
                return Advice(self._hint(position, open_cards))
            case AskWinnable(position):
                return solve(position, WINDOW_BUDGET)
            case AskHindsight(record):
                return hindsight(record)

    def _hint(self, position: Position, open_cards: bool) -> Hint | None:
        view = view_of(position)
        if open_cards and (line := self._winning_line(position)):
            return explain(view, line)
        return coach.hint(view)

    def _winning_line(self, position: Position) -> tuple[Move, ...]:
        if position in self._line:
            return self._line[position]
        moves, line = solve(position, QUICK_BUDGET).moves, {}
        for index, move in enumerate(moves):
            line[position] = moves[index:]
            position = position.play(move)
        self._line = line or self._line
        return moves

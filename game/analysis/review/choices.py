"""A step beside the best that could have been done, both before the luck of any turned card."""

from typing import NamedTuple

from game.analysis.coach.endgame import deduced
from game.analysis.coach.features import unseen_cards
from game.analysis.coach.value import shipped_evaluator
from game.analysis.coach.view import view_of
from game.analysis.review.chance import DIGITS, Prospect, prospect, shipped_model
from game.analysis.review.lines import MOVE
from game.analysis.review.steps import Step
from game.rules import Position


class Choice(NamedTuple):
    step: Step
    tether_gone: bool  # Before the step.
    best: Prospect
    made: Prospect

    @property
    def cost(self) -> float:
        return round(max(self.best.chance - self.made.chance, 0.0), DIGITS)

    @property
    def extra_moves(self) -> int:
        if self.best.value is None or self.made.value is None:
            return 0
        return max(self.best.value - self.made.value, 0) // MOVE


def is_tether_gone(start: Position, position: Position) -> bool:
    """A tether is face up when it leaves its pile, so the player knows this."""
    return len(position.tethers()) < len(start.tethers())


def weigh(step: Step, tether_gone: bool, best: Prospect, following: Prospect | None = None) -> Choice:
    """`following` is the prospect after the step. It is used only if no card of any doubt is turned."""
    gone = tether_gone or is_tether_gone(step.before, step.after)
    if step.turns_card and not deduced(view_of(step.before)):
        made = Prospect(shipped_model().before_turning(step.left, gone), value=_value(step))
    else:
        made = following or prospect(view_of(step.after), gone)
    return Choice(step, tether_gone, best, made)


def _value(step: Step) -> int:
    evaluator = shipped_evaluator()
    options = evaluator.options(step.brink, evaluator.background(unseen_cards(step.brink)))
    return next(value for value, pour, _ in options if pour == (*step.moves[-1], 1)) - MOVE

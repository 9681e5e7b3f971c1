"""What the review screen says about the position on show."""

from game.analysis.review.findings import Mistake, Summary
from game.analysis.solver.verdicts import Hindsight
from game.play.snapshot import Snapshot
from game.rules import Position
from game.words import review
from game.words.language import _
from game.words.table import describe_move


def on_mistake(position: Position, mistake: Mistake, serious: bool) -> str:
    words = (
        _("Mistake: {reason} ({cost}).\nBetter: {move}.")
        if serious
        else _("A small slip: {reason} ({cost}).\nBetter: {move}.")
    )
    return words.format(
        reason=review.describe_reason(mistake.reason),
        cost=review.describe_cost(mistake),
        move=review.describe_first_move(position, mistake.better),
    )


def on_luck(after: Snapshot, luck: float) -> str:
    if luck > 0:
        words = _("{move}.\nGood luck: that card added {luck:.0%} to your chance.")
    else:
        words = _("{move}.\nBad luck: that card took {luck:.0%} off your chance.")
    return words.format(move=describe_move(after), luck=abs(luck))


def on_hindsight(hindsight: Hindsight) -> str:
    if hindsight.depth is None:
        return _("Hindsight: this deal could never be won, so it does not count as a loss.")
    if hindsight.certain:
        return _("Hindsight: seeing every card, the solver wins from here and from no later.")
    return _("Hindsight: seeing every card, the solver could still win from here.")


def on_the_game(summary: Summary, hindsight: Hindsight | None) -> str:
    hopeless = hindsight and hindsight.depth is None and hindsight.certain
    first = on_hindsight(hindsight) if hindsight and hopeless else review.describe_luck(summary)
    return f"{first}\n{review.describe_habit(summary.habit)}"

"""Picks the steps worth pointing out, and says where each went wrong."""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile
from operator import eq

from game.analysis.coach.coach import Coach
from game.analysis.coach.endgame import deduced
from game.analysis.coach.view import view_of
from game.analysis.review.chance import HOPELESS, prospect
from game.analysis.review.choices import Choice
from game.analysis.review.findings import MISTAKE, SLIP, Mistake, Slips
from game.analysis.review.reasons import reason
from game.analysis.review.steps import Step, steps
from game.rules import Move, Position

DETOUR = 30  # This many extra moves make an inaccuracy too.
MOVE_COST = SLIP / DETOUR
_MOST_INACCURACIES = 8


def weight(mark: Mistake | Choice) -> float:
    return mark.cost + mark.extra_moves * MOVE_COST


def marks(choices: Sequence[Choice]) -> Slips:
    def marked(some: list[Choice]) -> tuple[Mistake, ...]:
        return tuple(mark for choice in some if not _was_hinted(choice, choices) and (mark := _mark(choice)))

    grave = [choice for choice in choices if choice.cost >= MISTAKE]
    light = [choice for choice in choices if choice.cost < MISTAKE and _is_inaccurate(choice)]
    return Slips(
        marked(sorted(grave, key=lambda choice: choice.cost, reverse=True)),
        marked(sorted(light, key=weight, reverse=True)[:_MOST_INACCURACIES]),
    )


def _is_inaccurate(choice: Choice) -> bool:
    no_better = choice.made.chance <= choice.best.chance and choice.best.chance > HOPELESS
    return choice.cost >= SLIP or (no_better and choice.extra_moves >= DETOUR)


def _mark(choice: Choice) -> Mistake | None:
    """It stands where the two lines part. There is none if the step only began the better line."""
    step, (shared, better) = choice.step, _latest_chance(choice)
    played = step.moves[shared:]
    same = sum(takewhile(bool, map(eq, played, better)))
    if same == min(len(played), len(better)):
        return None
    position = _position(step, shared + same)
    played, better = played[same:], _to_the_point(position, better[same:])
    why = reason(view_of(position).packed(), played, better)
    return Mistake(step.at + shared + same, played, better, choice.cost, why, choice.extra_moves)


def _latest_chance(choice: Choice) -> tuple[int, tuple[Move, ...]]:
    """How far into the step to start, and the way from there.

    That is at its last pour, unless the way from there is worse, or is mostly a way back to the start.
    """
    step, best = choice.step, choice.best
    pour = sum(1 for _ in takewhile(step.moves[-1].__eq__, reversed(step.moves)))
    if (made := len(step.moves) - pour) and best.value is not None:
        late = prospect(view_of(_position(step, made)), choice.tether_gone)
        as_good = late.moves and weight(choice._replace(best=late)) >= 0.8 * weight(choice)
        if as_good and 2 * len(late.moves) <= 2 * len(best.moves) + made:
            return made, late.moves
    return 0, best.moves


def _position(step: Step, made: int) -> Position:
    return reduce(Position.play, step.moves[:made], step.before)


def _to_the_point(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """Replays a line through the rules. Of a whole win, only the first step is shown."""
    first, *_ = steps(position, line)
    return first.moves if deduced(view_of(position)) else line


def _was_hinted(choice: Choice, choices: Sequence[Choice]) -> bool:
    """Whether it keeps to the coach's plan, made as the step began or when the last card was turned."""
    step = choice.step
    earlier = (other.step for other in reversed(choices) if other.step.at < step.at)
    since_turn = [step, *takewhile(lambda other: not other.turns_card, earlier)][::-1]
    for first in {0, len(since_turn) - 1}:
        moves = tuple(move for other in since_turn[first:] for move in other.moves)
        view = view_of(since_turn[first].before)
        if not deduced(view) and Coach().line(view)[: len(moves)] == moves:
            return True
    return False

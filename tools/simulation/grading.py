"""How hard a deal is, judged by who wins it: the coach, a weak player, or only the solver."""

from functools import reduce
from random import Random

from game.analysis.coach.coach import Coach, play_out
from game.analysis.coach.endgame import deduced
from game.analysis.coach.planner import Planner, PlanSettings
from game.analysis.coach.value import shipped_evaluator
from game.analysis.coach.view import view_of
from game.analysis.packed import legal_moves, legal_pours, pack, single_moves
from game.analysis.solver.solver import WINDOW_BUDGET, solve
from game.play.deals import Grade, numbered_deal
from game.rules import Position

WEAK_SETTINGS = PlanSettings(reach=13, move_price=70, home_bonus=200, turn_bonus=0)
WEAK_ENDGAME_BUDGET = 300
BLUNDERS = 0.15  # The share of the weak player's turns on which it makes any pour at all.
WEAK_WINS = 3  # It wins a Breeze this many times running.
CRAMPED = 7  # Top cards that can move at the start. Most deals have eleven or twelve.
OUT_OF_DANGER = 50  # Face-down cards left.


def coach_wins(position: Position) -> bool:
    return not any(reduce(Position.play, play_out(position), position).piles)


def weak_player_wins(position: Position, random: Random) -> bool:
    """It judges as the coach does, but looks less far ahead and sometimes plays at random."""
    planner = Planner(shipped_evaluator(), WEAK_SETTINGS)
    while not deduced(view := view_of(position)):
        if not (plans := planner.plans(packed := view.packed())):
            return False
        pours = plans[0].pours
        if random.random() < BLUNDERS:
            choices = sorted(legal_pours(packed))
            pours = (choices[int(random.random() * len(choices))],)  # Only `random` is the same everywhere.
        position = reduce(Position.play, single_moves(pours), position)
    return bool(solve(position, WEAK_ENDGAME_BUDGET).moves)


def is_easy(number: int) -> bool:
    position, random = numbered_deal(number).position(), Random(number)
    return all(weak_player_wins(position, random) for _ in range(WEAK_WINS))


def grade(number: int) -> Grade | None:
    """None for a deal that is not proven winnable. A win by the coach is a proof, as is the solver's."""
    position = numbered_deal(number).position()
    if not position.tethers():
        return None
    if coach_wins(position):
        return Grade.BREEZE if is_easy(number) else Grade.GUST
    return Grade.GALE if solve(position, WINDOW_BUDGET).moves else None


def grade_if_likely_gale(number: int) -> Grade | None:
    """A deal's grade if it opens cramped and the coach loses it early, as it does most that it loses."""
    position = numbered_deal(number).position()
    if not position.tethers() or len({source for source, _ in legal_moves(pack(position))}) > CRAMPED:
        return None
    coach = Coach()
    while advice := coach.hint(view_of(position)):
        position = reduce(Position.play, [advice.move] * advice.count, position)
        if sum(position.face_down) < OUT_OF_DANGER:
            return None
    return grade(number)

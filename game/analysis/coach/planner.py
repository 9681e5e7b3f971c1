"""Looks ahead, as far as the next turned card, for the best step that cannot be taken back.

Such a step plays a card home, or pours a whole run off a card that is not its neighbour, or off the table.
There is one whenever any move is legal, and a game holds only so many.

Every pour has a toll, which is small if the pour looks best among its rivals and depends on nothing but the
position. The planner tries each line whose tolls add up to no more than its reach. So after the first pour
of a plan the rest is still within reach, and scores higher for being shorter. The best score therefore
rises with every hint until a step cannot be taken back, and no position can come round again.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.value import WON, Evaluator
from game.analysis.packed import ENDS_FOUNDATION, UNKNOWN, Packed, Pour, play
from game.rules import ACES

_TOLLS = (4, 12, 17, 20, 23, 25, 26, 28)  # For the pour that looks best, the second best, and so on.
_HOME_DISCOUNT = 3  # Less than any toll.
_REGRET = 100  # A pour pays one more for looking this much worse than the best.
_TOLL_PRICE = 4  # What a line's score loses for each unit of toll.
_FORKS_KEPT = 400


class PlanSettings(NamedTuple):
    reach: int
    move_price: int  # What a line's score loses for each card moved.
    home_bonus: int  # What it gains for each card played home.
    turn_bonus: int  # What it gains by turning a card. One that stops short may only put off a bad choice.


class Plan(NamedTuple):
    pours: tuple[Pour, ...]  # Empty when no move is legal.
    value: int  # Of the position they lead to.


class _Fork(NamedTuple):
    """The choices in one position."""

    ending: tuple[int, int, Pour] | None  # The best step that cannot be taken back: score, value, pour.
    ways_on: list[tuple[int, int, Pour]]  # Pours to look beyond: toll, cost to the score, pour.


class Planner:
    def __init__(self, evaluator: Evaluator, settings: PlanSettings) -> None:
        self._evaluator, self._settings = evaluator, settings
        self._forks: dict[Packed, _Fork] = {}  # One hint's search covers much of the next one's.

    def plan(self, start: Packed) -> Plan:
        """`start` has its face-down cards packed as UNKNOWN."""
        forks, reach = self._forks, self._settings.reach
        if start not in forks or len(forks) > _FORKS_KEPT:
            forks.clear()
        background = self._evaluator.background(unseen_cards(start))
        best, best_score = Plan((), 0), None
        frontier: list[tuple[int, int, tuple[Pour, ...], Packed]] = [(0, 0, (), start)]
        seen = set()
        while frontier:
            toll, cost, line, packed = heappop(frontier)
            if line:
                packed = play(packed, *line[-1])
            if packed in seen:
                continue
            seen.add(packed)
            if (fork := forks.get(packed)) is None:
                fork = forks[packed] = self._fork(packed, background)
            if fork.ending:
                score, value, pour = fork.ending
                if best_score is None or score - cost > best_score:
                    best, best_score = Plan((*line, pour), value), score - cost
            for more_toll, more_cost, pour in fork.ways_on:
                if toll + more_toll <= reach:
                    heappush(frontier, (toll + more_toll, cost + more_cost, (*line, pour), packed))
        return best

    def _fork(self, packed: Packed, background: int) -> _Fork:
        piles = packed[0]
        reach, move_price, home_bonus, turn_bonus = self._settings
        tethers = [index for index, pile in enumerate(piles) if pile and ENDS_FOUNDATION[pile[0]]]
        only_tether = tethers[0] if len(tethers) == 1 else -1
        choices, endings = [], []
        for value, pour, final in self._evaluator.options(packed, background):
            source, target, count = pour
            score = value - count * move_price + (home_bonus if target >= ACES else 0)
            left = len(piles[source]) - count
            turns_card = left and piles[source][left - 1] == UNKNOWN
            if source == only_tether and not left and value != WON:
                endings.append((score - WON, value, pour))  # Only when nothing else is possible.
                continue
            if final:
                endings.append((score + (turn_bonus if turns_card else 0), value, pour))
            choices.append((score, value, pour, turns_card))
        choices.sort(reverse=True)
        ways_on: list[tuple[int, int, Pour]] = []
        for score, value, pour, turns_card in choices:
            toll = _TOLLS[len(ways_on)] + (choices[0][0] - score) // _REGRET
            if toll - _HOME_DISCOUNT > reach:
                break
            if not turns_card:
                toll -= _HOME_DISCOUNT if pour[1] >= ACES else 0
                ways_on.append((toll, value - score + toll * _TOLL_PRICE, pour))
                if len(ways_on) == len(_TOLLS):
                    break
        return _Fork(max(endings, default=None), ways_on)

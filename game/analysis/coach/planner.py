"""The planner looks ahead, as far as the next turned card, for the best move that cannot be taken back.

Such a move plays a card home, or pours a whole run off a card that is not its neighbour, or off the table.
There is one whenever any move is legal, and a game holds only so many.

Every pour has a toll, which is small if the pour looks best among its rivals and depends on nothing but the
position. The planner tries each line whose tolls add up to no more than its reach.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.value import WON, Evaluator
from game.analysis.packed import UNKNOWN, Packed, Pour, play, tethers_showing
from game.rules import ACES

TOLLS = (4, 12, 17, 20, 23, 25, 26, 28)  # The pour that looks best pays the first, and so on.
HOME_DISCOUNT = 3  # This must be less than any toll.
REGRET = 100  # A pour pays one more for looking this much worse than the best.
TOLL_PRICE = 4  # A line's score loses this for each unit of toll.
ENDINGS = 5  # This many irreversible moves are kept from each position.


class PlanSettings(NamedTuple):
    reach: int
    move_price: int  # A line's score loses this for each card moved.
    home_bonus: int  # It gains this for each card played home.
    turn_bonus: int  # It gains this by turning a card, since stopping short may only put off a bad choice.
    pile_price: int = 0  # It loses this for each pile emptied.


class Plan(NamedTuple):
    pours: tuple[Pour, ...]
    value: int  # This is the network's value of the position that the pours lead to.
    turns_card: bool
    score: int

    def end(self, start: Packed) -> Packed:
        for pour in self.pours:
            start = play(start, *pour)
        return start


class _Branches(NamedTuple):
    endings: list[tuple[int, int, Pour, bool]]  # Each is a score, value, pour and whether a card turns.
    ways_on: list[tuple[int, int, Pour]]  # Each is a toll, a cost to the score, and a pour to look beyond.


class Planner:
    def __init__(self, evaluator: Evaluator, settings: PlanSettings) -> None:
        self._evaluator, self._settings = evaluator, settings

    def plans(self, start: Packed) -> list[Plan]:
        """Return the plans, best first. There are none only when no move is legal."""
        reach, background = self._settings.reach, self._evaluator.background(unseen_cards(start))
        found = []
        frontier: list[tuple[int, int, tuple[Pour, ...], Packed]] = [(0, 0, (), start)]
        seen = set()
        while frontier:
            toll, cost, line, packed = heappop(frontier)
            if line:
                packed = play(packed, *line[-1])
            if packed in seen:
                continue
            seen.add(packed)
            endings, ways_on = self._branches(packed, background, reach - toll)
            for score, value, pour, turns_card in endings:
                found.append(Plan((*line, pour), value, turns_card, score - cost))
            for more_toll, more_cost, pour in ways_on:
                if toll + more_toll <= reach:
                    heappush(frontier, (toll + more_toll, cost + more_cost, (*line, pour), packed))
        return sorted(found, key=lambda plan: -plan.score)

    def _branches(self, packed: Packed, background: int, reach: int) -> _Branches:
        piles = packed[0]
        _, move_price, home_bonus, turn_bonus, pile_price = self._settings
        tethers = tethers_showing(packed)
        only_tether = tethers[0] if len(tethers) == 1 else -1
        choices, endings = [], []
        for value, pour, final in self._evaluator.options(packed, background):
            source, target, count = pour
            left = len(piles[source]) - count
            score = value - count * move_price + (home_bonus if target >= ACES else 0)
            score -= 0 if left else pile_price
            turns_card = left > 0 and piles[source][left - 1] == UNKNOWN
            if source == only_tether and not left and value != WON:
                endings.append((score - WON, value, pour, False))  # This is the last resort.
                continue
            if final:
                endings.append((score + (turn_bonus if turns_card else 0), value, pour, turns_card))
            choices.append((score, value, pour, turns_card))
        choices.sort(reverse=True)
        ways_on: list[tuple[int, int, Pour]] = []
        for score, value, pour, turns_card in choices:
            toll = TOLLS[len(ways_on)] + (choices[0][0] - score) // REGRET
            if toll - HOME_DISCOUNT > reach:
                break
            if not turns_card:
                toll -= HOME_DISCOUNT if pour[1] >= ACES else 0
                ways_on.append((toll, value - score + toll * TOLL_PRICE, pour))
                if len(ways_on) == len(TOLLS):
                    break
        return _Branches(sorted(endings, reverse=True)[:ENDINGS], ways_on)

"""The planner looks ahead, as far as the next turned card, for the best move that cannot be taken back.

Such a move plays a card home, or pours a whole run off a card that is not its neighbour, or off the table.
There is one whenever any move is legal, and a game holds only so many.

Every pour has a toll, which is small if the pour looks best among its rivals and depends on nothing but the
position. The planner tries each line whose tolls add up to no more than its reach.

The network only guesses how much room a position has. So when the best plan ends in a cramped position,
`safest_plan` tries each card that could turn up, to find out which would be dead ends.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.value import UNIT, WON, Evaluator
from game.analysis.packed import (
    RANK,
    UNKNOWN,
    Packed,
    Pour,
    legal_moves,
    play,
    tethers_showing,
)
from game.rules import ACES

_TOLLS = (4, 12, 17, 20, 23, 25, 26, 28)  # The pour that looks best pays the first, and so on.
_HOME_DISCOUNT = 3  # This must be less than any toll.
_REGRET = 100  # A pour pays one more for looking this much worse than the best.
_TOLL_PRICE = 4  # A line's score loses this for each unit of toll.
_ENDINGS = 5  # This many irreversible moves are kept from each position.


class PlanSettings(NamedTuple):
    reach: int
    move_price: int  # A line's score loses this for each card moved.
    home_bonus: int  # It gains this for each card played home.
    turn_bonus: int  # It gains this by turning a card, since stopping short may only put off a bad choice.
    pile_price: int = 0  # It loses this for each pile emptied.
    further_reach: int = 0  # A second search goes this far, if the first finds no way to turn a card.


class Plan(NamedTuple):
    pours: tuple[Pour, ...]
    value: int  # This is the network's value of the position that the pours lead to.
    cost: int  # The prices and tolls of the pours add up to this.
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
        found = self._search(start, self._settings.reach)
        if found and not found[0].turns_card and self._settings.further_reach:
            return self._search(start, self._settings.further_reach)
        return found

    def _search(self, start: Packed, reach: int) -> list[Plan]:
        background = self._evaluator.background(unseen_cards(start))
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
                bonus = self._settings.turn_bonus if turns_card else 0
                price = cost + value + bonus - score
                found.append(Plan((*line, pour), value, price, turns_card, score - cost))
            for more_toll, more_cost, pour in ways_on:
                if toll + more_toll <= reach:
                    heappush(frontier, (toll + more_toll, cost + more_cost, (*line, pour), packed))
        return sorted(found, key=lambda plan: -plan.score)

    def _branches(self, packed: Packed, background: int, reach: int) -> _Branches:
        piles = packed[0]
        _, move_price, home_bonus, turn_bonus, pile_price, _ = self._settings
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
            toll = _TOLLS[len(ways_on)] + (choices[0][0] - score) // _REGRET
            if toll - _HOME_DISCOUNT > reach:
                break
            if not turns_card:
                toll -= _HOME_DISCOUNT if pour[1] >= ACES else 0
                ways_on.append((toll, value - score + toll * _TOLL_PRICE, pour))
                if len(ways_on) == len(_TOLLS):
                    break
        return _Branches(sorted(endings, reverse=True)[:_ENDINGS], ways_on)


_CRAMPED = 8  # A position is cramped if no more top cards than this can move. Most plans leave ten.

_CANDIDATES = 4
_MARGIN = 800  # A plan that scores this much less than the best is no candidate.
_DEAD_END = -9 * UNIT  # This is well below the value of any position with a card to turn.


def _is_cramped(packed: Packed) -> bool:
    return len({source for source, _ in legal_moves(packed)}) <= _CRAMPED


def safest_plan(start: Packed, found: list[Plan], short_planner: Planner) -> Plan:
    """Choose the best plan, unless it ends cramped and another fares better with the next card."""
    if not _is_cramped(found[0].end(start)):
        return found[0]
    candidates = list(islice(_distinct(start, found), _CANDIDATES))
    if len(candidates) < 2:
        return found[0]
    return max(
        candidates,
        key=lambda plan: _mean_value_of_next_turn(short_planner, plan.end(start), plan) - plan.cost,
    )


def _distinct(start: Packed, found: list[Plan]) -> Iterator[Plan]:
    """Yield the good plans that turn a card, keeping one for each pile turned and set of top ranks."""
    seen = set()
    for plan in found:
        if not plan.turns_card or plan.score < found[0].score - _MARGIN:
            return
        outcome = plan.pours[-1][0], frozenset(RANK[pile[-1]] for pile in plan.end(start)[0] if pile)
        if outcome not in seen:
            seen.add(outcome)
            yield plan


def _mean_value_of_next_turn(short_planner: Planner, end: Packed, plan: Plan) -> int:
    """Average, over the cards that the plan may turn, the value of the best way to turn another."""
    (piles, wanted), pile, unseen = end, plan.pours[-1][0], unseen_cards(end)
    total = 0
    for card, copies in _cards_worth_trying(unseen, wanted).items():
        turned = (*piles[:pile], piles[pile][:-1] + bytes([card]), *piles[pile + 1 :]), wanted
        onward = short_planner.plans(turned)
        total += copies * (onward[0].value - onward[0].cost if onward and onward[0].turns_card else _DEAD_END)
    return total // len(unseen)


def _cards_worth_trying(unseen: Iterable[int], wanted: bytes) -> Counter[int]:
    """One card stands for all of its rank, except those that a foundation wants."""
    stand_ins: dict[int, int] = {}
    return Counter(card if card in wanted else stand_ins.setdefault(RANK[card], card) for card in unseen)

"""In a cramped position, tries each card that could turn up before choosing among the best plans.

The network alone guesses how much room a position has. This finds out which cards would be dead ends.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.planner import Plan, Planner
from game.analysis.coach.value import UNIT
from game.analysis.packed import RANK, Packed, legal_moves

_CRAMPED = 8  # Top cards that can move. Most plans leave ten or more.

_CANDIDATES = 4
_MARGIN = 800  # A plan that scores this much less than the best is no candidate.
_DEAD_END = -9 * UNIT  # Well below the value of any position with a card to turn.


def _is_cramped(packed: Packed) -> bool:
    return len({source for source, _ in legal_moves(packed)}) <= _CRAMPED


def safest_plan(start: Packed, found: list[Plan], glance: Planner) -> Plan:
    """The best of the plans found, unless it ends cramped and another fares better with the next card."""
    if not _is_cramped(found[0].end(start)):
        return found[0]
    candidates = list(islice(_distinct(start, found), _CANDIDATES))
    if len(candidates) < 2:
        return found[0]
    return max(candidates, key=lambda plan: _outlook(glance, plan.end(start), plan) - plan.cost)


def _distinct(start: Packed, found: list[Plan]) -> Iterator[Plan]:
    """The good plans that turn a card: the best for each pile turned and set of ranks left on top."""
    seen = set()
    for plan in found:
        if not plan.turns_card or plan.score < found[0].score - _MARGIN:
            return
        outcome = plan.pours[-1][0], frozenset(RANK[pile[-1]] for pile in plan.end(start)[0] if pile)
        if outcome not in seen:
            seen.add(outcome)
            yield plan


def _outlook(glance: Planner, end: Packed, plan: Plan) -> int:
    """The mean, over the cards that the plan may turn, of the best way to turn another."""
    (piles, wanted), pile, unseen = end, plan.pours[-1][0], unseen_cards(end)
    total = 0
    for card, copies in _kinds(unseen, wanted).items():
        turned = (*piles[:pile], piles[pile][:-1] + bytes([card]), *piles[pile + 1 :]), wanted
        onward = glance.plans(turned)
        total += copies * (onward[0].value - onward[0].cost if onward and onward[0].turns_card else _DEAD_END)
    return total // len(unseen)


def _kinds(unseen: Iterable[int], wanted: bytes) -> Counter[int]:
    """One card stands for all of its rank, except those that a foundation wants."""
    stand_ins: dict[int, int] = {}
    return Counter(card if card in wanted else stand_ins.setdefault(RANK[card], card) for card in unseen)

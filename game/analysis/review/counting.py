"""The parts of the chance that follow from counting cards. A card that is about to turn is UNKNOWN."""

from math import comb

from game.analysis.coach.features import unseen_cards
from game.analysis.packed import COMPLETE, ENDS_FOUNDATION, RANK, UNKNOWN, Packed, legal_moves
from game.analysis.review.lines import tethers_showing
from game.analysis.review.measures import helpful, top_cards
from game.analysis.solver.solver import solve
from game.analysis.solver.verdicts import Verdict
from game.rules import DECK, KING, PILES, SUITS, Position

_FEW_CARDS, _BUDGET = 30, 200


def ceiling(left: Packed, tether_gone: bool) -> float:
    """The part of the chance that is counted. The network can only lower it."""
    return tether_left(left, tether_gone) * move_left(left)


def tether_left(packed: Packed, tether_gone: bool) -> float:
    """How likely a tether is. The deal had one, which says nothing more once one has been given up."""
    if tethers_showing(packed):
        return 1
    unseen, bottoms = unseen_cards(packed), sum(pile[0] == UNKNOWN for pile in packed[0] if pile)
    others = sum(not ENDS_FOUNDATION[card] for card in unseen)
    if not bottoms or others == len(unseen):
        return 0
    return 1 - comb(others, bottoms) / comb(len(unseen), bottoms) if tether_gone else 1


def move_left(packed: Packed) -> float:
    """How likely it is that some move will be legal once the card that is turning has turned."""
    if legal_moves(packed):
        return 1
    if not any(pile[-1] == UNKNOWN for pile in packed[0] if pile):
        return 0
    unseen = unseen_cards(packed)
    return helpful(unseen, (RANK[card] for card in top_cards(packed)), packed[1]) / len(unseen)


def last_two_cards(left: Packed, tether_gone: bool) -> float | None:
    """Turning one of the last two tells the other, so the solver can try both ways, if that is quick."""
    cards = b"".join(left[0])
    if len(cards) > _FEW_CARDS or cards.count(UNKNOWN) != 2 or len(unseen := unseen_cards(left)) != 2:
        return None
    ways = [_laid_open(left, order) for order in (unseen, unseen[::-1])]
    verdicts = [solve(way, _BUDGET).verdict for way in ways if tether_gone or way.tethers()]
    return None if Verdict.UNKNOWN in verdicts else verdicts.count(Verdict.WINNABLE) / len(verdicts)


def _laid_open(packed: Packed, hidden: list[int]) -> Position:
    order = iter(hidden)
    piles = tuple(
        tuple(DECK[next(order) if card == UNKNOWN else card] for card in pile) for pile in packed[0]
    )
    heights = (
        KING if card == COMPLETE else RANK[card] if index < len(SUITS) else KING - 1 - RANK[card]
        for index, card in enumerate(packed[1])
    )
    return Position(piles, (0,) * len(PILES), tuple(heights))

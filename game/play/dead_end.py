"""A game that still has moves, but none that lead anywhere."""

from game.play.slots import wanted_cards
from game.rules import PILES, Position


def is_dead_end(position: Position) -> bool:
    """Whether the face-up cards prove that no card can ever be turned or go home again.

    It lifts every card that has a neighbour among those uncovered so far, as if none were ever covered
    again. That is generous to the player, so what it cannot reach nobody can.
    """
    left = [list(position.face_up(pile)) for pile in PILES]
    uncovered = {cards[-1] for cards in left if cards}
    wanted = {card for card, _ in wanted_cards(position.foundations)}
    while wanted.isdisjoint(uncovered):
        free = (pile for pile in PILES if left[pile] and any(map(left[pile][-1].neighbours, uncovered)))
        if (pile := next(free, None)) is None:
            return True
        left[pile].pop()
        if left[pile]:
            uncovered.add(left[pile][-1])
        elif position.face_down[pile]:
            break
    return False

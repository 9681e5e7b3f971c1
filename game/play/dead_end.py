"""A game that still has moves, but none that lead anywhere."""

from game.rules import PILES, ROWS, Position


def is_dead_end(position: Position) -> bool:
    """Whether the face-up cards prove that no card can ever be turned or go home again.

    It lifts every card that has a neighbour among those uncovered so far, as if none were ever covered
    again. That is generous to the player, so what it cannot reach nobody can.
    """
    left = [list(position.face_up(pile)) for pile in PILES]
    uncovered = {cards[-1] for cards in left if cards}
    while not any(card == position.wanted(row, card.suit) for card in uncovered for row in ROWS):
        free = (pile for pile in PILES if left[pile] and any(map(left[pile][-1].neighbours, uncovered)))
        if (pile := next(free, None)) is None:
            return True
        left[pile].pop()
        if left[pile]:
            uncovered.add(left[pile][-1])
        elif position.face_down[pile]:
            break
    return False

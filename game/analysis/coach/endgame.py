"""Once counting cards leaves no doubt about any of them, the coach may as well use the solver."""

from game.analysis.coach.features import unseen_cards
from game.analysis.coach.view import View
from game.rules import DECK, Position


def deduced(view: View) -> Position | None:
    """The whole position, if every card is face up or the face-down ones can only be one card."""
    hidden = sum(view.face_down)
    if hidden > 2:
        return None
    unseen = [DECK[card] for card in unseen_cards(view.packed())] if hidden else []
    if len(unseen) != hidden or len(set(unseen)) > 1:
        return None
    piles = tuple(
        (*unseen[:count], *cards) for cards, count in zip(view.face_up, view.face_down, strict=True)
    )
    return Position(piles, view.face_down, view.foundations)

"""Why cards cannot move, as clauses."""

from game.rules import ACES, SUIT_SIGNS, Obstacle, Refusal
from game.words.language import _


def illegal(refusal: Refusal) -> str:
    obstacle, move, card, other = refusal
    up = move.target == ACES
    match obstacle:
        case Obstacle.NO_SUCH_PILE:
            words = _("there is no such pile")
        case Obstacle.NOTHING_TO_MOVE:
            words = _("pile {pile} is empty")
        case Obstacle.NOT_WANTED if up:
            words = _("the {suit} ace foundation needs the {other}, not the {card}")
        case Obstacle.NOT_WANTED:
            words = _("the {suit} king foundation needs the {other}, not the {card}")
        case Obstacle.FOUNDATION_COMPLETE if up:
            words = _("the {suit} ace foundation is complete")
        case Obstacle.FOUNDATION_COMPLETE:
            words = _("the {suit} king foundation is complete")
        case Obstacle.SAME_PILE:
            words = _("the {card} is already on pile {pile}")
        case Obstacle.NOT_NEIGHBOURS:
            words = _("the {card} cannot go on the {other}")
        case Obstacle.PILE_CLOSED:
            words = _("an empty pile stays empty")
    return words.format(pile=move.source + 1, card=card, other=other, suit=card and SUIT_SIGNS[card.suit])

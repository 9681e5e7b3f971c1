"""Why cards cannot move, as clauses."""

from game.play.slots import row_and_suit, top_of
from game.rules import ACES, PILES, ROWS, SUIT_SIGNS, Move, Obstacle, Position, Refusal
from game.words.language import _, ngettext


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


def stuck(position: Position, slot: int, count: int) -> str:
    """Say why cards cannot be picked up."""
    if slot not in PILES:
        return _("cards on a foundation stay there")
    if not position.piles[slot]:
        return _("an empty pile stays empty")
    if count > 1 and position.moves_from(slot):
        words = ngettext(
            "there is nowhere to pour {count} card", "there is nowhere to pour {count} cards", count
        )
        return words.format(count=count)
    return _("the {card} has nowhere to go").format(card=position.top(slot))


def not_onto(position: Position, pile: int, count: int, slot: int) -> str:
    """Say why cards in hand cannot go to a slot."""
    if slot in PILES:
        return illegal(position.refusal(Move(pile, slot)))
    card, (row, suit) = top_of(position, pile), row_and_suit(slot)
    if suit != card.suit:
        return _("the {card} needs a foundation of its own suit").format(card=card)
    if position.allows(Move(pile, row)):
        words = ngettext(
            "{count} card does not fit that foundation", "not all {count} cards fit that foundation", count
        )
        return words.format(count=count)
    return illegal(position.refusal(Move(pile, row)))


def not_home(position: Position, pile: int) -> str:
    """Say why a pile's top card cannot be sent to a foundation."""
    if not (card := position.top(pile)):
        return stuck(position, pile, 1)
    wanted = list(dict.fromkeys(filter(None, (position.wanted(row, card.suit) for row in ROWS))))
    if len(wanted) == 2:
        words = _("the {card} must wait: its foundations need the {first} or the {second}")
        return words.format(card=card, first=wanted[0], second=wanted[1])
    return _("the {card} must wait for the {first}").format(card=card, first=wanted[0])

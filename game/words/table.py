"""The cards, the piles and the moves. Nothing here looks at a face-down card."""

from game.play.modes import Countdown
from game.play.session import Session
from game.play.slots import row_and_suit, top_of
from game.play.snapshot import Snapshot
from game.rules import ACES, KING, KINGS, PILES, Card, Position
from game.words.language import _, ngettext


def rank_name(rank: int) -> str:
    return {1: _("ace"), 11: _("jack"), 12: _("queen"), 13: _("king")}.get(rank, str(rank))


def card_name(card: Card) -> str:
    suits = (_("{rank} of clubs"), _("{rank} of spades"), _("{rank} of hearts"), _("{rank} of diamonds"))
    return suits[card.suit].format(rank=rank_name(card.rank))


def slot_name(slot: int) -> str:
    if slot in PILES:
        return _("Pile {pile}").format(pile=slot + 1)
    return _("Ace foundation") if row_and_suit(slot)[0] == ACES else _("King foundation")


def slot_contents(position: Position, slot: int) -> str:
    if slot in PILES and not position.piles[slot]:
        return _("closed")
    card = card_name(top_of(position, slot))
    if slot not in PILES:
        is_complete = position.height(*row_and_suit(slot)) == KING
        return _("{card}, complete").format(card=card) if is_complete else card
    if hidden := position.face_down[slot]:
        words = ngettext("{card}, {count} face down", "{card}, {count} face down", hidden)
        return words.format(card=card, count=hidden)
    return card


def describe_move(after: Snapshot, by_number: bool = False) -> str:
    """Describe the move that led to a snapshot. A pile is named by its top card, or else `by_number`."""
    if not (after.parent and after.move):
        return _("The cards are dealt")
    before, (source, target) = after.parent.position, after.move
    if before.face_down == after.position.face_down:
        home = {ACES: _("{card} to the ace foundation"), KINGS: _("{card} to the king foundation")}
        words = home.get(target) or (
            _("{card} to pile {pile}") if by_number else _("{card} onto the {other}")
        )
    else:
        home = {
            ACES: _("{card} to the ace foundation, {turned} turned up"),
            KINGS: _("{card} to the king foundation, {turned} turned up"),
        }
        words = home.get(target) or (
            _("{card} to pile {pile}, {turned} turned up")
            if by_number
            else _("{card} onto the {other}, {turned} turned up")
        )
    other = None if target in home else before.top(target)
    return words.format(
        card=before.top(source), other=other, pile=target + 1, turned=after.position.top(source)
    )


def status(latest: Snapshot, held: Card | None, slot: int) -> str:
    """Say what has just happened, and what has the focus."""
    return _("{news}. {place}: {contents}").format(
        news=_("Holding the {card}").format(card=held) if held else describe_move(latest, by_number=True),
        place=slot_name(slot),
        contents=slot_contents(latest.position, slot),
    )


def describe_pour(position: Position, pile: int, count: int) -> str:
    """Say what a pour would leave on top of both piles."""
    *staying, last = position.face_up(pile)[: len(position.face_up(pile)) - count + 1]
    if staying:
        words = ngettext(
            "Pouring {count} card uncovers the {left}, and ends with the {last} on top",
            "Pouring {count} cards uncovers the {left}, and ends with the {last} on top",
            count,
        )
    elif position.face_down[pile]:
        words = ngettext(
            "Pouring {count} card turns a card, and ends with the {last} on top",
            "Pouring {count} cards turns a card, and ends with the {last} on top",
            count,
        )
    else:
        words = ngettext(
            "Pouring {count} card closes the pile, and ends with the {last} on top",
            "Pouring {count} cards closes the pile, and ends with the {last} on top",
            count,
        )
    return words.format(count=count, left=staying and staying[-1], last=last)


def went_back(move_count: int) -> str:
    if move_count:
        return _("back to move {number}: Undo returns to where you were").format(number=move_count)
    return _("back to the deal: Undo returns to where you were")


def only_tether(card: Card) -> str:
    words = _(
        "A win must end on an ace or a king at the bottom of a pile, and the {card} is the only one showing."
    )
    return words.format(card=card)


def beat_the_clock(countdown: Countdown) -> str:
    return ngettext(
        "Beat the clock: each card home adds {count} second",
        "Beat the clock: each card home adds {count} seconds",
        countdown.per_card_home,
    ).format(count=countdown.per_card_home)


def describe_loss(session: Session) -> str:
    """Say how the game was lost, and how close it came."""
    home, total = session.now.progress
    if session.given_up:
        words = ngettext(
            "Given up, with {count} of {total} home", "Given up, with {count} of {total} home", home
        )
    elif session.position.legal_moves():
        words = ngettext(
            "A dead end at {count} of {total}: no card can be turned or go home again",
            "A dead end at {count} of {total}: no card can be turned or go home again",
            home,
        )
    elif (left := total - home) * 6 <= total:
        words = ngettext(
            "So close! No moves left, with {left} card to go",
            "So close! No moves left, with {left} cards to go",
            left,
        )
    else:
        words = ngettext(
            "No moves left, with {count} of {total} home", "No moves left, with {count} of {total} home", home
        )
    return words.format(count=home, total=total, left=total - home)


def longest_message() -> str:
    """This is never shown. The layout measures it, to leave enough room for messages."""
    return _("10♥ to the king foundation, 10♣ turned up. Pile 12: queen of diamonds, 4 face down")

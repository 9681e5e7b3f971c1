"""What a screen reader says. Nothing here looks at a face-down card."""

import re
from collections.abc import Iterable
from itertools import groupby

from game.play.slots import row_and_suit, top_of
from game.play.snapshot import Snapshot
from game.rules import ACES, DECK, KINGS, PILES, RANKS, SUIT_SIGNS, SUITS, Card, Position
from game.words import figures
from game.words.language import _, capitalised, ngettext, pgettext
from game.words.table import card_name, describe_move, rank_name, slot_contents, slot_name

_CARDS = {str(card): card for card in DECK}
_CARD_OR_SUIT = re.compile("|".join([*_CARDS, *SUIT_SIGNS]))
_MOST_GESTURES = 3  # Up to this many moves or pours are told one by one. More are only counted.


def aloud(words: str) -> str:
    """Signs that a voice would skip or stumble on become words."""
    suits = (
        pgettext("suit", "clubs"),
        pgettext("suit", "spades"),
        pgettext("suit", "hearts"),
        pgettext("suit", "diamonds"),
    )

    def name(sign: re.Match[str]) -> str:
        return card_name(_CARDS[sign[0]]) if sign[0] in _CARDS else suits[SUIT_SIGNS.index(sign[0])]

    words = _CARD_OR_SUIT.sub(name, words).replace(" · ", ", ").replace("\n", " ").rstrip("_ ")
    assisted = pgettext("a game", "assisted")  # What a star means, unless that is said beside it.
    return words.replace("*", "" if assisted in words else f", {assisted}")


def sentences(parts: Iterable[str]) -> str:
    """Make each part a sentence that ends in a full stop, so that the voice pauses."""
    spoken = filter(None, (aloud(part).strip() for part in parts))
    return " ".join(capitalised(part) + ("" if part[-1] in ".!?…" else ".") for part in spoken)


def listed(*labels: object) -> str:
    return ", ".join(str(label) for label in labels if label)


def labelled(name: str, value: str) -> str:
    return _("{name}: {value}").format(name=name, value=value) if name and value else name or value


def contents(position: Position, slot: int) -> str:
    """Give a pile's top card, run and face-down count, or a foundation's card and the one it wants."""
    if slot not in PILES:
        wanted = position.wanted(*row_and_suit(slot))
        return listed(slot_contents(position, slot), wanted and _("wants the {card}").format(card=wanted))
    if not (run := position.run(slot)):
        return slot_contents(position, slot)
    length = ngettext(
        "run of {count} card from the {card}", "run of {count} cards from the {card}", len(run)
    ).format(count=len(run), card=run[0])
    return listed(run[-1], len(run) > 1 and length, _beneath(position, slot))


def _beneath(position: Position, pile: int) -> str:
    if hidden := position.face_down[pile]:
        return ngettext("{count} face down", "{count} face down", hidden).format(count=hidden)
    return pgettext("a pile has one", "tether") if pile in position.tethers_showing() else ""


def whole_pile(position: Position, slot: int) -> list[str]:
    """Name every face-up card, from the top down."""
    if slot in PILES and (cards := position.face_up(slot)):
        return [labelled(slot_name(slot), listed(*reversed(cards), _beneath(position, slot)))]
    return [labelled(slot_name(slot), contents(position, slot))]


def top_cards(position: Position) -> list[str]:
    return [labelled(slot_name(pile), str(card)) for pile in PILES if (card := position.top(pile))]


def wanted_cards(position: Position) -> list[str]:
    rows = {ACES: _("The ace foundations want: {cards}"), KINGS: _("The king foundations want: {cards}")}
    wanted = {row: listed(*(position.wanted(row, suit) for suit in SUITS)) for row in rows}
    return [rows[row].format(cards=cards) for row, cards in wanted.items() if cards]


def legal_moves(position: Position) -> list[str]:
    """Name the cards that can go home, and then each chain of neighbouring ranks on top."""
    tops = {pile: card for pile in PILES if (card := position.top(pile))}
    home = [pile for pile in tops if any(move.goes_home for move in position.moves_from(pile))]
    piles_of = {card.rank: [pile for pile in tops if tops[pile].rank == card.rank] for card in tops.values()}
    gap = next(rank for rank in RANKS if rank not in piles_of)  # No chain crosses it, though ranks wrap.
    circle = groupby([*RANKS[gap:], *RANKS[:gap]], piles_of.__contains__)
    chains = [chain for shows, ranks in circle if shows and len(chain := list(ranks)) > 1]
    said = (
        [_("Can go home: {cards}").format(cards=_on_piles(listed(*(tops[pile] for pile in home)), home))]
        if home
        else []
    )
    said += [
        _("Neighbours: {cards}").format(
            cards="; ".join(_on_piles(rank_name(rank), piles_of[rank]) for rank in chain)
        )
        for chain in chains
    ]
    return said or [_("No card can move")]


def _on_piles(cards: str, piles: list[int]) -> str:
    words = _("{cards} on pile {piles}") if len(piles) == 1 else _("{cards} on piles {piles}")
    return words.format(cards=cards, piles=listed(*(pile + 1 for pile in piles)))


def changes(before: Snapshot, now: Snapshot) -> list[str]:
    """Say how the table came from one snapshot to another."""
    if now.back_to(before.move_count) is not before:
        returned = before.back_to(now.move_count + 1)
        words = [
            _("Back to move {number}").format(number=now.move_count) if now.parent else _("Back to the deal")
        ]
        if returned.parent is now and returned.move:
            pile = returned.move.source
            words.append(labelled(slot_name(pile), str(top_of(now.position, pile))))
        return words
    played = now.line()[before.move_count + 1 :]
    gestures = [list(pour) for _move, pour in groupby(played, lambda snapshot: snapshot.move)]
    if len(gestures) > _MOST_GESTURES:
        return [figures.moves(len(played))]
    return [words for pour in gestures for words in _gesture(pour)]


def _gesture(pour: list[Snapshot]) -> Iterable[str]:
    last, count = pour[-1], len(pour)
    if count > 1:
        yield ngettext("{count} card poured", "{count} cards poured", count).format(count=count)
    yield describe_move(last, by_number=True)
    if last.move and not last.position.piles[last.move.source]:
        yield _("Pile {pile} is closed").format(pile=last.move.source + 1)


def holding(card: Card) -> str:
    return _("Holding the {card}").format(card=card)


def arrow(pile: int, slot: int) -> str:
    """Describe a hint's arrow. The hint's own sentence may name only a card, and each card has a twin."""
    if slot in PILES:
        words = _("From pile {pile} to pile {target}")
    elif row_and_suit(slot)[0] == ACES:
        words = _("From pile {pile} to the ace foundation")
    else:
        words = _("From pile {pile} to the king foundation")
    return words.format(pile=pile + 1, target=slot + 1)


def seconds_left(count: int) -> str:
    return ngettext("{count} second left", "{count} seconds left", count).format(count=count)


def kites_left(count: int) -> str:
    return ngettext("{count} kite left", "{count} kites left", count).format(count=count)


def first_help() -> str:
    return _("Control R reads the screen and lists the keys")


def reading_keys() -> list[str]:
    return [
        _("Control T reads the top cards, Control F the foundations and Control L the legal moves"),
        _("Control D reads a whole pile, and Control with a number jumps to one"),
    ]

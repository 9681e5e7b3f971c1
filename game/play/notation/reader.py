"""Checking drafts against the deals and the rules, to give records."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from game.play.deals import DEPTHS, FULL_DEPTH, Deal, Record, laid_out, numbered_deal
from game.play.notation.drafts import Draft, Entry, drafts_of
from game.play.notation.errors import Problem, RecordError
from game.play.notation.pieces import PUNCTUATION, words
from game.play.notation.terms import (
    PILE_FIELDS,
    card_named,
    read_deal_number,
    read_depth,
    read_move,
    read_seconds,
)
from game.rules import DECK, Card, IllegalMoveError, Move, Pile

Value = TypeVar("Value")


def read_records(text: str, several: bool) -> list[Record]:
    drafts = drafts_of(text)
    if len(drafts) > 1 and not several:
        raise RecordError(Problem.SECOND_GAME, line=drafts[1].first_line)
    return list(map(_record, drafts))


def _record(draft: Draft) -> Record:
    deal = _deal(draft)
    for line, text in draft.fields.get("cards", ()):
        if text.lower() != "open":
            raise RecordError(Problem.NOT_OPEN, text, line)
        deal = deal._replace(open_cards=True)
    return Record(deal, _moves(deal, draft.fields.get("moves", [])), _field(draft, "time", read_seconds))


def _deal(draft: Draft) -> Deal:
    """The fields give the deal, or failing them a mention does. Mentions must agree, but for a title's."""
    given = [draft.fields[name][0].line for name in ("deal", *PILE_FIELDS) if name in draft.fields]
    stated = given or [line for line, mention in draft.mentions if not mention.in_passing]
    source = min(stated, default=0)
    mentions = [(line, m) for line, m in draft.mentions if line >= source or not m.in_passing]
    depths = {line: _read(read_depth, Entry(line, m.depth)) for line, m in mentions if m.depth}
    numbers = [(line, _read(read_deal_number, Entry(line, m.number))) for line, m in mentions]
    if not given and not numbers:
        raise RecordError(Problem.NO_DEAL, line=draft.first_line)
    source = source or numbers[0][0]
    depth = _field(draft, "depth", read_depth) or next((depths[n] for n in depths if n <= source), None)
    if not draft.pile_names:
        number = _field(draft, "deal", read_deal_number) or numbers[0][1]
        deal = numbered_deal(number, depth=depth or FULL_DEPTH)
    elif "deal" in draft.fields:
        raise RecordError(Problem.DEAL_AND_PILES, line=draft.fields["deal"][0].line)
    else:
        deal = _layout(draft, depth)
    for line, number in numbers:
        same = number == deal.number or numbered_deal(number, depth=deal.depth).piles == deal.piles
        if not same or depths.get(line, deal.depth) != deal.depth:
            raise RecordError(Problem.OTHER_GAME, line=line, earlier=source)
    return deal


def _layout(draft: Draft, depth: int | None) -> Deal:
    """With no depth given, it is what most of the piles have."""
    lines = [draft.fields[name][0].line for name in draft.pile_names]
    piles = tuple(_pile(draft.fields[name]) for name in draft.pile_names)
    usual = Counter(map(len, piles)).most_common(1)[0][0]
    depth = depth or (usual if usual in DEPTHS else FULL_DEPTH)
    for line, pile in zip(lines, piles, strict=True):
        if len(pile) != depth:
            raise RecordError(Problem.PILE_SIZE, line=line, depth=depth, count=len(pile))
    for number, name in enumerate(PILE_FIELDS, 1):
        if name not in draft.fields:
            raise RecordError(Problem.MISSING_PILE, line=max(lines), pile=number)
    _check_cards(piles, lines, depth)
    return laid_out(piles)


def _pile(entries: list[Entry]) -> Pile:
    cards = []
    for line, text in entries:
        for word in words(text.strip(PUNCTUATION)):
            if not (card := card_named(word)):
                raise RecordError(Problem.NOT_A_CARD, word, line)
            cards.append(card)
    return tuple(cards)


def _check_cards(piles: tuple[Pile, ...], lines: list[int], depth: int) -> None:
    """Every deal of a depth has the same cards: two decks, less those that start on the foundations."""
    found, due = (
        Counter(card for pile in layout for card in pile)
        for layout in (piles, numbered_deal(1, depth=depth).piles)
    )

    def surplus(card: Card) -> int:
        return found[card] - due[card]

    if wrong := sorted(filter(surplus, DECK), key=surplus, reverse=True):
        places = sorted({line for line, pile in zip(lines, piles, strict=True) if wrong[0] in pile})
        counts = [(card, found[card]) for card in wrong]
        raise RecordError(Problem.WRONG_CARDS, line=places[0], lines=places, counts=counts, depth=depth)


def _moves(deal: Deal, entries: list[Entry]) -> tuple[Move, ...]:
    position, moves = deal.position(), list[Move]()

    def play(word: str) -> Move:
        nonlocal position
        try:
            position = position.play(move := read_move(word))
        except IllegalMoveError as error:
            raise RecordError(Problem.ILLEGAL_MOVE, word, refusal=error.refusal) from None
        return move

    try:
        for entry in entries:
            moves.append(_read(play, entry))
    except RecordError as error:
        error.move = len(moves) + 1
        raise
    return tuple(moves)


def _field(draft: Draft, name: str, read: Callable[[str], Value]) -> Value | None:
    return _read(read, draft.fields[name][0]) if name in draft.fields else None


def _read(read: Callable[[str], Value], entry: Entry) -> Value:
    try:
        return read(entry.text)
    except RecordError as error:
        error.line = entry.line
        raise

"""Games as text. Reading forgives the ways people type; writing has one form."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.play.deals import FIRST_TWISTER_DEAL, LAST_DEAL, Deal, laid_out, numbered_deal
from game.play.record import Record
from game.rules import (
    ACES,
    DECK,
    KINGS,
    PILE_SIZE,
    PILES,
    SUIT_LETTERS,
    SUIT_SIGNS,
    Card,
    IllegalMoveError,
    Move,
    Pile,
)
from game.words.refusals import illegal

MOST_BYTES = 1_000_000
MOST_MOVES = 100_000
HEADING = "Box Kite"
MOVES_PER_LINE = 15

CARDS = {card.code: card for card in DECK}
_PLACES = {str(pile + 1): pile for pile in PILES} | {"A": ACES, "K": KINGS}
_PILE_FIELDS = [f"pile {pile + 1}" for pile in PILES]
_FIELD = r"(?i)(deal|moves|cards|time|pile) ?([0-9]*) ?: ?(.*)"
_DEAL_NUMBER = r"(?i)(?:deal ?)?#? ?(ms)? ?([0-9]+|[0-9]{1,3}(?:,[0-9]{3})+)"
_ARROW = r" ?(?:[-=–—]?>|[-‐‑–—−→]) ?"
_SUIT_SPELLINGS = str.maketrans(SUIT_SIGNS + "♧♤♡♢", SUIT_LETTERS * 2)
# A byte-order mark, a zero-width space, and the marks that make a suit sign an emoji or not.
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\ufe0e\ufe0f")


class RecordError(ValueError):
    """Text that is not a game. The message is one line that names the place and the cause."""


class _Line(NamedTuple):
    number: int
    text: str


_Fields = dict[str, list[_Line]]  # Only the moves have more than one line.


def write_record(record: Record) -> str:
    deal, moves, seconds = record
    lines = [HEADING]
    if deal.number is None:
        for name, pile in zip(_PILE_FIELDS, deal.piles, strict=True):
            lines.append(f"{name}: {' '.join(card.code for card in pile)}")
    else:
        lines.append(f"deal: {deal.number}")
    if deal.open_cards:
        lines.append("cards: open")
    if seconds is not None:
        hours, rest = divmod(seconds, 3600)
        minutes = f"{hours}:{rest // 60:02}" if hours else rest // 60
        lines.append(f"time: {minutes}:{rest % 60:02}")
    if moves:
        lines.append(write_moves(moves))
    return "\n".join(lines) + "\n"


def write_moves(moves: tuple[Move, ...]) -> str:
    rows = (moves[start : start + MOVES_PER_LINE] for start in range(0, len(moves), MOVES_PER_LINE))
    return "moves: " + "\n       ".join(" ".join(map(str, row)) for row in rows)


def read_game(text: str) -> Record:
    """One whole record, or just a deal number. Every move is checked against the rules."""
    first, *others = _split(text)
    if others:
        raise RecordError(f"line {_first_line(others[0])}: a second game starts here; give one at a time")
    return _read_record(first)


def read_games(text: str) -> list[Record]:
    """Records one after another, each under its heading."""
    return [_read_record(fields) for fields in _split(text)]


def read_file(path: str | PathLike[str]) -> Record:
    return read_game(file_text(path))


def file_text(path: str | PathLike[str]) -> str:
    try:
        with Path(path).open("rb") as file:
            return stream_text(file)
    except RecordError:
        raise
    except OSError as error:
        raise RecordError(f"cannot read the file: {error.strerror}") from error
    except ValueError:
        raise RecordError("cannot read the file: no file can have that name") from None


def stream_text(stream: BinaryIO) -> str:
    data = stream.read(MOST_BYTES + 1)
    _check_size(len(data))
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RecordError(f"line {line}: this is not UTF-8 text; save the record as UTF-8") from None


def is_deal_number(text: str) -> bool:
    """Whether it is written like a deal number. It may still be out of range."""
    return re.fullmatch(_DEAL_NUMBER, _tidy(text)) is not None


def read_deal_number(text: str) -> int:
    if not (match := re.fullmatch(_DEAL_NUMBER, _tidy(text))):
        raise RecordError(f"{_quoted(text.strip())} is not a deal number")
    digits = match[2].replace(",", "").lstrip("0")
    if not 0 < len(digits) <= len(str(LAST_DEAL)):
        raise RecordError(f"there is no deal {_quoted(match[2])}: deals run from 1 to {LAST_DEAL}")
    if match[1] and int(digits) >= FIRST_TWISTER_DEAL:
        raise RecordError(f"ms{digits} is a different shuffle: ms deals are read below {FIRST_TWISTER_DEAL}")
    return int(digits)


def read_move(word: str) -> Move:
    """A move as records write it, legal or not."""
    source, dash, target = word.upper().partition("-")
    places = [_PLACES.get(place.lstrip("0")) for place in (source, target)]
    if places[0] is None or places[1] is None:
        pile = source if places[0] is None else target
        cause = "piles run from 1 to 12" if dash and pile.isdigit() else "moves are written 3-7, 3-A or 3-K"
        raise RecordError(f"{_quoted(word)}: {cause}")
    if places[0] not in PILES:
        raise RecordError(f"{_quoted(word)}: a card on a foundation never moves again")
    return Move(places[0], places[1])


def _split(text: str) -> list[_Fields]:
    """Sort the lines into records and fields, and refuse what is over the limits before any slow work."""
    _check_size(len(text) if len(text) > MOST_BYTES else len(text.encode(errors="replace")))
    lines = [_Line(n, tidy) for n, line in enumerate(text.splitlines(), 1) if (tidy := _tidy(line))]
    if not lines:
        raise RecordError("there is no game here: the text is empty")
    if len(lines) == 1 and is_deal_number(lines[0].text):
        return [{"deal": lines}]
    records: list[_Fields] = [{}]
    name, moves = "", 0
    for number, line in lines:
        if line.lower() == HEADING.lower():
            if records[-1]:
                records.append({})
            name = HEADING
            continue
        if field := re.fullmatch(_FIELD, line):
            name, line = f"{field[1].lower()} {field[2].lstrip('0')}".strip(), field[3]
            if name not in ("deal", "moves", "cards", "time", *_PILE_FIELDS):
                raise RecordError(f"line {number}: a record has no {_quoted(name)}; piles run from 1 to 12")
            if name in records[-1] and name != "moves":
                raise RecordError(f"line {number}: {name} was given on line {records[-1][name][0].number}")
        elif not name or (name == HEADING and ":" not in line):
            continue  # A title.
        elif name != "moves" or ":" in line:
            raise RecordError(
                f"line {number}: {_quoted(line)} is not a deal, pile, cards, time or moves line"
            )
        if name == "moves":
            line = re.sub(_ARROW, "-", line)
            if (moves := moves + len(_words(line))) > MOST_MOVES:
                raise RecordError(f"line {number}: more than {MOST_MOVES:,} moves")
        records[-1].setdefault(name, []).append(_Line(number, line))
    if not records[-1]:
        raise RecordError(f"line {lines[-1].number}: no game here; a record needs a line like 'deal: 617'")
    return records


def _read_record(fields: _Fields) -> Record:
    deal, seconds = _read_deal(fields), None
    for number, text in fields.get("cards", ()):
        if text.lower() != "open":
            raise RecordError(f"line {number}: cards can only be 'open', not {_quoted(text)}")
        deal = deal._replace(open_cards=True)
    for number, text in fields.get("time", ()):
        if not (time := re.fullmatch(r"(?:([0-9]{1,6}):(?=[0-5]?[0-9]:))?([0-9]{1,6}):([0-5][0-9])", text)):
            raise RecordError(f"line {number}: {_quoted(text)} is not a time like 12:34 or 1:02:03")
        seconds = int(time[1] or 0) * 3600 + int(time[2]) * 60 + int(time[3])
    return Record(deal, _read_moves(deal, fields.get("moves", [])), seconds)


def _read_deal(fields: _Fields) -> Deal:
    pile_lines = [fields[name][0] for name in _PILE_FIELDS if name in fields]
    if "deal" in fields:
        number, text = fields["deal"][0]
        with _on_line(number):
            if pile_lines:
                raise RecordError("a record gives a deal number or twelve piles, not both")
            return numbered_deal(read_deal_number(text))
    if not pile_lines:
        raise RecordError(f"line {_first_line(fields)}: the record gives no deal number and no piles")
    piles = tuple(map(_read_pile, pile_lines))
    if missing := [name for name in _PILE_FIELDS if name not in fields]:
        raise RecordError(f"line {pile_lines[-1].number}: a layout has twelve piles; {missing[0]} is missing")
    _check_cards(piles, pile_lines)
    return laid_out(piles)


def _read_pile(line: _Line) -> Pile:
    cards = []
    with _on_line(line.number):
        for word in _words(line.text):
            if not (card := CARDS.get(word.upper().translate(_SUIT_SPELLINGS).replace("10", "T"))):
                raise RecordError(f"{_quoted(word)} is not a card like AS, 10H or 7♦")
            cards.append(card)
        if len(cards) != PILE_SIZE:
            raise RecordError(f"a pile is dealt {PILE_SIZE} cards, not {len(cards)}")
    return tuple(cards)


def _check_cards(piles: tuple[Pile, ...], lines: list[_Line]) -> None:
    """The piles hold two decks, less the aces and kings that start the foundations."""
    counts = Counter(card for pile in piles for card in pile)

    def surplus(card: Card) -> int:
        return counts[card] - (1 if card.ends_foundation else 2)

    def counted(card: Card) -> str:
        names = ("no", "one", "two", "three", "four")
        return f"{names[counts[card]] if counts[card] < len(names) else counts[card]} {card}"

    if wrong := sorted(filter(surplus, DECK), key=surplus, reverse=True):
        numbers = [str(line.number) for line, pile in zip(lines, piles, strict=True) if wrong[0] in pile]
        cause = ", ".join(map(counted, wrong if len(wrong) <= 6 else wrong[:3] + wrong[-3:]))
        if any(card.ends_foundation for card in wrong):
            cause += " (one ace and one king of each suit start on the foundations)"
        raise RecordError(f"line{'s' * (len(numbers) > 1)} {', '.join(numbers)}: {cause}")


def _read_moves(deal: Deal, lines: list[_Line]) -> tuple[Move, ...]:
    position, moves = deal.position(), list[Move]()
    for number, text in lines:
        for word in _words(text):
            try:
                position = position.play(move := read_move(word))
            except RecordError as error:
                raise RecordError(f"line {number}: move {len(moves) + 1}, {error}") from None
            except IllegalMoveError as error:
                raise RecordError(
                    f"line {number}: move {len(moves) + 1}, {move}: {illegal(error.refusal)}"
                ) from None
            moves.append(move)
    return tuple(moves)


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise RecordError(f"line {number}: {error}") from None


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordError("this is too large to be a record: the limit is 1 MB")


def _first_line(fields: _Fields) -> int:
    return next(iter(fields.values()))[0].number


def _tidy(text: str) -> str:
    return " ".join(text.translate(_INVISIBLE).split())


def _words(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()


def _quoted(text: str) -> str:
    """A player's text, made short and printable."""
    return repr(text if len(text) <= 30 else text[:27] + "...")

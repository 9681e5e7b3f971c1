"""The reader strips a text of its markup, finds the tokens in it, and checks the records that they make.

A token is a heading, a field, a row of cards or a list of moves. Whatever lies between tokens is passed
over, unless it is so like one that it must be a mistake.
"""

import html
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from difflib import get_close_matches
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple, TypeVar

from game.play.daily import SHORT_DEPTH, daily_deal
from game.play.deals import DEPTHS, FULL_DEPTH, Deal, Record, laid_out, numbered_deal
from game.play.notation import terms
from game.play.notation.terms import PILE_FIELDS, Problem, RecordError, card_named, plain
from game.resources import ASSETS
from game.rules import DECK, Card, IllegalMoveError, Move, Pile

Value = TypeVar("Value")

_TAG = r"(?:a|b|i|u|p|br|em|tt|li|ol|ul|div|pre|code|font|size|span|color|quote|strong|spoiler|blockquote)\b"
_MARKUP = re.compile(
    rf"""</?{_TAG}[^<>]*> | \[/?{_TAG}[^\[\]]*\]  # HTML and BBCode
    | https?://\S+ | \x1b\[[0-9;]*m | \\[nrt]     # Links, a terminal's colours, and a quoted string's escapes
    | >!|!< | [`*_|\\"'“”„‘’«»\[\]{{}}]           # Markdown, quotation marks and brackets
    | ^(?:foundations?|freecells|talon)\ ?:.*     # Other solvers' layouts have these rows.""",
    re.IGNORECASE | re.VERBOSE,
)
_MARGIN = re.compile(r"^(?:[>•◦·] ?|(?:[-–—+]|#+|//) )+")
_ARROW = re.compile(
    r"(?i)(?:(?<=[0-9])|(?<=\b[AK])) ?(?:[-=–—]{0,2}>|[-‐‑‒–—−ー]{1,2}|[→⇒⟶➔➜➡]|to) ?"
    r"(?=[0-9]|(?:A|K|ace|king)\b|$)"
)

# A number ends where it cannot be the start of 1.000, 1 000, 1-9 or 617th.
_NUMBER = r"\#?\ ?(?:ms\ ?)?[0-9]+(?:,[0-9]{3})*(?!\w|[.,:-][0-9]|\ [0-9]+\b(?![-.)]))"
_CARD = r"(?:10|[2-9ATJQK])[CSHD♣♠♥♦♧♤♡♢](?!\w)"
_LABEL = r"(?:deal|depth|cards|time|moves|pile)\b"
_COLON = r"\s?[:=]?\s?"
_NUMBER_IN_HEADING = re.compile(
    rf"(?i)\b(box ?kite)\W{{1,3}}?(?:game ?|(?=#|[0-9,]+(?:$| {_LABEL})))(?={_NUMBER})"
)
_TOKEN = re.compile(
    rf"""\b(?: (?P<heading>box\s?kite) (?=[^\w\n]{{0,9}}(?:$|{_LABEL}\s?[:=\#0-9]))
    | (?:deal(?:\ number|\ no\.?)?|game) (?:-|{_COLON}) (?:deal\ ?)? (?P<deal>{_NUMBER})
      (?:,?(?:\ \(?|\s\(?at\s)depth\s(?P<deal_depth>[0-9]+)\b)?
    | depth {_COLON} (?P<depth>[0-9]+) (?!\w|[.,-][0-9])
    | cards {_COLON} (?P<cards>open) \b
    | time {_COLON} (?P<time>[0-9]+:[0-9:]+) (?!\w|[.,][0-9])
    | (?P<moves>moves) (?:\ ?[:=] | (?=\s(?:[0-9]+[.):]\ ?)?[0-9]+-))
    | (?:pile|column|stack)\s?\#?(?P<pile>[0-9]{{1,3}})
      (?:\ ?[:=](?=\s?(?:\S{{1,4}}\s)?{_CARD}) | [-.)\ ]{{0,3}}(?=\s?{_CARD}\W{{1,2}}{_CARD}))
    | (?P<label>(?a:deal|depth|cards|time)) \ ?[:=]\ ?  # The value is mistyped, so reading it will fail.
      (?P<mistyped>[-\#]?[0-9]\S*(?:\ [0-9]+\b)* | \S{{0,30}}(?=$|\ {_LABEL}\ ?[:=]))
    )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_WORD_BEFORE = re.compile(rf"(?i)(?<!\w)(?!{_CARD})(?<!-)[^\W\d]+ $")
_WORD_AFTER = re.compile(rf"(?i),? (?!{_LABEL}|box\s?kite)[^\W\d]")

_MOVE_NUMBER = re.compile(r"(?i)^(?:\(?#?[0-9]{1,6}[.):](?![0-9]+$)|#[0-9]+$|move$)")
_LIKE_A_MOVE = re.compile(
    r"(?i)[0-9]{1,3}(?:[-\ufffd](?:[0-9]{1,3}|\w?|ace|king)|[AK])|\w-(?:[0-9]{1,2}|A|K)"
)
_MISTYPED_TERM = re.compile(r".*[0-9\ufffd]|[ATJQK][A-Z]$|.*-[AK]$")
_ROW_NUMBER = re.compile(r"(?:([0-9]{1,2})(?: ?[.):] ?| )|: ?)?")
_LIKE_A_FIELD = re.compile(r"(?i)(\w{3,7})(?: ?[:=] ?[0-9][0-9:]*|(?: ?[:=] ?| )(?:#?[0-9][^ :]*|open))")
_COMMON_SLIP = re.compile(
    r"(?i)depth (?:two|three|four|five|six|seven|eight)|open cards|\d\d?[ ,/=](?:\d\d?|A|K)"
)


class Token(NamedTuple):
    """The kind comes from `_kind`, or is "text" for the part of a line that no label has claimed."""

    kind: str
    text: str
    line: int
    depth: str = ""  # A deal may be named together with its depth.


@dataclass
class Draft:
    """A draft holds the tokens of one record, which are not yet checked."""

    heading: int = 0  # This is the heading's line, if it has one.
    fields: dict[str, Token] = field(default_factory=dict)
    piles: dict[str, list[Token]] = field(default_factory=dict)
    moves: list[Token] = field(default_factory=list)
    names: list[Token] = field(default_factory=list)  # These deals, such as "deal 617", must all agree.
    mentions: list[Token] = field(default_factory=list)  # A deal in a sentence counts if there is no other.
    has_remark: bool = False

    def lines(self) -> list[int]:
        """Each part of the game begins on one of these lines."""
        first_cards = [cards[0] for cards in self.piles.values()]
        return [
            token.line for token in (*self.fields.values(), *first_cards, *self.moves[:1], *self.names[:1])
        ]


def read_records(text: str, several: bool) -> list[Record]:
    if len(text) > terms.MOST_BYTES or len(text.encode(errors="replace")) > terms.MOST_BYTES:
        raise RecordError(Problem.TOO_LARGE)
    lines = {
        number: bare for number, line in enumerate(text.splitlines(), 1) if line and (bare := _bare(line))
    }
    if not lines:
        raise RecordError(Problem.EMPTY)
    sorter = _Sorter()
    for token in _tokens(lines):
        sorter.take(token)
    drafts = [draft for draft, below in pairwise(sorter.drafts) if not _is_title(draft, below)]
    last = sorter.drafts[-1]
    if last.lines() or (last.mentions and (last.heading or not drafts)):
        drafts.append(last)
    elif last.heading or not drafts:
        raise RecordError(Problem.NO_GAME, line=max(lines))
    if len(drafts) > 1 and not several:
        raise RecordError(Problem.SECOND_GAME, line=min(drafts[1].lines(), default=drafts[1].heading))
    return list(map(_record, drafts))


def _bare(line: str) -> str:
    """This undoes what chat, mail and forums do to a line, and spells each arrow and deal in one way."""
    line = plain(re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), line))
    line = re.sub(r"<(\w{2,3})>", r" \1 ", _MARKUP.sub(" ", line))  # PySolFC's tools mark face-down cards so.
    line = _ARROW.sub("-", _MARGIN.sub("", plain(line)))
    return _NUMBER_IN_HEADING.sub(r"\1 deal ", _with_daily_deal(line)) if "kite" in line.lower() else line


def _with_daily_deal(line: str) -> str:
    """A daily's shared result names only its day, in the language of the player who shared it."""
    if day := re.search(r"\b([0-9]{1,2})\.? (\S{1,12}) ([0-9]{4})\b", line):
        for title, depth, months in _daily_wordings():
            with suppress(ValueError):  # The month may be another language's, and the day may not exist.
                if line[: day.start()].lower().endswith(title):
                    deal = daily_deal(date(int(day[3]), months.index(day[2].lower()) + 1, int(day[1])), depth)
                    before, after = line[: day.start() - len(title)], line[day.end() :]
                    return f"{before}; deal {deal.number} depth {depth};{after}"
    return line


@cache
def _daily_wordings() -> list[tuple[str, int, list[str]]]:
    catalogues = [GNUTranslations(BytesIO(path.read_bytes())) for path in (ASSETS / "locale").glob("*.mo")]
    titles = {"Box Kite short daily, {date}": SHORT_DEPTH, "Box Kite daily, {date}": FULL_DEPTH}
    months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
    return [
        (catalogue.gettext(title).format(date="").lower(), depth, catalogue.gettext(months).lower().split())
        for title, depth in titles.items()
        for catalogue in (NullTranslations(), *catalogues)
    ]


def _tokens(lines: dict[int, str]) -> Iterator[Token]:
    """The lines are searched as one text, because wrapping may have broken a token in two."""
    text = re.sub(r"(?<=[0-9]-)\n(\w+)", r"\1\n", "\n".join(lines.values()))
    numbers, row, start = list(lines), 0, 0
    for match in (*_TOKEN.finditer(text), None):
        kind = _kind(match, start) if match else ""
        if match and not kind:
            continue
        for index, between in enumerate(text[start : match.start() if match else None].split("\n")):
            row += index > 0
            if between := between.strip(" /,;"):
                yield Token("text", between, numbers[row])
        if match:
            value = match["deal"] or match[match.lastgroup or 0]
            yield Token(kind, value, numbers[row], match["deal_depth"] or "")
            row, start = row + match[0].count("\n"), match.end()


def _kind(match: re.Match[str], start: int) -> str:
    """A label that is part of a sentence has no kind, unless a colon shows that it is meant as a field.

    `deal: 617` is a "deal", `deal 617` a "name", `deal 617: won` a "report", and `try deal 617` a "mention".
    """
    text, kind = match.string, match.lastgroup or ""
    follows_word = _WORD_BEFORE.search(text, max(start, match.start() - 30), match.start())
    in_sentence = follows_word or _WORD_AFTER.match(text, match.end())
    has_colon = re.match(r"[^0-9]*[:=]", match[0])
    if match["deal"]:
        if re.match(r"(?i)game(?! ?#)|deal-", match[0]) or (in_sentence and not has_colon):
            return "mention"
        return "deal" if has_colon else "report" if text.startswith(":", match.end()) else "name"
    if kind == "heading":
        starts_line = match.start() == 0 or text[match.start() - 1] == "\n"
        return "heading" if starts_line else "" if follows_word else "divider"
    if kind == "mistyped":
        return "" if follows_word else match["label"].lower()
    if kind == "time" and follows_word:
        return ""
    return kind if has_colon or kind in ("moves", "pile") or not in_sentence else ""


class _Sorter:
    """The sorter puts each token into the draft that it belongs to."""

    def __init__(self) -> None:
        self.drafts = [Draft()]
        self._label = Token("", "", 0)  # Text is read as moves or cards if the last label calls for them.
        self._move_count = 0

    def take(self, token: Token) -> None:
        draft = self.drafts[-1]
        if token.kind == "text":
            self._take_text(draft, token)
            return
        self._label = token
        if token.kind in ("heading", "divider"):  # A divider is a heading in the middle of a line.
            self.drafts.append(Draft(token.line if token.kind == "heading" else 0))
        elif token.kind == "mention":
            draft.mentions.append(token)
        elif token.kind in ("name", "report"):
            self._take_name(draft, token)
        elif token.kind == "pile":
            self._begin_pile(draft, int(token.text), token.line)
        elif token.kind == "moves":
            if draft.moves and draft.mentions and draft.mentions[-1].line > draft.moves[-1].line:
                draft.names.append(draft.mentions.pop())  # The moves that follow may be meant for that deal.
        elif earlier := draft.fields.get(token.kind):
            raise RecordError(Problem.REPEATED, line=token.line, field=token.kind, earlier=earlier.line)
        else:
            draft.fields[token.kind] = token
            if token.depth:
                self.take(Token("depth", token.depth, token.line))

    def _take_name(self, draft: Draft, name: Token) -> None:
        """Records without colons, and the reports of `solve`, follow one another without headings."""
        is_only_named = draft.names and "deal" not in draft.fields and not draft.piles
        if is_only_named and (name.text != draft.names[-1].text or (draft.moves and name.kind != "report")):
            self.drafts.append(draft := Draft())
        draft.names.append(name)

    def _begin_pile(self, draft: Draft, number: int, line: int) -> None:
        name = f"pile {number}"
        if name not in PILE_FIELDS:
            raise RecordError(Problem.NO_SUCH_PILE, name, line)
        if name in draft.piles:
            raise RecordError(Problem.REPEATED, line=line, field=name, earlier=draft.piles[name][0].line)
        draft.piles[name] = [Token("pile", "", line)]

    def _take_text(self, draft: Draft, token: Token) -> None:
        text, line = token.text.strip(".!?()>"), token.line
        label = self._label.kind if self._label.line == line else ""
        margin = _ROW_NUMBER.match(text)
        assert margin
        cards = _words(text[margin.end() :])
        card_count = sum(card_named(word) is not None for word in cards)
        is_row = card_count * 2 > len(cards)
        moves = [move for word in _words(text) if (move := _MOVE_NUMBER.sub("", word).strip("().!?>"))]
        if label == "pile" or (self._label.kind == "pile" and is_row and not margin[0]):
            draft.piles[next(reversed(draft.piles))].append(token)
        elif is_row and card_count > 1:
            self._begin_pile(draft, int(margin[1] or len(draft.piles) + 1), line)
            draft.piles[next(reversed(draft.piles))].append(token._replace(text=text[margin.end() :]))
        elif label == "moves" or _is_list_of_moves(moves):
            draft.moves += [Token("move", move, line) for move in _without_remark(moves)]
            self._move_count += len(moves)
            if self._move_count > terms.MOST_MOVES:
                raise RecordError(Problem.TOO_MANY_MOVES, line=line)
        elif terms.is_deal_number(text) and not label:
            if draft.fields or draft.piles or draft.moves:
                raise RecordError(Problem.UNKNOWN_LINE, text, line)
            under_title = draft.has_remark and not draft.heading and "#" not in text
            self.take(Token("mention" if under_title else "name", text, line))
        elif _is_mistyped(text):
            raise RecordError(Problem.UNKNOWN_LINE, text, line)
        else:
            draft.has_remark = True


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"[ ,;/]+", text) if word.strip(".!?()>-–—")]


def _is_list_of_moves(words: list[str]) -> bool:
    """A line without a label is a list of moves if it starts with one, or if half of its words are moves."""
    like_moves = [_LIKE_A_MOVE.fullmatch(word) is not None for word in words]
    return any(like_moves) and (like_moves[0] or sum(like_moves) * 2 >= len(words))


def _without_remark(words: list[str]) -> list[str]:
    """A remark may follow the last move or card on a line. It starts at the first ordinary word."""
    end = len(words)
    for index in reversed(range(len(words))):
        if _LIKE_A_MOVE.fullmatch(words[index]) or card_named(words[index]):
            break
        if not _MISTYPED_TERM.match(words[index]):
            end = index
    return words[:end]


def _is_mistyped(text: str) -> bool:
    if match := _LIKE_A_FIELD.fullmatch(text):
        return bool(get_close_matches(match[1].lower(), ("deal", "depth", "cards", "time"), cutoff=0.75))
    # A shell that appends to a file in another encoding leaves a line that cannot be read at all.
    is_garbled = "\ufffd" in text or (not text.isprintable() and any(map(str.isalpha, text)))
    return bool(_COMMON_SLIP.fullmatch(text)) or (is_garbled and not re.search("[A-Za-z]", text))


def _is_title(draft: Draft, below: Draft) -> bool:
    """A title holds no game, or only names the deal of the record below it."""
    if draft.fields or draft.piles or draft.moves:
        return False
    if not draft.names:
        return not (draft.heading and (draft.mentions or draft.has_remark))
    deal, name = below.fields.get("deal"), draft.names[0]
    return deal is not None and draft.heading in (0, name.line) and name.text.lstrip("# ") == deal.text


def _record(draft: Draft) -> Record:
    deal = _deal(draft)
    if cards := draft.fields.get("cards"):
        if cards.text.lower() != "open":
            raise RecordError(Problem.NOT_OPEN, cards.text, cards.line)
        deal = deal._replace(open_cards=True)
    time = draft.fields.get("time")
    return Record(deal, _moves(deal, draft.moves), _read(terms.read_seconds, time) if time else None)


def _deal(draft: Draft) -> Deal:
    stated = draft.fields.get("deal")
    names = [stated, *draft.names] if stated else draft.names
    if not draft.piles and not (names := names or draft.mentions):
        raise RecordError(Problem.NO_DEAL, line=min(draft.lines(), default=draft.heading))
    depth = _read(terms.read_depth, draft.fields["depth"]) if "depth" in draft.fields else None
    if not draft.piles:
        source = names[0].line
        number = _read(terms.read_deal_number, names[0])
        deal = numbered_deal(number, depth=depth or _depth_named(names[0]) or FULL_DEPTH)
    elif stated:
        raise RecordError(Problem.DEAL_AND_PILES, line=stated.line)
    else:
        source = min(rows[0].line for rows in draft.piles.values())
        deal = _layout(draft.piles, depth)
    for name in names:
        number = _read(terms.read_deal_number, name)
        same = number == deal.number or numbered_deal(number, depth=deal.depth).piles == deal.piles
        if not same or _depth_named(name) not in (None, deal.depth):
            raise RecordError(Problem.OTHER_GAME, line=name.line, earlier=source)
    return deal


def _depth_named(name: Token) -> int | None:
    return _read(terms.read_depth, name._replace(text=name.depth)) if name.depth else None


def _layout(rows: dict[str, list[Token]], depth: int | None) -> Deal:
    """If no depth is given, it is the size that most of the piles have."""
    lines = [rows[name][0].line for name in PILE_FIELDS if name in rows]
    piles = tuple(tuple(_cards(rows[name])) for name in PILE_FIELDS if name in rows)
    usual = Counter(map(len, piles)).most_common(1)[0][0]
    depth = depth or (usual if usual in DEPTHS else FULL_DEPTH)
    for line, pile in zip(lines, piles, strict=True):
        if len(pile) != depth:
            raise RecordError(Problem.PILE_SIZE, line=line, depth=depth, count=len(pile))
    for number, name in enumerate(PILE_FIELDS, 1):
        if name not in rows:
            raise RecordError(Problem.MISSING_PILE, line=max(lines), pile=number)
    _check_cards(piles, lines, depth)
    return laid_out(piles)


def _cards(rows: list[Token]) -> Iterator[Card]:
    for row in rows:
        for word in _without_remark(_words(row.text.strip(".!?()>"))):
            if not (card := card_named(word)):
                raise RecordError(Problem.NOT_A_CARD, word, row.line)
            yield card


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


def _moves(deal: Deal, tokens: list[Token]) -> tuple[Move, ...]:
    position, moves = deal.position(), list[Move]()
    for number, token in enumerate(tokens, 1):
        try:
            moves.append(terms.read_move(token.text))
            position = position.play(moves[-1])
        except IllegalMoveError as error:
            raise RecordError(
                Problem.ILLEGAL_MOVE, token.text, token.line, number, refusal=error.refusal
            ) from None
        except RecordError as error:
            raise RecordError(error.problem, token.text, token.line, number) from None
    return tuple(moves)


def _read(read: Callable[[str], Value], token: Token) -> Value:
    try:
        return read(token.text)
    except RecordError as error:
        error.line = token.line
        raise

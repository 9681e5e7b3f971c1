"""Sorting a text into records that are still unchecked. Only what cannot be part of a game is passed over."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.play.notation.errors import Problem, RecordError
from game.play.notation.markup import bare_lines
from game.play.notation.pieces import (
    HEADING,
    PUNCTUATION,
    UNLABELLED,
    Mention,
    lone_number,
    pieces,
    words,
)
from game.play.notation.terms import MOST_BYTES, MOST_MOVES, PILE_FIELDS, card_named

_MOVE = re.compile(r"(?i)(?<![\w:/-])(?<!\w\w\.)[0-9]{1,2}-(?:[0-9]{1,2}|A|K)(?![\w:-])")
_MOVE_NUMBER = re.compile(r"(?i)^(?:\(?#?[0-9]+[.):]|#[0-9]+$|move$)")
_ROW_NUMBER = re.compile(r"^(?:([0-9]{1,2}) ?[.):] ?|([0-9]{1,2}) |: ?)")
_OTHER_ROWS = re.compile(r"(?i)(?:foundations?|freecells|talon) ?:")  # Other solvers' layouts have these.
# What may be a field or a move gone wrong: `card: open`, `depth four`, `5 to ace`, `then 5A`, bad bytes.
_GARBLED = re.compile(
    r"(?i)\w+ ?: ?[\w:]+$|(?:depth|cards|open cards)\b|[0-9][^:]*$|.*(?:\b[0-9]{1,2}(?-i:[AK])\b|\ufffd)"
)
_WORD = re.compile(r"[^\W\d]{2}")


class Entry(NamedTuple):
    line: int
    text: str


class Draft:
    def __init__(self, heading: int = 0) -> None:
        self.heading = heading  # Its line, if there is one.
        self.fields: dict[str, list[Entry]] = {}  # An entry for each move, or else for each line.
        self.mentions: list[tuple[int, Mention]] = []
        self.remark: Entry | None = None  # The first line that was passed over.

    @property
    def is_empty(self) -> bool:
        return not self.fields and not self.mentions

    @property
    def first_line(self) -> int:
        lines = [entries[0].line for entries in self.fields.values()]
        return min(lines + [line for line, _ in self.mentions[:1]])

    @property
    def pile_names(self) -> list[str]:
        return [name for name in PILE_FIELDS if name in self.fields]


def drafts_of(text: str) -> list[Draft]:
    """What is over the limits is refused here, before any slow work."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise RecordError(Problem.TOO_LARGE)
    sorter = _Sorter()
    for number, line in bare_lines(text):
        sorter.take_line(number, line)
    if not sorter.line:
        raise RecordError(Problem.EMPTY)
    drafts = sorter.drafts
    if drafts[-1].is_empty:
        raise RecordError(Problem.NO_GAME, line=sorter.line)
    titles = {draft for draft, below in pairwise(drafts) if _is_title(draft, below)}
    return [draft for draft in drafts if draft not in titles]


def _is_title(draft: Draft, below: Draft) -> bool:
    """Whether it only announces the record below."""
    if draft.fields or not below.heading:
        return False
    named = {mention.number.lstrip("# ") for _, mention in draft.mentions if not mention.in_passing}
    if not named:
        return not draft.heading
    one_line = draft.heading in (0, draft.first_line)
    return one_line and named == {entry.text.lstrip("# ") for entry in below.fields.get("deal", ())}


class _Sorter:
    def __init__(self) -> None:
        self.drafts = [Draft()]
        self.line = 0
        self._running = UNLABELLED  # The field that a wrapped line would carry on.
        self._moves = 0

    def take_line(self, number: int, line: str) -> None:
        self.line = number
        if _OTHER_ROWS.match(line):
            return
        for piece in pieces(line):
            if isinstance(piece, Mention):
                self._take_mention(piece)
            elif piece.label == HEADING:
                self._take_heading()
            elif piece.label != UNLABELLED:
                self._take_field(*piece)
            elif piece.text.strip(PUNCTUATION):
                self._take_unlabelled(piece.text.strip())

    def _take_heading(self) -> None:
        draft, self._running = self.drafts[-1], UNLABELLED
        if draft.is_empty:
            if draft.heading and draft.remark and draft.remark.line != self.line:
                raise RecordError(Problem.UNKNOWN_LINE, draft.remark.text, draft.remark.line)
            self.drafts.pop()
        self.drafts.append(Draft(self.line))

    def _take_mention(self, mention: Mention) -> None:
        """Records with no colons, and the reports of several games, follow one another without headings."""
        draft, self._running = self.drafts[-1], UNLABELLED
        if draft.mentions and "deal" not in draft.fields and not draft.pile_names and not mention.in_passing:
            earlier = draft.mentions[-1][1]
            again = "moves" in draft.fields and not mention.introduces
            if not earlier.in_passing and (again or earlier.number != mention.number):
                self.drafts.append(draft := Draft())
        draft.mentions.append((self.line, mention))

    def _take_field(self, name: str, text: str) -> None:
        fields, self._running = self.drafts[-1].fields, name
        if name == "moves":
            self._take_moves(text)
        elif name in fields:
            raise RecordError(Problem.REPEATED, line=self.line, field=name, earlier=fields[name][0].line)
        elif name.startswith("pile") and name not in PILE_FIELDS:
            raise RecordError(Problem.NO_SUCH_PILE, name, self.line)
        else:
            fields[name] = [Entry(self.line, text.strip(" /,;>"))]

    def _take_moves(self, text: str) -> None:
        fields = self.drafts[-1].fields
        for word in words(text):
            if not (word := _MOVE_NUMBER.sub("", word).strip("().!?>")).strip("-"):
                continue
            moves = fields.setdefault("moves", [])
            if moves and len(moves[-1].text) <= 3 and moves[-1].text.endswith("-"):  # Wrapped at its hyphen.
                moves[-1] = Entry(moves[-1].line, moves[-1].text + word)
                continue
            moves.append(Entry(self.line, word))
            self._moves += 1
            if self._moves > MOST_MOVES:
                raise RecordError(Problem.TOO_MANY_MOVES, line=self.line)

    def _take_unlabelled(self, text: str) -> None:
        draft = self.drafts[-1]
        begun = bool(draft.heading or draft.fields or any(not m.in_passing for _, m in draft.mentions[-1:]))
        if _is_row_of_cards(text) or (self._running in PILE_FIELDS and card_named(text)):
            self._take_row(text)
        elif _MOVE.search(text) and (begun or not _WORD.search(text)):
            self._take_field("moves", text)
        elif not draft.fields and self._running == UNLABELLED and (number := lone_number(text)):
            under_title = bool(draft.remark) and not draft.heading and "#" not in number
            self._take_mention(Mention(number, in_passing=under_title))
        elif not begun or _is_remark(text):
            draft.remark = draft.remark or Entry(self.line, text)
        elif self._running == "moves" and ":" not in text:
            self._take_moves(text)
        else:
            raise RecordError(Problem.UNKNOWN_LINE, text, self.line)

    def _take_row(self, text: str) -> None:
        """Cards with no label finish a pile that had one, or else are the next pile."""
        draft, margin = self.drafts[-1], _ROW_NUMBER.match(text)
        if not margin and self._running in PILE_FIELDS:
            draft.fields[self._running].append(Entry(self.line, text))
            return
        number = (margin and (margin[1] or margin[2])) or len(draft.pile_names) + 1
        self._take_field(f"pile {int(number)}", text[margin.end() if margin else 0 :])
        if not margin:
            self._running = UNLABELLED


def _is_row_of_cards(text: str) -> bool:
    row = words(_ROW_NUMBER.sub("", text))
    cards = sum(1 for word in row if card_named(word))
    return cards >= 2 and cards * 2 > len(row)


def _is_remark(text: str) -> bool:
    if not any(map(str.isalnum, text)):
        return "\ufffd" not in text
    if re.fullmatch(r"(?i)[0-9]{1,2}:[0-9]{2}(?: ?[AP]M)?", text):  # When a chat message was sent.
        return True
    return bool(_WORD.search(text)) and text.isprintable() and not _GARBLED.match(text.lstrip(PUNCTUATION))

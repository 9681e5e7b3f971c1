"""Cutting one line into labelled pieces. A line may hold a whole record, and prose around it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.play.notation.terms import card_named, is_deal_number

HEADING, UNLABELLED = "heading", ""
PUNCTUATION = " /,;.:!?()>-–—"

# A number ends where it cannot be the start of 1.000, 1 000, 1-9 or 617th.
_NUMBER = r"#? ?(?:ms ?)?[0-9]+(?:,[0-9]{3})*(?!\w|[.,:-][0-9]| [0-9]+\b(?![-.)]))"
_NUMBER_IN_HEADING = re.compile(
    rf"(?i)\b(box ?kite)\W{{1,3}}?(?:game ?(?=[#0-9])|(?=#|{_NUMBER}(?:$| moves| depth)))"
)
_LABEL = re.compile(
    r"""\b(?P<name>box\ ?kite|deal|^game(?=\ ?\#)|depth|cards|time|moves|(?:pile|column|stack)(?=\ ?\#?[0-9]))
    (?![a-z]) (?:(?<=deal)\ (?:number|no\b\.?) | (?<=pile|lumn|tack)\ ?\#?0*(?P<pile>[0-9]+))?
    \ ?(?P<colon>[:=])?\ ?""",
    re.IGNORECASE | re.VERBOSE,
)
_SYNONYMS = {"box kite": HEADING, "boxkite": HEADING, "game": "deal", "column": "pile", "stack": "pile"}
# What must follow a label that has no colon. Moves and cards run on to the next label, so they are only seen.
_VALUES = {
    HEADING: re.compile(r"(?i)(?=\W*(?:$|(?:deal|depth|cards|time|moves|pile) ?[:=#0-9]))"),
    "deal": re.compile(rf"(?i)(?:deal ?)?({_NUMBER})(?:,? \(?(?:at )?depth ([0-9]+)\b)?"),
    "depth": re.compile(r"[0-9]+(?!\w|[.,-][0-9])"),
    "cards": re.compile(r"(?i)open\b"),
    "time": re.compile(r"[0-9]+:[0-9:]+(?!\w|[.,][0-9])"),
    "moves": re.compile(r"(?=(?:[0-9]+[.):] ?)?[0-9]+-)"),
    "pile": re.compile(r"(?i)(?=[-.) ]*(?:10|[2-9ATJQK])[CSHD♣♠♥♦♧♤♡♢]\W)"),
}


class Piece(NamedTuple):
    label: str  # A field's name, HEADING or UNLABELLED.
    text: str


class Mention(NamedTuple):
    """A deal that is named without `deal:`, as in a title, a report, or a record that has no colons."""

    number: str
    depth: str | None = None
    in_passing: bool = False  # In the middle of a sentence.
    introduces: bool = False  # A colon follows, and then something about that game.


def pieces(line: str) -> Iterator[Piece | Mention]:
    line = _NUMBER_IN_HEADING.sub(r"\1 deal ", line)
    running, start = UNLABELLED, 0
    for label in _LABEL.finditer(line):
        if label.start() < start:
            continue
        name = _SYNONYMS.get(word := label["name"].casefold(), word)
        if name not in _VALUES:  # Matching ignores the dot on a Turkish i.
            continue
        value = _VALUES[name].match(line, label.end())
        in_prose = _ends_in_prose(line[max(start, label.start() - 12) : label.start()])
        if not _is_label(name, label, value, in_prose):
            continue
        yield Piece(running, line[start : label.start()])
        running, start = UNLABELLED, value.end() if value else label.end()
        if not value or name in ("moves", "pile"):
            running = f"pile {label['pile']}" if name == "pile" else name
        elif name != "deal":
            yield Piece(name, value[0])
        elif label["colon"]:
            yield Piece(name, value[1])
            if value[2]:
                yield Piece("depth", value[2])
        else:
            yield Mention(value[1], value[2], in_prose, line.startswith(":", start))
    yield Piece(running, line[start:])


def lone_number(text: str) -> str | None:
    number = text.strip(PUNCTUATION.replace("-", ""))
    return number if is_deal_number(number) else None


def words(text: str) -> list[str]:
    return re.findall(r"[^ ,;/]+", text)


def _is_label(name: str, label: re.Match[str], value: re.Match[str] | None, in_prose: bool) -> bool:
    if name == HEADING:
        return bool(value) and (label.start() == 0 or label.end() < len(label.string))
    if in_prose:
        return bool(value) and name in ("deal", "moves", "pile")
    return bool(value or label["colon"])


def _ends_in_prose(text: str) -> bool:
    word = text.strip().rpartition(" ")[2]
    return word.isalpha() and not card_named(word)

"""Undoing what chat, mail, forums and word processors do to text."""

import html
import re
from collections.abc import Iterator

from game.play.notation.terms import plain

_TAG = r"(?:a|b|i|u|p|br|em|tt|li|ol|ul|div|pre|code|font|size|span|color|quote|strong|spoiler|blockquote)\b"
_DECORATION = re.compile(
    rf"""
    </?{_TAG}[^<>]*> | \[/?{_TAG}[^\[\]]*\]  # HTML and BBCode
    | \x1b\[[0-9;]*m | \\[nrt]               # A terminal's colours, and escapes in a quoted string
    | >!|!< | [`*_|\\"'“”„‘’«»\[\]{{}}]      # Markdown, quotation marks and brackets
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ENTITY = re.compile(r"&#?\w{1,8};")
_FACE_DOWN = re.compile(r"<(\w{2,3})>")  # As PySolFC's tools write a card.
_MARGIN = re.compile(r"^(?:[>•◦·] ?|(?:[-–—+]|#+|//) )+")
_ARROW = re.compile(r"(?i)(?<=[0-9AK]) ?(?:[-=–—]{0,2}>|[-‐‑‒–—−ー]{1,2}|[→⇒⟶➔➜➡]|to) ?(?=[0-9]|[AK]\b|$)")
_BROKEN_LABEL = re.compile(r"(?i)\b(?:box|pile|(?:deal|depth|cards|time) ?:?)$")
_REST_OF_LABEL = re.compile(r"(?i)kite\b|open\b|[#0-9]")


def bare_lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that hold anything. A label that wrapping cut off goes down to join the rest."""
    held_number, held = 0, ""
    for number, raw in enumerate(text.splitlines(), 1):
        if not (line := raw and _bare(raw)):
            continue
        if _REST_OF_LABEL.match(line) and (label := _BROKEN_LABEL.search(held)):
            held, line = held[: label.start()], f"{label[0]} {line}"
        if held:
            yield held_number, held
        held_number, held = number, line
    if held:
        yield held_number, held


def _bare(line: str) -> str:
    """Without decoration, and with every move's arrow a hyphen."""
    line = plain(_ENTITY.sub(lambda entity: html.unescape(entity[0]), line))
    line = _FACE_DOWN.sub(r" \1 ", _DECORATION.sub(" ", line))
    return _ARROW.sub("-", _MARGIN.sub("", plain(line)))

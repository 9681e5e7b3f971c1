"""Undoing what chat, mail, forums and word processors do to a line."""

import html
import re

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
_FACE_DOWN = re.compile(r"<(\w{2,3})>")  # As PySolFC's tools write a card.
_MARGIN = re.compile(r"^(?:[>•◦·] ?|(?:[-–—+]|#+|//) )+")
_ARROW = re.compile(r"(?i)(?<=[0-9AK]) ?(?:[-=–—]{0,2}>|[-‐‑‒–—−ー]{1,2}|[→⇒⟶➔➜➡]|to) ?(?=[0-9]|[AK]\b|$)")


def bare(line: str) -> str:
    """The line without its decoration, and with every move's arrow a hyphen."""
    line = _FACE_DOWN.sub(r" \1 ", _DECORATION.sub(" ", plain(html.unescape(line))))
    return _ARROW.sub("-", _MARGIN.sub("", plain(line)))

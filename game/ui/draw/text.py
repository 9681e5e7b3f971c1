"""Measuring, wrapping and rendering text. Suit signs are drawn, since the font has none."""

import re
from functools import lru_cache
from typing import NamedTuple

import fontpkg_atkinson_hyperlegible
import pygame

from game.rules import SUIT_SIGNS
from game.ui.art.cards import suit_sign

Colour = tuple[int, int, int]
_SIGNS = re.compile(f"([{SUIT_SIGNS}])")


class Style(NamedTuple):
    size: int
    bold: bool = False

    @property
    def line(self) -> int:
        """The height of one line."""
        return _font(self).get_height()


@lru_cache(maxsize=12)
def _font(style: Style) -> pygame.Font:
    name = f"AtkinsonHyperlegible-{'Bold' if style.bold else 'Regular'}.ttf"
    return pygame.Font(fontpkg_atkinson_hyperlegible.ROOT / "files" / name, style.size)


def _pieces(text: str) -> list[str]:
    """Runs of letters and single suit signs. Messages can quote anything that a player pasted."""
    printable = text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)
    return [piece for piece in _SIGNS.split(printable) if piece]


def _piece_width(piece: str, style: Style) -> int:
    return round(style.size * 0.8) if piece in SUIT_SIGNS else _font(style).size(piece)[0]


@lru_cache(maxsize=1024)
def width(text: str, style: Style) -> int:
    return sum(_piece_width(piece, style) for piece in _pieces(text))


@lru_cache(maxsize=96)
def render(text: str, style: Style, colour: Colour) -> pygame.Surface:
    font = _font(style)
    image = pygame.Surface((width(text, style), style.line), pygame.SRCALPHA)
    x = 0
    for piece in _pieces(text):
        advance = _piece_width(piece, style)
        if piece in SUIT_SIGNS:
            sign = suit_sign(SUIT_SIGNS.index(piece), round(style.size * 0.72), colour)
            image.blit(sign, sign.get_rect(midbottom=(x + advance // 2, font.get_ascent() + 1)))
        elif advance:
            image.blit(font.render(piece, True, colour), (x, 0))
        x += advance
    return image


def elide(text: str, style: Style, room: int) -> str:
    """The last resort for a line that must not wrap."""
    if width(text, style) <= room:
        return text
    return text[: _fitting(text, style, room - width("…", style))].rstrip() + "…"


@lru_cache(maxsize=128)
def wrap(text: str, style: Style, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if width(longer, style) <= room:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width(line, style) > room:
                cut = _fitting(line, style, room)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def _fitting(text: str, style: Style, room: int) -> int:
    """How many characters fit, and at least one."""
    count = 1
    while count < len(text) and width(text[: count + 1], style) <= room:
        count += 1
    return count


def forget_fonts() -> None:
    """Fonts do not outlive `pygame.quit`."""
    _font.cache_clear()

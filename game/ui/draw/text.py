"""Measuring, wrapping and rendering text. Suit signs and buttons are drawn, since the font has none."""

import re
from functools import lru_cache
from typing import NamedTuple

import fontpkg_atkinson_hyperlegible
import pygame

from game.rules import SUIT_SIGNS
from game.ui.art.cards import suit_sign
from game.ui.art.drawings import glyph
from game.ui.draw.plates import Colour, plate_image
from game.words import language

_WIDE_LANGUAGES = ("ru", "tr", "uk")
_NO_BREAK = "\u00a0"
_BUTTON_INK = (16, 19, 46)
_FIRST_BUTTON = 0xE000  # A button in a sentence is one of Unicode's private characters.
_DRAWN = re.compile(f"([0{SUIT_SIGNS}\ue000-\ue0ff])")
_buttons: dict[str, tuple[str, str]] = {}


class Style(NamedTuple):
    size: int
    bold: bool = False

    @property
    def line(self) -> int:
        """Return the height of one line."""
        return _font(self).get_height()


@lru_cache(maxsize=24)
def _font(style: Style, wide: bool = False) -> pygame.Font:
    """The `wide` one has the letters that the usual one lacks. It is set smaller, to fit the same lines."""
    if not wide:
        name = f"AtkinsonHyperlegible-{'Bold' if style.bold else 'Regular'}.ttf"
        return pygame.Font(fontpkg_atkinson_hyperlegible.ROOT / "files" / name, style.size)
    import fontpkg_noto_sans

    font = pygame.Font(fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf", round(style.size * 0.94))
    font.bold = style.bold
    return font


def font_for(words: str, style: Style) -> pygame.Font:
    """A language keeps to one font. Another's name, or pasted text, may still need the wide one."""
    wide = language.in_use() in _WIDE_LANGUAGES or not (words.isascii() or all(_font(style).metrics(words)))
    return _font(style, wide)


def with_button_names(words: str) -> str:
    return words.translate({ord(character): name for character, (name, _glyph) in _buttons.items()})


def button(name: str, glyph: str) -> str:
    """Return a character that is drawn as a key or pad button, with its glyph or else its name."""
    known = (character for character, looks in _buttons.items() if looks == (name, glyph))
    _buttons[character := next(known, chr(_FIRST_BUTTON + len(_buttons)))] = (name, glyph)
    return character


def _pieces(text: str) -> list[str]:
    """Split text into words to set and signs to draw. It may quote anything that a player pasted."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() or c in _buttons or c == _NO_BREAK else "?" for c in text)
    return [piece for piece in _DRAWN.split(text) if piece]


def _piece_width(piece: str, style: Style) -> int:
    if piece in _buttons:
        return _button_image(piece, style, _BUTTON_INK).get_width()
    return round(style.size * 0.8) if piece in SUIT_SIGNS else font_for(piece, style).size(piece)[0]


def _button_image(character: str, style: Style, colour: Colour) -> pygame.Surface:
    (name, icon), height = _buttons[character], style.line
    if icon:
        label = glyph(icon, height * 2 // 3, _BUTTON_INK)
    else:
        label = font_for(name, Style(round(style.size * 0.82), bold=True)).render(name, True, _BUTTON_INK)
    image = plate_image(
        (max(height, label.get_width() + height // 2), height), height // 2, colour, None, 0
    ).copy()
    image.blit(label, label.get_rect(center=image.get_rect().center))
    return image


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
        elif piece in _buttons:
            image.blit(_button_image(piece, style, colour), (x, 0))
        elif advance:
            letters = font_for(piece, style)
            # The usual font slashes its zero, so a narrowed O stands in.
            if piece == "0" and letters is _font(style, False):
                drawn = pygame.transform.smoothscale(letters.render("O", True, colour), (advance, style.line))
            else:
                drawn = letters.render(piece, True, colour)
            image.blit(drawn, (x, font.get_ascent() - letters.get_ascent()))
        x += advance
    return image


def elide(text: str, style: Style, room: int) -> str:
    """Cut a line that must not wrap, and end it with an ellipsis."""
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
    """Count the characters that fit, which is always at least one."""
    count = 1
    while count < len(text) and width(text[: count + 1], style) <= room:
        count += 1
    return count


def forget_fonts() -> None:
    """Fonts do not outlive `pygame.quit`, and what was measured in one language does not hold in the next."""
    for cached in (_font, width, render, wrap):
        cached.cache_clear()

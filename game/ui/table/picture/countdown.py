"""The clock as a kite on its line, in a band of its own, and the other pieces of a race."""

from collections.abc import Iterator
from functools import lru_cache
from math import exp
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.play.ascent import KITES
from game.ui import timing
from game.ui.art import drawings
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CORAL, CREAM, GOLD, INK, MINT, Theme
from game.ui.input.actions import Point
from game.ui.table.layout import TableLayout
from game.words import figures

_RED: Colour = (255, 84, 84)
_AMBER: Colour = (255, 150, 64)
_EASE = 55  # Seconds. The line pays out ever more slowly, so any time fits, and the last seconds go fastest.
_NOTCHES = (10, 20, 30, 60, 120)
_GLOW_STEPS = 12


class Banner(NamedTuple):
    title: str
    note: str = ""
    colour: Colour = GOLD
    seconds: int = 0  # These seconds are added to the clock as the banner appears.


def band_height(theme: Theme) -> int:
    return _digits(theme).size + theme.px(8)


def _digits(theme: Theme) -> text.Style:
    return text.Style(theme.px(24 + theme.settings.text_size / 10), bold=True)


@lru_cache(maxsize=4)
def _kite(height: int, lean: int, lost: bool = False) -> Surface:
    kite = pygame.transform.rotozoom(drawings.kite(2 * height), lean, 0.5)
    if lost:
        kite = pygame.transform.grayscale(kite)
        kite.set_alpha(70)
    return kite


class Bar:
    """`kites` is how many are left, in a mode that has them."""

    def __init__(self, theme: Theme, layout: TableLayout, kites: int | None) -> None:
        self._theme, self._band, self._kites = theme, layout.bars.band, kites
        self._dial = self._band.move_to(width=text.width("00:00", _digits(theme)) + theme.px(26))
        self._rack = self._band.move_to(width=0 if kites is None else theme.px(32 * KITES + 26))
        self._rack.right = self._band.right
        left, right = self._dial.right + theme.px(10), self._rack.left - theme.px(44)
        self._line = Rect(left, 0, right - left, theme.px(20)).move_to(centery=self._band.centery)

    def _length(self, seconds: int) -> int:
        return round(self._line.width * (1 - exp(-seconds / _EASE)))

    def tip(self, seconds: int) -> Point:
        return self._line.left + self._length(seconds), self._line.centery

    def pieces(self, seconds: int, fresh: int) -> Iterator[Piece]:
        """The last `fresh` of the seconds have only just been earned."""
        colour = _RED if seconds <= timing.LOW_TIME else _AMBER if seconds <= timing.SHORT_TIME else GOLD
        lengths = (self._length(max(seconds - fresh, 0)), self._length(seconds))
        yield Piece(self._band, _paint_band, (seconds <= timing.LOW_TIME,))
        yield Piece(self._dial, _paint_dial, (seconds, CORAL if colour is _RED else colour))
        yield Piece(self._line, _paint_line, (*lengths, colour, tuple(map(self._length, _NOTCHES))))
        disc = Rect(0, 0, self._theme.px(50), self._theme.px(50))
        yield Piece(
            disc.move_to(center=self.tip(seconds)).move(self._theme.px(16), 0), paint_emblem, (colour,)
        )
        if self._kites is not None:
            yield Piece(self._rack, _paint_rack, (self._kites,))

    def label_place(self, seconds: int) -> Vector2:
        """The label goes beside the kite, on the side that has room."""
        (x, y), aside = self.tip(seconds), self._theme.px(90)
        return Vector2(x + aside if x + 1.6 * aside < self._line.right else x - 0.65 * aside, y)


def paint_emblem(canvas: Canvas, disc: Rect, colour: Colour) -> None:
    """Paint the kite that rides the end of the line."""
    canvas.plate(disc, disc.height // 2, INK)
    rim = canvas.theme.px(2)
    canvas.plate(disc.inflate(-2 * rim, -2 * rim), disc.height // 2, CREAM, colour, canvas.theme.px(4))
    canvas.image(_kite(round(disc.height * 0.68), -28), center=disc.center)


def _paint_band(canvas: Canvas, band: Rect, danger: bool) -> None:
    theme = canvas.theme
    canvas.plate(band, band.height // 2, theme.plate, _RED if danger else theme.edge, theme.px(2))


def _paint_dial(canvas: Canvas, dial: Rect, seconds: int, colour: Colour) -> None:
    canvas.plate(dial, dial.height // 2, colour)
    canvas.text(figures.clock(seconds), _digits(canvas.theme), INK, center=dial.center)


def _paint_line(
    canvas: Canvas, line: Rect, settled: int, length: int, colour: Colour, notches: tuple[int, ...]
) -> None:
    theme, radius = canvas.theme, line.height // 2
    canvas.plate(line, radius, theme.raised)
    canvas.plate(line.move_to(width=length), radius, MINT if length > settled else colour)
    canvas.plate(line.move_to(width=settled), radius, colour)
    gleam = Rect(line.left + radius, line.top + theme.px(3), max(length - 2 * radius, 0), theme.px(3))
    canvas.plate(gleam, 0, (255, 240, 200))
    for notch in notches:
        canvas.plate(line.move_to(left=line.left + notch, width=theme.px(3)), 0, theme.plate)


def _paint_rack(canvas: Canvas, rack: Rect, kites: int) -> None:
    px = canvas.theme.px
    for place in range(KITES):
        centre = (rack.centerx + round(px(32) * (place - (KITES - 1) / 2)) - px(4), rack.centery)
        canvas.image(_kite(px(34), -12, place >= kites), center=centre)


def label_piece(theme: Theme, words: str, at: Vector2) -> Piece:
    style = text.Style(theme.px(24), bold=True)
    plate = Rect(0, 0, text.width(words, style) + theme.px(22), theme.px(32)).move_to(center=at)
    return Piece(plate, _paint_label, (words, style))


def _paint_label(canvas: Canvas, plate: Rect, words: str, style: text.Style) -> None:
    canvas.plate(plate, plate.height // 2, MINT, INK, canvas.theme.px(2))
    canvas.text(words, style, INK, center=plate.center)


def danger_pieces(theme: Theme, layout: TableLayout, seconds: int) -> Iterator[Piece]:
    """Red closes in from the sides, behind the cards, a step each second."""
    if seconds <= timing.LOW_TIME:
        top, width = layout.bars.band.bottom + theme.px(8), theme.px(176 - 11 * seconds)
        side = Rect(0, top, width, theme.window.height - top)
        yield Piece(side, _paint_glow, (False,))
        yield Piece(side.move_to(right=theme.window.right), _paint_glow, (True,))


def last_seconds(theme: Theme, layout: TableLayout, seconds: int) -> Iterator[Piece]:
    """The last seconds show at each side between the sails, where the player looks and no card lies."""
    for x in (layout.kite.left, layout.kite.right):
        disc = Rect(
            0, 0, band_height(theme) * 4 // 3, min(band_height(theme), layout.strip.height + theme.px(12))
        ).move_to(center=(x, layout.strip.centery))
        yield Piece(disc.clamp(theme.window), _paint_second, (seconds,))


def _paint_second(canvas: Canvas, disc: Rect, seconds: int) -> None:
    canvas.plate(disc, disc.height // 2, CORAL, _RED, canvas.theme.px(3))
    canvas.text(str(seconds), _digits(canvas.theme), INK, center=disc.center)


def _paint_glow(canvas: Canvas, side: Rect, right: bool) -> None:
    """The glow is drawn in tiles, which are quick to make each second. The top one fades in."""
    size = (side.width, side.height // 12)
    for top in range(side.top, side.bottom, size[1]):
        canvas.image(_glow(size, right, top == side.top), topleft=(side.left, top))


@lru_cache(maxsize=4)
def _glow(size: tuple[int, int], right: bool, first: bool) -> Surface:
    small = Surface((_GLOW_STEPS, _GLOW_STEPS), pygame.SRCALPHA)
    for x in range(_GLOW_STEPS):
        strength = ((x if right else _GLOW_STEPS - 1 - x) / _GLOW_STEPS) ** 1.6
        for y in range(_GLOW_STEPS):
            small.set_at((x, y), (236, 30, 62, round(235 * strength * (y / _GLOW_STEPS if first else 1))))
    return pygame.transform.smoothscale(small, size)


def banner_piece(theme: Theme, layout: TableLayout, banner: Banner) -> Piece:
    """A banner fills the gap between the two rows of foundations, and so covers no card."""
    lane, padding = layout.strip.inflate(0, theme.px(12)), theme.px(22)
    title, note = text.Style(min(theme.heading.size, lane.height * 3 // 4), bold=True), theme.message
    room = lane.width - text.width(banner.title, title) - 3 * padding
    notes = text.wrap(banner.note, note, room) if banner.note else ()
    width = text.width(banner.title, title) + 2 * padding
    width += max((text.width(line, note) + padding for line in notes), default=0)
    looks = (banner.title, title, notes, banner.colour)
    return Piece(lane.move_to(width=width).move_to(center=lane.center), _paint_banner, looks)


def _paint_banner(
    canvas: Canvas, plate: Rect, title: str, style: text.Style, notes: tuple[str, ...], colour: Colour
) -> None:
    padding = canvas.theme.px(22)
    canvas.plate(plate, padding, colour, INK, canvas.theme.px(2))
    words = canvas.text(title, style, INK, midleft=(plate.left + padding, plate.centery))
    canvas.lines(notes, canvas.theme.message, INK, plate.move_to(left=words.right + padding), "left")

"""The box kite that the foundations stand on: two sails, their directions, and the progress made."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.play.slots import FOUNDATIONS, row_and_suit
from game.rules import ACES, KING, KINGS, ROWS, Position
from game.ui.draw.canvas import Canvas, Piece, image_piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CYAN, GOLD, INK, WOOD, Theme
from game.ui.table.layout import TableLayout

ROW_COLOURS = {ACES: GOLD, KINGS: CYAN}
_CLOTH: dict[int, Colour] = {ACES: (116, 28, 54), KINGS: (10, 76, 90)}
_STARK_CLOTH: dict[int, Colour] = {ACES: (44, 14, 18), KINGS: (0, 28, 40)}
_HEMS: dict[int, Colour] = {ACES: (184, 106, 62), KINGS: (64, 146, 158)}


def cloth(theme: Theme, row: int) -> Colour:
    return (_STARK_CLOTH if theme.settings.high_contrast else _CLOTH)[row]


def sail_pieces(theme: Theme, layout: TableLayout, position: Position) -> Iterator[Piece]:
    frame, px = layout.kite, theme.px
    margin = min(layout.cells[slot].left for slot in FOUNDATIONS) - frame.left
    brace = layout.strip.clip(frame).move_to(width=margin)
    yield image_piece(_wires(brace.size), brace)
    yield image_piece(_wires(brace.size), brace.move_to(right=frame.right))
    for sail, row in zip(layout.sails, ROWS, strict=True):
        yield Piece(sail, _paint_cloth, (row,))
        left = sail.move_to(width=margin - px(4))
        yield Piece(left, _paint_stripes, (row,))
        yield Piece(right := left.move_to(right=sail.right), _paint_stripes, (row,))
        yield Piece(right, _paint_emblem, (row,))
        yield Piece(left, _paint_direction, (row,))
    spar = Rect(0, frame.top - px(6), px(7), frame.height + px(12))
    yield Piece(spar.move_to(left=frame.left), _paint_spar)
    yield Piece(spar.move_to(right=frame.right), _paint_spar)
    for slot in FOUNDATIONS:
        card, (row, suit) = layout.cells[slot], row_and_suit(slot)
        bar = Rect(card.left + px(2), card.bottom + px(5), card.width - px(4), px(6))
        yield Piece(bar, _paint_progress, (row, position.height(row, suit)))


@lru_cache(maxsize=1)
def _wires(size: tuple[int, int]) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    image.fill((*WOOD, 0))
    area = image.get_rect()
    pygame.draw.aaline(image, WOOD, area.topleft, area.bottomright)
    pygame.draw.aaline(image, WOOD, area.bottomleft, area.topright)
    return image


def _paint_cloth(canvas: Canvas, area: Rect, row: int) -> None:
    canvas.plate(area, canvas.theme.px(8), cloth(canvas.theme, row), _HEMS[row], canvas.theme.px(2))


def _paint_stripes(canvas: Canvas, area: Rect, row: int) -> None:
    px = canvas.theme.px
    for top in (area.top + px(9), area.bottom - px(14)):
        canvas.plate(area.move_to(top=top, height=px(5)), 0, _HEMS[row])


def _paint_direction(canvas: Canvas, area: Rect, row: int) -> None:
    theme, colour = canvas.theme, ROW_COLOURS[row]
    words, glyph, side = ("A–K", "up", 1) if row == ACES else ("K–A", "down", -1)
    x, arrow = area.centerx + theme.px(5), theme.px(24)
    canvas.text(words, theme.label, colour, center=(x, area.centery + side * arrow // 2))
    canvas.glyph(glyph, arrow, colour, center=(x, area.centery - side * theme.label.line // 2))


def _paint_emblem(canvas: Canvas, area: Rect, row: int) -> None:
    canvas.glyph("bow", area.width * 0.55, _HEMS[row], center=area.move(-canvas.theme.px(2), 0).center)


def _paint_spar(canvas: Canvas, area: Rect) -> None:
    canvas.plate(area, area.width // 2, WOOD, INK, 1)


def _paint_progress(canvas: Canvas, area: Rect, row: int, height: int) -> None:
    canvas.image(_notches(area.size, canvas.theme.px(1.5), ROW_COLOURS[row], height), topleft=area.topleft)


@lru_cache(maxsize=16)
def _notches(size: tuple[int, int], gap: int, colour: Colour, filled: int) -> Surface:
    """The thirteen notches join into one bar once the foundation is complete."""
    bar = Surface(size, pygame.SRCALPHA)
    for i in range(KING):
        left, right = (round(edge * (size[0] + gap) / KING) for edge in (i, i + 1))
        bar.fill(colour if i < filled else INK, (left, 0, right - left - gap * (filled < KING), size[1]))
    return bar

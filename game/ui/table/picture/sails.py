"""The box kite that the foundations stand on: two sails, each marked with the way that it builds."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.play.slots import FOUNDATIONS
from game.rules import ACES, KINGS, ROWS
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


def sail_pieces(theme: Theme, layout: TableLayout) -> Iterator[Piece]:
    frame, px = layout.kite, theme.px
    margin = min(layout.cells[slot].left for slot in FOUNDATIONS) - frame.left
    brace = layout.strip.clip(frame).move_to(width=margin)
    yield image_piece(_wires(brace.size), brace)
    yield image_piece(_wires(brace.size), brace.move_to(right=frame.right))
    for sail, row in zip(layout.sails, ROWS, strict=True):
        yield Piece(sail, _paint_cloth, (row,))
        left = sail.move_to(width=margin - px(4))
        yield Piece(left, _paint_stripes, (row,))
        yield Piece(left.move_to(right=sail.right), _paint_stripes, (row,))
        yield Piece(left, _paint_direction, (row,))
    spar = Rect(0, frame.top - px(6), px(7), frame.height + px(12))
    yield Piece(spar.move_to(left=frame.left), _paint_spar)
    yield Piece(spar.move_to(right=frame.right), _paint_spar)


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
    words, theme = "A–K" if row == ACES else "K–A", canvas.theme
    canvas.text(words, theme.label, ROW_COLOURS[row], center=area.move(theme.px(5), 0).center)


def _paint_spar(canvas: Canvas, area: Rect) -> None:
    canvas.plate(area, area.width // 2, WOOD, INK, 1)

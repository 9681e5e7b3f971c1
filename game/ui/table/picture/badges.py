"""What rides on a pile or a foundation: its number, its face-down count, a tether, or its seal."""

from collections.abc import Iterator

from pygame import Rect

from game.play.slots import row_and_suit
from game.rules import KING, PILES
from game.ui.draw.canvas import Canvas
from game.ui.draw.collage import Piece
from game.ui.draw.theme import CREAM, GOLD, INK, TEAL, Theme
from game.ui.table.board import Board
from game.ui.table.picture.sails import ROW_COLOURS, cloth


def badges(board: Board, theme: Theme, slot: int, named: bool) -> Iterator[Piece]:
    """A pile's number shows only while something on screen names it."""
    layout, position, stack = board.layout, board.position, board.stacks[slot]
    cell = layout.cells[slot]
    if slot not in PILES:
        if len(stack) == KING and not stack[-1].airborne:
            yield Piece(cell, _paint_seal, row_and_suit(slot))
        return
    badge = Rect(0, 0, layout.gutter + theme.px(3), theme.badge.line + theme.px(2))
    if stack:
        first = stack[position.face_down[slot]]
        badge.topright = (round(first.rest.x), cell.top + theme.px(3))
        lower = badge.move_to(width=layout.gutter - theme.px(4)).move_to(
            right=badge.right, bottom=cell.bottom - theme.px(4)
        )
        if hidden := sum(not sprite.airborne for sprite in stack[: position.face_down[slot]]):
            yield Piece(lower, _paint_count, (hidden,))
        elif first.shows_face and not first.airborne and slot in position.tethers_showing():
            yield Piece(lower, _paint_tether)
    else:
        side = layout.card[0] * 0.55
        yield Piece(Rect(0, 0, side, side).move_to(center=cell.center), _paint_bow)
        badge.center = cell.center
    if named:
        yield Piece(badge, _paint_number, (slot,))


def _paint_bow(canvas: Canvas, area: Rect) -> None:
    canvas.glyph("bow", area.height, canvas.theme.muted, center=area.center)


def _paint_number(canvas: Canvas, area: Rect, pile: int) -> None:
    canvas.plate(area, area.height // 2, canvas.theme.plate, CREAM)
    canvas.text(str(pile + 1), canvas.theme.badge, CREAM, center=area.center)


def _paint_count(canvas: Canvas, area: Rect, count: int) -> None:
    canvas.plate(area, canvas.theme.px(5), TEAL)
    canvas.text(str(count), canvas.theme.badge, CREAM, center=area.center)


def _paint_tether(canvas: Canvas, area: Rect) -> None:
    canvas.plate(area, canvas.theme.px(5), GOLD, INK)
    canvas.glyph("tether", area.width * 0.85, INK, center=area.center)


def _paint_seal(canvas: Canvas, card: Rect, row: int, suit: int) -> None:
    """A complete foundation is sewn into its sail, so that it no longer looks like a card to play on."""
    px, colour = canvas.theme.px, ROW_COLOURS[row]
    canvas.plate(card, card.width // 15, cloth(canvas.theme, row), colour, px(3))
    canvas.plate(card.inflate(-px(14), -px(14)), card.width // 24, None, colour, px(1))
    canvas.suit(suit, card.width * 0.46, colour, center=(card.centerx, card.top + card.height * 0.4))
    canvas.glyph("tick", card.width * 0.26, CREAM, center=(card.centerx, card.top + card.height * 0.74))

"""The badges on piles and foundations, and the guides to what a good player keeps in their head."""

from collections.abc import Collection, Iterator

from pygame import Rect, Vector2

from game.play.slots import row_and_suit
from game.rules import ACES, KING, KINGS, PILES, RANKS, ROWS, Card, Position
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.deck import Tile
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CREAM, GOLD, INK, TEAL, Theme
from game.ui.table.board import Board
from game.ui.table.layout import TableLayout
from game.ui.table.picture.sails import ROW_COLOURS, cloth

# The pennants are darker than the rows' own colours, so that they show on a card.
_PENNANTS: dict[int, Colour] = {ACES: (232, 138, 0), KINGS: (0, 150, 176)}


def badges(board: Board, theme: Theme, slot: int, numbered: bool) -> Iterator[Piece]:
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
    if numbered:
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


def pennants(board: Board, pile: int, wanted: Collection[tuple[Card, int]]) -> Iterator[Piece]:
    """A card that a foundation wants gets a pennant under its index."""
    layout = board.layout
    for sprite in board.stacks[pile][board.position.face_down[pile] :]:
        rows = tuple(row for row in ROWS if (sprite.card, row) in wanted)
        if rows and sprite.turned == 1 and not sprite.airborne:
            _, _, index, height = sprite.tile or Tile(*layout.card, layout.index_width, layout.card[1])
            below = min(index * 2.3, max(index * 1.9, height - index * 0.7))
            room = Rect(sprite.place + Vector2(0, below), (index, min(height - below, index * 0.62)))
            yield Piece(room.inflate(-index // 4, 0), _paint_pennant, (rows,))


def ranks_piece(layout: TableLayout, position: Position) -> Piece:
    on_top = frozenset(card.rank for pile in PILES if (card := position.top(pile)))
    return Piece(layout.bars.ranks, _paint_ranks, (on_top,))


def _paint_pennant(canvas: Canvas, room: Rect, rows: tuple[int, ...]) -> None:
    """A pennant points the way that its foundation builds."""
    for i, row in enumerate(rows):
        box = room.move_to(left=room.left + i * room.width // len(rows), width=room.width // len(rows))
        corners = (
            (box.midtop, box.bottomright, box.bottomleft)
            if row == ACES
            else (box.midbottom, box.topleft, box.topright)
        )
        canvas.polygon([Vector2(x, y).move_towards(box.center, 2) for x, y in corners], _PENNANTS[row])


def _paint_ranks(canvas: Canvas, area: Rect, on_top: frozenset[int]) -> None:
    """Neighbouring ranks that are both on top are joined, in gold, because each join is a move."""
    theme = canvas.theme
    canvas.plate(area, area.height // 2, theme.plate, theme.edge)
    inner, reach = area.inflate(-theme.px(16), -theme.px(8)), theme.px(9)
    boxes = {
        rank: inner.move_to(left=inner.left + inner.width * (rank - 1) // KING, width=inner.width // KING)
        for rank in RANKS
    }
    joins = {rank: ((rank - 2) % KING + 1 in on_top, rank % KING + 1 in on_top) for rank in on_top}
    for rank, (before, after) in joins.items():
        box = boxes[rank].inflate(-theme.px(4), 0)
        left, right = box.left - (reach if before else 0), box.right + (reach if after else 0)
        canvas.plate(Rect(left, box.top, right - left, box.height), theme.px(8), theme.lit)
    for rank, box in boxes.items():
        colour = theme.faint if rank not in joins else GOLD if any(joins[rank]) else CREAM
        canvas.rank(rank, min(box.height * 0.82, theme.px(28)), colour, center=box.center)

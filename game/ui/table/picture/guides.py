"""The badges on piles and foundations, and the guides to what a good player keeps in their head."""

from collections.abc import Collection, Iterator

from pygame import Rect, Vector2

from game.play.slots import row_and_suit
from game.rules import ACES, KING, KINGS, PILES, RANKS, ROWS, Card, Position
from game.ui.art.cards import TILE_ASPECT
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CREAM, GOLD, INK, TEAL, Theme
from game.ui.table import fan
from game.ui.table.board import Board
from game.ui.table.fan import Hit
from game.ui.table.layout import TableLayout
from game.ui.table.picture.sails import ROW_COLOURS, cloth

# The pennants are darker than the rows' own colours, so that they show on a card.
_PENNANTS: dict[int, Colour] = {ACES: (232, 138, 0), KINGS: (0, 150, 176)}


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


def wanted_marks(
    board: Board, theme: Theme, slot: int, wanted: Collection[tuple[Card, int]]
) -> Iterator[Piece]:
    """A foundation shows the rank that it takes next, and a card that one wants gets a pennant."""
    layout, position = board.layout, board.position
    if slot not in PILES:
        row, suit = row_and_suit(slot)
        if wanted and (card := position.wanted(row, suit)):
            tag = Rect(0, 0, layout.index_width * 1.75, layout.index_width * 1.08)
            yield Piece(
                tag.move_to(bottomright=layout.cells[slot].move(theme.px(3), theme.px(3)).bottomright),
                _paint_wanted,
                (row, card.rank),
            )
        return
    for sprite in board.stacks[slot][position.face_down[slot] :]:
        rows = tuple(row for row in ROWS if (sprite.card, row) in wanted)
        if rows and sprite.turned == 1 and not sprite.airborne:
            width, height, index = sprite.tile or (layout.index_width, layout.card[1], layout.index_width)
            below = index / TILE_ASPECT * (0.98 if sprite.tile else 1.15)
            room = Rect(sprite.place + Vector2(0, below), (width, min(height - below - 1, index * 0.8)))
            yield Piece(
                room.move_to(height=max(room.height, 3)).clamp(Rect(sprite.place, (width, height))),
                _paint_pennant,
                (rows, index),
            )


def ranks_piece(layout: TableLayout, position: Position) -> Piece:
    on_top = frozenset(card.rank for pile in PILES if (card := position.top(pile)))
    return Piece(layout.bars.ranks, _paint_ranks, (on_top,))


def pour_preview(
    layout: TableLayout, position: Position, cards: Hit, targets: Collection[int]
) -> Iterator[Piece]:
    """Show, on each pile's top card, the card that the pour would leave there."""
    face_up = position.face_up(cards.slot)
    left = face_up[-cards.depth - 1] if cards.depth < len(face_up) else None
    tops = {cards.slot: left} | {slot: face_up[-cards.depth] for slot in targets if slot in PILES}
    for slot, card in tops.items():
        top = fan.places(layout, position, slot)[-1].rect
        tag = Rect(0, 0, layout.index_width * 2.6, layout.index_width * 1.5)
        tag.midbottom = (
            top.left + (top.width + layout.index_width) // 2,
            top.bottom - layout.index_width // 2,
        )
        yield Piece(tag.clamp(layout.window), _paint_preview, (card, bool(position.face_down[slot])))


def _paint_wanted(canvas: Canvas, tag: Rect, row: int, rank: int) -> None:
    colour, arrow = ROW_COLOURS[row], "up" if row == ACES else "down"
    canvas.plate(tag, tag.height // 3, cloth(canvas.theme, row))
    canvas.glyph(arrow, tag.height * 0.44, colour, center=(tag.left + tag.width * 0.28, tag.centery))
    canvas.rank(rank, tag.height * 0.78, colour, center=(tag.left + tag.width * 0.67, tag.centery))


def _paint_pennant(canvas: Canvas, room: Rect, rows: tuple[int, ...], index: int) -> None:
    """A pennant points the way its foundation builds. A tile with no room for one is underlined."""
    for i, row in enumerate(rows):
        share = room.inflate(-max(4, room.width - index * 0.75), 0)
        share.width //= len(rows)
        share.left += i * share.width
        if room.height < share.width * 0.5:
            canvas.plate(share, 0, _PENNANTS[row])
            continue
        box = share.move_to(height=min(room.height - 1, share.width * 0.8))
        corners = (
            (box.midtop, box.bottomright, box.bottomleft)
            if row == ACES
            else (box.midbottom, box.topleft, box.topright)
        )
        canvas.polygon([Vector2(x, y).lerp(box.center, 0.15) for x, y in corners], _PENNANTS[row])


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


def _paint_preview(canvas: Canvas, tag: Rect, card: Card | None, turns: bool) -> None:
    canvas.plate(tag, tag.height // 3, INK, GOLD, canvas.theme.px(2))
    if card:
        canvas.rank(card.rank, tag.height * 0.72, CREAM, center=(tag.left + tag.width * 0.32, tag.centery))
        canvas.suit(card.suit, tag.height * 0.48, CREAM, center=(tag.left + tag.width * 0.69, tag.centery))
    else:
        canvas.glyph("unknown" if turns else "bow", tag.height * 0.7, CREAM, center=tag.center)

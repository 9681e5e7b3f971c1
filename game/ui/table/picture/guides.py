"""What a good player keeps in their head, drawn from the face-up cards alone."""

from collections.abc import Collection, Iterator

from pygame import Rect, Vector2

from game.play.slots import row_and_suit
from game.rules import ACES, KING, PILES, RANKS, ROWS, Card, Position
from game.ui.art.cards import TILE_ASPECT
from game.ui.draw.canvas import Canvas
from game.ui.draw.collage import Piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CREAM, GOLD, INK, Theme
from game.ui.table import fan
from game.ui.table.board import Board
from game.ui.table.fan import Hit
from game.ui.table.layout import TableLayout
from game.ui.table.picture.sails import ROW_COLOURS, cloth

_FLAGS: dict[int, Colour] = dict(
    zip(ROWS, ((232, 138, 0), (0, 150, 176)), strict=True)
)  # Dark enough for paper.


def wanted_marks(
    board: Board, theme: Theme, slot: int, wanted: Collection[tuple[Card, int]]
) -> Iterator[Piece]:
    """On a foundation, the rank it takes next. On a pile, a pennant for each card that a foundation wants."""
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
    """On each pile's top card, the card that the pour would leave there."""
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
        yield Piece(tag.clamp(layout.window), _paint_future, (card, bool(position.face_down[slot])))


def _paint_wanted(canvas: Canvas, tag: Rect, row: int, rank: int) -> None:
    colour, arrow = ROW_COLOURS[row], "up" if row == ACES else "down"
    canvas.plate(tag, tag.height // 3, cloth(canvas.theme, row))
    canvas.glyph(arrow, tag.height * 0.44, colour, center=(tag.left + tag.width * 0.28, tag.centery))
    canvas.rank(rank, tag.height * 0.78, colour, center=(tag.left + tag.width * 0.67, tag.centery))


def _paint_pennant(canvas: Canvas, room: Rect, rows: tuple[int, ...], index: int) -> None:
    """It points the way its foundation builds. A tile with no room for that is underlined."""
    for i, row in enumerate(rows):
        share = room.inflate(-max(4, room.width - index * 0.75), 0)
        share.width //= len(rows)
        share.left += i * share.width
        if room.height < share.width * 0.5:
            canvas.plate(share, 0, _FLAGS[row])
            continue
        box = share.move_to(height=min(room.height - 1, share.width * 0.8))
        corners = (
            (box.midtop, box.bottomright, box.bottomleft)
            if row == ACES
            else (box.midbottom, box.topleft, box.topright)
        )
        canvas.polygon([Vector2(x, y).lerp(box.center, 0.15) for x, y in corners], _FLAGS[row])


def _paint_ranks(canvas: Canvas, area: Rect, on_top: frozenset[int]) -> None:
    """Neighbours that are both on top run together, in gold: each join is a move."""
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


def _paint_future(canvas: Canvas, tag: Rect, card: Card | None, turns: bool) -> None:
    canvas.plate(tag, tag.height // 3, INK, GOLD, canvas.theme.px(2))
    if card:
        canvas.rank(card.rank, tag.height * 0.72, CREAM, center=(tag.left + tag.width * 0.32, tag.centery))
        canvas.suit(card.suit, tag.height * 0.48, CREAM, center=(tag.left + tag.width * 0.69, tag.centery))
    else:
        canvas.glyph("unknown" if turns else "bow", tag.height * 0.7, CREAM, center=tag.center)

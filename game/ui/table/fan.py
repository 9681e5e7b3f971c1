"""Where each card of a pile lies, and which one a pointer is on."""

from itertools import accumulate
from typing import NamedTuple

from pygame import Rect

from game.play.slots import SLOTS
from game.rules import PILE_SIZE, PILES, Position
from game.ui.art.cards import INDEX_WIDTH
from game.ui.input.actions import Point
from game.ui.table.layout import TableLayout

_TIGHTEST = 0.88  # Of an index's width: closer than this it cannot be read.
_SLIVER = 0.035  # In card widths: the least that shows of a card in a squeezed fan.


class Hit(NamedTuple):
    slot: int
    depth: int = 1  # 1 for the top card, 2 for the one beneath it.


def _index_step(layout: TableLayout) -> int:
    return round(layout.card[0] * INDEX_WIDTH)


def _fan_room(layout: TableLayout, pile: int) -> int:
    return layout.cells[pile].width - layout.gutter - layout.card[0]


def readable(layout: TableLayout, position: Position, pile: int) -> int:
    """How many cards, from the top down, show their index. The rest show only their edges."""
    count, room, full = len(position.face_up(pile)), _fan_room(layout, pile), _index_step(layout)
    if (count - 1) * full * _TIGHTEST <= room:
        return count
    sliver = layout.card[0] * _SLIVER
    return 1 + max(0, int((room - (count - 1) * sliver) / (full - sliver)))


def is_squeezed(layout: TableLayout, position: Position, pile: int) -> bool:
    return readable(layout, position, pile) < len(position.face_up(pile))


def _steps(layout: TableLayout, position: Position, pile: int) -> list[float]:
    """From each face-up card to the next."""
    room, count = _fan_room(layout, pile), len(position.face_up(pile)) - 1
    wide = readable(layout, position, pile) - 1
    steps = [min(_index_step(layout), room / max(wide, 1))] * wide
    if narrow := count - wide:
        steps[:0] = [min(layout.card[0] * _SLIVER, (room - sum(steps)) / narrow)] * narrow
    return steps


def places(layout: TableLayout, position: Position, pile: int, spread: bool = False) -> list[Rect]:
    """From the bottom card to the top one."""
    cell, shown = layout.cells[pile], len(position.face_up(pile))
    if not shown:
        return []
    offsets = list(accumulate(_steps(layout, position, pile), initial=0.0))
    first = cell.centerx - (offsets[-1] + layout.card[0] - layout.gutter) / 2
    sliver = min(layout.gutter / PILE_SIZE, layout.card[0] * _SLIVER)
    lefts = [first - sliver * under for under in range(position.face_down[pile], 0, -1)]
    rects = [Rect((round(left), cell.top), layout.card) for left in (*lefts, *(first + x for x in offsets))]
    return rects[:-shown] + _spread(layout, pile, rects[-1], shown) if spread else rects


def _spread(layout: TableLayout, pile: int, top_card: Rect, count: int) -> list[Rect]:
    """Every index in view, in more rows than one if need be. The top card stays put if there is room."""
    (width, height), step = layout.card, _index_step(layout)
    row = [cell for cell in layout.cells if cell.top == layout.cells[pile].top]
    span = row[0].unionall(row)
    room = Rect(span.left + layout.gutter, 0, span.width - layout.gutter, layout.window.height)
    per_row = min(count, (room.width - width) // step + 1)
    rows, drop = -(-count // per_row), height * 9 // 20
    whole = Rect(0, 0, (per_row - 1) * step + width, (rows - 1) * drop + height)
    whole = whole.move_to(topright=top_card.topright).clamp(room)
    return [
        Rect((whole.left + i % per_row * step, whole.top + i // per_row * drop), layout.card)
        for i in range(count)
    ]


def hit(layout: TableLayout, position: Position, at: Point, spread: int | None) -> Hit | None:
    """A pile's whole cell counts as its top card, except where another card of its run shows."""
    if spread is not None and (depth := depth_at(layout, position, spread, at, spread=True)):
        return Hit(spread, depth if depth <= len(position.run(spread)) else 1)
    slack = layout.card[0] // 14
    for slot in SLOTS:
        if layout.cells[slot].inflate(slack, slack).collidepoint(at):
            depth = depth_at(layout, position, slot, at) if slot in PILES else 0
            return Hit(slot, depth) if depth and depth <= len(position.run(slot)) else Hit(slot)
    return None


def depth_at(layout: TableLayout, position: Position, pile: int, at: Point, spread: bool = False) -> int:
    """How deep the face-up card under a point lies, or 0 if there is none."""
    face_up = places(layout, position, pile, spread)[position.face_down[pile] :]
    return next((depth for depth, rect in enumerate(reversed(face_up), 1) if rect.collidepoint(at)), 0)

"""Where each card of a pile lies, and which one a pointer is on.

Every face-up card shows its index. A run too long for one row folds into several, which read like lines
of text and end at the top card.
"""

from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.play.slots import SLOTS
from game.rules import PILE_SIZE, PILES, Position
from game.ui.art.cards import TILE_ASPECT
from game.ui.draw.deck import Tile
from game.ui.input.actions import Point
from game.ui.table.layout import TableLayout

_TIGHTEST = 0.92  # Cards closer than this share of an index's width would cover the index.
_SLIVER = 0.035  # This much of a face-down card's width shows.
_MOST_ROWS = 6
_ROW_PRICE = 0.9  # One more row must make the indexes this much larger to be worth it.
_SMALLEST_INDEX = 0.62  # Below this share of the usual size, the top card gives up its picture to make room.


class Hit(NamedTuple):
    slot: int
    depth: int = 1  # 1 for the top card, 2 for the one beneath it.


class Place(NamedTuple):
    rect: Rect
    tile: Tile | None = None  # This is None for a whole card.


def places(layout: TableLayout, position: Position, slot: int) -> list[Place]:
    """Return where each card lies, from the bottom card to the top one."""
    cell = layout.cells[slot]
    if slot not in PILES:
        return [Place(cell)] * position.foundations[slot - len(PILES)]
    if not (count := len(position.face_up(slot))):
        return []
    fan = _face_up(layout, cell.width - layout.gutter, count - 1)
    left = cell.centerx + (layout.gutter - fan[-1].rect.right) // 2
    sliver = min(layout.gutter / PILE_SIZE, layout.card[0] * _SLIVER)
    backs = [
        Place(Rect((round(left - sliver * under), cell.top), layout.card))
        for under in range(position.face_down[slot], 0, -1)
    ]
    return backs + [Place(rect.move(left, cell.top), tile) for rect, tile in fan]


def _face_up(layout: TableLayout, room: int, covered: int) -> list[Place]:
    (width, height), index = layout.card, layout.index_width
    if covered * index * _TIGHTEST <= room - width:
        step = min(index, (room - width) / max(covered, 1))
        return [Place(Rect((int(i * step), 0), layout.card)) for i in range(covered + 1)]
    tiles, top = _folded(layout, room - width - 1, covered), Place(Rect((0, 0), layout.card))
    if _index_of(tiles) < index * _SMALLEST_INDEX:
        narrow = Tile(index * 4 // 3, height, index)
        roomier = _folded(layout, room - narrow.width - 1, covered)
        if _index_of(roomier) > _index_of(tiles):
            tiles, top = roomier, Place(Rect((0, 0), narrow[:2]), narrow)
    return [*tiles, Place(top.rect.move_to(left=tiles[-1].rect.right + 1), top.tile)]


def _index_of(tiles: list[Place]) -> int:
    return tiles[0].tile.index_width if tiles[0].tile else 0


def _folded(layout: TableLayout, room: int, count: int) -> list[Place]:
    """Lay `count` tiles in rows with a gap between. The last tile stretches to the end of its row."""
    height, gap = layout.card[1], max(1, layout.card[1] // 70)

    def pitch(rows: int) -> int:
        return max(2, min(layout.index_width, room // ceil(count / rows)))

    def index(rows: int) -> int:
        return min(pitch(rows), int(((height + gap) // rows - gap) * TILE_ASPECT))

    rows = max(range(2, _MOST_ROWS + 1), key=lambda rows: index(rows) * _ROW_PRICE**rows)
    columns, step, size = ceil(count / rows), pitch(rows), index(rows)
    rows = ceil(count / columns)
    tiles = []
    for i in range(count):
        row, column = divmod(i, columns)
        top, bottom = ((height + gap) * edge // rows for edge in (row, row + 1))
        span = columns - column if i == count - 1 else 1
        rect = Rect(column * step, top, span * step, bottom - top - gap)
        tiles.append(Place(rect, Tile(*rect.size, size)))
    return tiles


def hit(layout: TableLayout, position: Position, at: Point) -> Hit | None:
    """A pile's whole cell counts as its top card, except where another card of its run shows."""
    slack = layout.card[0] // 14
    slot = next((slot for slot in SLOTS if layout.cells[slot].inflate(slack, slack).collidepoint(at)), None)
    if slot is None:
        return None
    run = places(layout, position, slot)[::-1][: len(position.run(slot)) + 1] if slot in PILES else []
    depth = next((depth for depth, place in enumerate(run, 1) if place.rect.collidepoint(at)), 1)
    return Hit(slot, depth) if run and depth <= len(position.run(slot)) else Hit(slot)

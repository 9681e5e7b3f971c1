"""Where each card of a pile lies, and which one a pointer is on.

Every face-up card shows its index. A run that outgrows its row first gets smaller indexes. After that it
folds into rows that overlap like tiles on a roof, read like lines of text, and end at the top card.
"""

from itertools import count
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.play.slots import SLOTS
from game.rules import PILE_SIZE, PILES, Position
from game.ui.art.cards import CORNER_RADIUS, TILE_ASPECT
from game.ui.draw.deck import Tile
from game.ui.input.actions import Point
from game.ui.table.layout import TableLayout

_TIGHTEST = 0.92  # Cards closer than this share of an index's width would cover the index.
_SLIVER = 0.035  # This much of a face-down card's width shows.
_SMALLER = 0.76  # This is the size of the smaller indexes, as a share of the usual one.
_TOP_COLUMNS = 2  # In a folded run, the top card is at least as wide as this many indexes.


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
    if not (cards := len(position.face_up(slot))):
        return []
    fan = _face_up(layout, cell.width - layout.gutter, cards - 1)
    left = cell.centerx + (layout.gutter - max(place.rect.right for place in fan)) // 2
    sliver = min(layout.gutter / PILE_SIZE, layout.card[0] * _SLIVER)
    backs = [
        Place(Rect((round(left - sliver * under), cell.top), layout.card))
        for under in range(position.face_down[slot], 0, -1)
    ]
    return backs + [Place(rect.move(left, cell.top), tile) for rect, tile in fan]


def index_box(layout: TableLayout, place: Place) -> Rect:
    """Return the corner of a face-up card that holds its rank and suit. Nothing may cover it."""
    index = place.tile.index_width if place.tile else layout.index_width
    return Rect(index * 0.14, index * 0.22, index * 0.74, index * 1.62).move(place.rect.topleft)


def index_boxes(layout: TableLayout, position: Position) -> list[Rect]:
    """Return the rank and suit of every card that shows."""
    return [
        index_box(layout, place)
        for slot in SLOTS
        for place in places(layout, position, slot)[position.face_down[slot] if slot in PILES else -1 :]
    ]


def _face_up(layout: TableLayout, room: int, covered: int) -> list[Place]:
    """To stay in one row, the indexes shrink, and then the top card narrows."""
    (width, height), usual = layout.card, layout.index_width
    small = round(usual * _SMALLER)
    for index, least_top in (usual, width), (small, width), (small, min(width, small * (_TOP_COLUMNS + 1))):
        if (top_width := min(width, room - ceil(covered * index * _TIGHTEST))) >= least_top:
            step = min(index, (room - top_width) / max(covered, 1))
            tile = None if index == usual else Tile(_tile_width(layout, index), height, index, height)
            tiles = [
                *[tile] * covered,
                None if top_width == width else Tile(top_width, height, index, height),
            ]
            return [
                Place(Rect((int(i * step), 0), tile[:2] if tile else layout.card), tile)
                for i, tile in enumerate(tiles)
            ]
    return _folded(layout, room, covered)


def _tile_width(layout: TableLayout, index: int) -> int:
    """A covered card reaches under the next one's rounded corner."""
    return index + 2 * round(layout.card[0] * CORNER_RADIUS)


def _grid(layout: TableLayout, room: int, covered: int) -> tuple[int, int, int]:
    """Choose the rows, the columns and the size of index. Most cards that arrive change none of them."""
    small = round(layout.index_width * _SMALLER)
    for rows in count(2):
        tallest = int(layout.card[1] // rows * TILE_ASPECT)
        for index in (
            min(size, tallest) for size in ((layout.index_width, small) if rows == 2 else (small,))
        ):
            columns = max(int(room / (index * _TIGHTEST)), _TOP_COLUMNS)
            if covered + _TOP_COLUMNS <= rows * columns:
                return rows, columns, index
    raise AssertionError("the rows never run out")


def _folded(layout: TableLayout, room: int, covered: int) -> list[Place]:
    """Each card reaches down to the foot of the pile, and the next row lies on top of it."""
    (width, height), (rows, columns, index) = layout.card, _grid(layout, room, covered)
    last_row, last_column = divmod(covered, columns)
    top_wraps = last_column > columns - _TOP_COLUMNS
    spots = [
        *(divmod(i, columns) for i in range(covered)),
        (last_row + 1, 0) if top_wraps else (last_row, last_column),
    ]
    laid = []
    for i, (row, column) in enumerate(spots):
        left, top = column * room // columns, row * height // rows
        rect = Rect(
            left, top, min(width if i == covered else _tile_width(layout, index), room - left), height - top
        )
        laid.append(Place(rect, Tile(*rect.size, index, height // rows)))
    return laid


def hit(layout: TableLayout, position: Position, at: Point) -> Hit | None:
    """A pile's whole cell counts as its top card, except where another card of its run shows."""
    slack = layout.card[0] // 14
    slot = next((slot for slot in SLOTS if layout.cells[slot].inflate(slack, slack).collidepoint(at)), None)
    if slot is None:
        return None
    run = places(layout, position, slot)[::-1][: len(position.run(slot)) + 1] if slot in PILES else []
    depth = next((depth for depth, place in enumerate(run, 1) if place.rect.collidepoint(at)), 1)
    return Hit(slot, depth) if run and depth <= len(position.run(slot)) else Hit(slot)

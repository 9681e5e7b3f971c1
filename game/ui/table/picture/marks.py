"""The marks of a move in the making. Each shape has one meaning.

Cards that are to move are tinted, a place where they can land is outlined, and brackets show the focus.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from pygame import Rect

from game.play.gestures import gestures
from game.play.slots import landing_slot
from game.rules import PILES, Move, Position
from game.ui.art.cards import CORNER_RADIUS
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CORAL, CYAN, GOLD, INK, MINT, Theme
from game.ui.table import fan
from game.ui.table.board import Board
from game.ui.table.fan import Hit
from game.ui.table.picture.arrow import arrow_piece
from game.ui.table.sprite import Sprite

WHITE: Colour = (255, 255, 255)
_TINTS = {GOLD: (255, 228, 156), CYAN: (196, 242, 255), CORAL: (255, 196, 190), WHITE: (206, 212, 246)}


class Arrow(NamedTuple):
    """An arrow shows these cards going to the target slot."""

    cards: Hit
    target: int


class Marks(NamedTuple):
    focus: Hit | None = None
    held: Hit | None = None
    targets: Collection[int] = ()
    hint: Arrow | None = None
    slip: Arrow | None = None  # The move that was made instead.

    def tinted(self, slot: int) -> tuple[int, Colour] | None:
        """Return how many of a pile's cards are tinted, from the top down, and the tint."""
        for cards, colour in (
            (self.held, GOLD),
            (self.focus if self.focus and self.focus.depth > 1 else None, WHITE),
            (self.hint and self.hint.cards, CYAN),
            (self.slip and self.slip.cards, CORAL),
        ):
            if cards and cards.slot == slot:
                return cards.depth, _TINTS[colour]
        return None


def arrow_for(position: Position, moves: Iterable[Move]) -> Arrow | None:
    """Return the arrow for the first move or pour of a line."""
    for move, count in gestures(position, moves):
        return Arrow(Hit(move.source, count), landing_slot(position, move))
    return None


class MarkPieces:
    """This turns the marks into pieces, and is made afresh for each frame."""

    def __init__(self, theme: Theme, board: Board, marks: Marks, blend: float) -> None:
        self._theme, self._board, self._marks, self._blend = theme, board, marks, blend
        self._radius = round(board.layout.card[0] * CORNER_RADIUS)

    def of_slot(self, slot: int) -> Iterator[Piece]:
        """Marks go round a whole fan, so that they cover no card's index."""
        marks, px = self._marks, self._theme.px
        if slot in marks.targets:
            area = self._around(self._whole(slot)).inflate(2 * px(5), 2 * px(5))
            yield Piece(area, _paint_outline, (self._radius + px(5), MINT, px(5)))
        if marks.focus and marks.focus.slot == slot and not (marks.held and marks.held.slot == slot):
            area = self._around(self._whole(slot)).inflate(px(19), px(19))
            yield Piece(area, _paint_brackets, (self._radius + px(9),))

    def arrows(self) -> Iterator[Piece]:
        layout, position = self._board.layout, self._board.position
        for pointing, colour in ((self._marks.slip, CORAL), (self._marks.hint, CYAN)):
            if pointing:
                start, end = map(self._picture_of, (pointing.cards.slot, pointing.target))
                room = layout.cells[0].unionall(layout.cells)
                yield arrow_piece(self._theme, colour, start, end, fan.index_boxes(layout, position), room)

    def _picture_of(self, slot: int) -> Rect:
        """Return the part of a slot's top card that lies beside its index."""
        layout = self._board.layout
        top = [fan.Place(layout.cells[slot]), *fan.places(layout, self._board.position, slot)][-1]
        left = fan.index_box(layout, top).right
        return top.rect.move_to(left=left, width=top.rect.right - left)

    def _whole(self, slot: int) -> Hit:
        return Hit(slot, len(self._board.position.face_up(slot))) if slot in PILES else Hit(slot)

    def _rect(self, sprite: Sprite) -> Rect:
        """A card that is still in the air is marked where it will land."""
        card = self._board.layout.card
        at = sprite.rest if sprite.airborne else sprite.pose(self._blend, card[0]).laid[1:3]
        return Rect(at, sprite.rest_tile[:2] if sprite.rest_tile else card)

    def _around(self, cards: Hit) -> Rect:
        layout, rects = self._board.layout, [*map(self._rect, self._board.sprites_of(cards))]
        closed = Rect(0, 0, layout.card[0] * 0.7, layout.card[0] * 0.7)
        return rects[0].unionall(rects) if rects else closed.move_to(center=layout.cells[cards.slot].center)


def _paint_outline(canvas: Canvas, area: Rect, radius: int, colour: Colour, thick: int) -> None:
    """The line has a dark rim, so that it shows against any sky."""
    rim = canvas.theme.px(1)
    canvas.plate(area, radius, None, INK, thick)
    canvas.plate(area.inflate(-2 * rim, -2 * rim), radius - rim, None, colour, thick - rim)


def _paint_brackets(canvas: Canvas, area: Rect, radius: int) -> None:
    px, clip = canvas.theme.px, canvas.surface.get_clip()
    arm = min(px(32), area.width // 3)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        canvas.surface.set_clip(clip.clip(Rect(0, 0, arm, arm).move_to(**{corner: getattr(area, corner)})))
        _paint_outline(canvas, area, radius, WHITE, px(5))
    canvas.surface.set_clip(clip)

"""The focus, the cards in hand, their targets and the hint. Each has its own shape, not just a colour."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.play.gestures import gestures
from game.play.slots import landing_slot
from game.rules import PILES, Move, Position
from game.ui.art.cards import CORNER_RADIUS
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CORAL, CYAN, GOLD, INK, MINT, Theme
from game.ui.input.actions import Point
from game.ui.table.board import Board
from game.ui.table.fan import Hit
from game.ui.table.sprite import Sprite
from game.ui.timing import curve

WHITE: Colour = (255, 255, 255)
_TINTS = {GOLD: (255, 208, 104), CYAN: (150, 232, 244), CORAL: (255, 196, 190), WHITE: (206, 212, 246)}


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

    @property
    def pour(self) -> Hit | None:
        """Return the cards in hand or under the pointer, if they are more than one."""
        cards = self.held or self.focus
        return cards if cards and cards.depth > 1 else None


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
        """Marks go round a whole fan where they can, so that they cover no card's index."""
        marks, px = self._marks, self._theme.px
        if marks.held and marks.held.slot == slot:
            if not self._board.stacks[slot][-1].dragged:
                yield from self._picked(marks.held, GOLD, 5)
            return
        if slot in marks.targets:
            yield self._outline(self._around(self._whole(slot)), MINT, 5)
        elif marks.hint and marks.hint.cards.slot == slot:
            yield from self._picked(marks.hint.cards, CYAN, 3)
        elif marks.slip and marks.slip.cards.slot == slot:
            yield from self._picked(marks.slip.cards, CORAL, 3)
        if focused := marks.focus if marks.focus and marks.focus.slot == slot else None:
            if focused.depth > 1:
                yield from self._picked(focused, WHITE, 2)
            area = self._around(self._whole(slot)).inflate(px(19), px(19))
            yield Piece(area, _paint_brackets, (self._radius + px(9),))
        if slot in marks.targets:
            card, size = self._around(Hit(slot)), 42 if focused else 26
            beside_index = max(card.width * 3 // 5, self._board.layout.index_width + px(size / 2))
            yield self._token(
                "down", WHITE if focused else MINT, (card.left + beside_index, card.top + px(5)), size
            )

    def arrows(self) -> Iterator[Piece]:
        """A hint's arrow starts from a bulb, and a slip's from a cross."""
        marks = self._marks
        for pointing, colour, glyph, low in (
            (marks.slip, CORAL, "cross", 0.52),
            (marks.hint, CYAN, "hint", 0.72),
        ):
            if pointing:
                path = self._path(pointing, low)
                yield Piece(self._bounds(path), _paint_arrow, (colour, *path))
                yield self._token(glyph, colour, path[0], 36)

    def _path(self, pointing: Arrow, low: float) -> tuple[Point, ...]:
        """An arrow starts and ends low on the faces, away from the indexes, and bends towards the kite."""
        start, end = (
            Vector2(card.left + card.width * 0.62, card.top + card.height * low)
            for card in map(self._around, (Hit(pointing.cards.slot), Hit(pointing.target)))
        )
        bend = (end - start).rotate(90) * 0.16
        inward = bend.dot(self._board.layout.kite.center - start) > 0
        return tuple(
            (round(x), round(y)) for x, y in (start, (start + end) / 2 + (bend if inward else -bend), end)
        )

    def _bounds(self, path: Sequence[Point]) -> Rect:
        first, *rest = (Rect(point, (1, 1)).inflate(self._theme.px(80), self._theme.px(80)) for point in path)
        return first.unionall(rest)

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

    def _picked(self, cards: Hit, colour: Colour, width: int) -> Iterator[Piece]:
        """A folded run's tiles are tinted, since a line round some of them would cover the others."""
        tiles = [sprite for sprite in self._board.sprites_of(cards)[:-1] if sprite.rest_tile]
        for sprite in tiles:
            yield Piece(self._rect(sprite).inflate(-2, -2), _paint_tint, (_TINTS[colour],))
        yield self._outline(self._around(Hit(cards.slot) if tiles else cards), colour, 2 if tiles else width)

    def _outline(self, cards: Rect, colour: Colour, width: int) -> Piece:
        thick = self._theme.px(width)
        return Piece(
            cards.inflate(2 * thick, 2 * thick), _paint_outline, (self._radius + thick, colour, thick)
        )

    def _token(self, glyph: str, colour: Colour, centre: Point, size: int) -> Piece:
        disc = Rect(0, 0, self._theme.px(size), self._theme.px(size)).move_to(center=centre)
        return Piece(disc.clamp(self._theme.window), _paint_token, (glyph, colour))


def _paint_tint(canvas: Canvas, area: Rect, colour: Colour) -> None:
    canvas.shade(colour, area.clip(canvas.surface.get_clip()))


def _paint_outline(canvas: Canvas, area: Rect, radius: int, colour: Colour, thick: int) -> None:
    """The line has a dark rim on both sides, so that it shows against a card and against any sky."""
    rim = canvas.theme.px(1)
    canvas.plate(area, radius, None, INK, thick + 2 * rim)
    canvas.plate(area.inflate(-2 * rim, -2 * rim), radius - rim, None, colour, thick)


def _paint_brackets(canvas: Canvas, area: Rect, radius: int) -> None:
    px, clip = canvas.theme.px, canvas.surface.get_clip()
    arm = min(px(32), area.width // 3)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        canvas.surface.set_clip(clip.clip(Rect(0, 0, arm, arm).move_to(**{corner: getattr(area, corner)})))
        _paint_outline(canvas, area, radius, WHITE, px(5))
    canvas.surface.set_clip(clip)


def _paint_token(canvas: Canvas, area: Rect, glyph: str, colour: Colour) -> None:
    canvas.plate(area, area.width // 2, colour, INK, canvas.theme.px(2))
    canvas.glyph(glyph, area.width * 0.58, INK, center=area.center)


def _paint_arrow(canvas: Canvas, area: Rect, colour: Colour, *path: Point) -> None:
    px, points = canvas.theme.px, curve(*map(Vector2, path))
    for ink, grow in ((INK, px(3)), (colour, 0)):
        canvas.stroke(points, ink, px(6) + 2 * grow)
        _paint_head(canvas, points, ink, px(14) + 1.6 * grow, px(26) + 2.9 * grow)


def _paint_head(
    canvas: Canvas, points: Sequence[Vector2], colour: Colour, reach: float, length: float
) -> None:
    along = points[-1] - points[-2]
    along = along.normalize() if along else Vector2(0, 1)
    tip, barb = points[-1] + along * reach, along * length
    canvas.polygon([tip, tip - barb.rotate(32), tip - barb.rotate(-32)], colour)

"""The focus, the cards in hand, their targets and the hint. Each has its own shape, not just a colour."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pygame import Rect, Vector2

from game.rules import PILES
from game.ui.art.cards import CORNER_RADIUS
from game.ui.draw.canvas import Canvas
from game.ui.draw.collage import Piece
from game.ui.draw.easing import curve
from game.ui.draw.text import Colour
from game.ui.draw.theme import CYAN, GOLD, INK, MINT, Theme
from game.ui.input.actions import Point
from game.ui.table.board import Board
from game.ui.table.fan import Hit

WHITE: Colour = (255, 255, 255)


class Pointing(NamedTuple):
    """A move that is being shown: these cards go there."""

    cards: Hit
    target: int


class Marks(NamedTuple):
    focus: Hit | None = None
    held: Hit | None = None
    targets: Collection[int] = ()
    hint: Pointing | None = None


class MarkPieces:
    """Good for one frame."""

    def __init__(self, theme: Theme, board: Board, marks: Marks, blend: float) -> None:
        self._theme, self._board, self._marks, self._blend = theme, board, marks, blend
        self._radius = round(board.layout.card[0] * CORNER_RADIUS)

    def of_slot(self, slot: int) -> Iterator[Piece]:
        """Marks go round a whole fan where they can, so that they cover no card's index."""
        (focus, held, targets, hint), px = self._marks, self._theme.px
        if held and held.slot == slot:
            if not self._board.stacks[slot][-1].dragged:
                yield self._outline(held, GOLD, 5)
            return
        if slot in targets:
            yield self._outline(self._whole(slot), MINT, 5)
        elif hint and hint.cards.slot == slot:
            yield self._outline(hint.cards, CYAN, 3)
        if focused := focus if focus and focus.slot == slot else None:
            if focused.depth > 1:
                yield self._outline(focused, WHITE, 2)
            area = self._around(self._whole(slot)).inflate(px(19), px(19))
            yield Piece(area, _paint_brackets, (self._radius + px(9),))
        if slot in targets:
            card = self._around(Hit(slot))
            centre = (card.left + card.width * 3 // 5, card.top + px(5))
            yield self._token("down", WHITE if focused else MINT, centre, 42 if focused else 26)

    def arrow(self) -> Iterator[Piece]:
        """From a bulb on the hinted cards to where they go."""
        if hint := self._marks.hint:
            start, end = map(self._low_on_the_face, (hint.cards.slot, hint.target))
            bend = (end - start).rotate(90) * 0.16
            inward = bend.dot(self._board.layout.kite.center - start) > 0
            path = tuple(
                (round(x), round(y)) for x, y in (start, (start + end) / 2 + (bend if inward else -bend), end)
            )
            first, *rest = (
                Rect(point, (1, 1)).inflate(self._theme.px(80), self._theme.px(80)) for point in path
            )
            yield Piece(first.unionall(rest), _paint_arrow, path)
            yield self._token("hint", CYAN, path[0], 40)

    def _low_on_the_face(self, slot: int) -> Vector2:
        """Well away from the index."""
        card = self._around(Hit(slot))
        return Vector2(card.left + card.width * 0.6, card.top + card.height * 0.7)

    def _whole(self, slot: int) -> Hit:
        return Hit(slot, len(self._board.position.face_up(slot))) if slot in PILES else Hit(slot)

    def _around(self, cards: Hit) -> Rect:
        """A card that is still in the air is marked where it will land."""
        layout = self._board.layout
        rects = [
            Rect(
                sprite.rest if sprite.airborne else sprite.pose(self._blend, layout.card[0])[1:3], layout.card
            )
            for sprite in self._board.sprites_of(cards)
        ]
        closed = Rect(0, 0, layout.card[0] * 0.7, layout.card[0] * 0.7)
        return rects[0].unionall(rects) if rects else closed.move_to(center=layout.cells[cards.slot].center)

    def _outline(self, cards: Hit, colour: Colour, width: int) -> Piece:
        thick = self._theme.px(width)
        area = self._around(cards).inflate(2 * thick, 2 * thick)
        return Piece(area, _paint_outline, (self._radius + thick, colour, thick))

    def _token(self, glyph: str, colour: Colour, centre: Point, size: int) -> Piece:
        disc = Rect(0, 0, self._theme.px(size), self._theme.px(size)).move_to(center=centre)
        return Piece(disc.clamp(self._theme.window), _paint_token, (glyph, colour))


def _paint_outline(canvas: Canvas, area: Rect, radius: int, colour: Colour, thick: int) -> None:
    """With a dark rim on both sides, so that it shows against a card and against any sky."""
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


def _paint_arrow(canvas: Canvas, area: Rect, *path: Point) -> None:
    px, points = canvas.theme.px, curve(*map(Vector2, path))
    along = points[-1] - points[-2]
    along = along.normalize() if along else Vector2(0, 1)
    for colour, grow in ((INK, px(3)), (CYAN, 0)):
        tip, barb = points[-1] + along * (px(14) + 1.6 * grow), along * (px(26) + 2.9 * grow)
        canvas.stroke(points, colour, px(6) + 2 * grow)
        canvas.polygon([tip, tip - barb.rotate(32), tip - barb.rotate(-32)], colour)

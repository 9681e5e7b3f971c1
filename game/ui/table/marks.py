"""The focus, the cards in hand, their targets and the hint. Each has its own shape, not just a colour."""

from collections.abc import Collection
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.rules import PILES
from game.ui.canvas import Canvas
from game.ui.table.board import Board
from game.ui.table.card_painter import CardPainter
from game.ui.table.fan import Hit
from game.ui.text import Colour
from game.ui.theme import CYAN, GOLD, INK, MINT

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


class MarkPainter:
    """Good for one frame."""

    def __init__(self, canvas: Canvas, board: Board, cards: CardPainter, marks: Marks) -> None:
        self._canvas, self._board, self._cards, self._marks = canvas, board, cards, marks
        self._px = canvas.theme.px

    def draw_slot(self, slot: int) -> None:
        """Marks go round a whole fan where they can, so that they cover no card's index."""
        focus, held, targets, hint = self._marks
        if held and held.slot == slot:
            if not self._board.stacks[slot][-1].dragged:
                self._outline(self._around(held), GOLD, 5)
            return
        if slot in targets:
            self._outline(self._around(self._whole(slot)), MINT, 5)
        elif hint and hint.cards.slot == slot:
            self._outline(self._around(hint.cards), CYAN, 3)
        if focus and focus.slot == slot:
            if focus.depth > 1:
                self._outline(self._around(focus), WHITE, 2)
            self._brackets(self._around(self._whole(slot)).inflate(self._px(16), self._px(16)))
        if slot in targets:
            card, chosen = self._around(Hit(slot)), focus is not None and focus.slot == slot
            centre = (card.left + card.width * 3 // 5, card.top + self._px(5))
            self._token("down", WHITE if chosen else MINT, centre, 42 if chosen else 26)

    def _whole(self, slot: int) -> Hit:
        return Hit(slot, len(self._board.position.face_up(slot))) if slot in PILES else Hit(slot)

    def draw_hint(self) -> None:
        """An arrow from a bulb on the cards to where they go."""
        if not (hint := self._marks.hint):
            return
        start, end = (Vector2(self._around(cards).center) for cards in (hint.cards, Hit(hint.target)))
        bend = (end - start).rotate(90) * 0.16
        middle = (start + end) / 2 + (bend if bend.dot(self._board.layout.kite.center - start) > 0 else -bend)
        curve = [start.lerp(middle, t / 16).lerp(middle.lerp(end, t / 16), t / 16) for t in range(17)]
        along = (curve[-1] - curve[-2]).normalize()
        for colour, grow in ((INK, self._px(3)), (CYAN, 0)):
            size = self._px(22) + 2.4 * grow
            tip = end + along * (self._px(14) + 1.6 * grow)
            head = [tip, tip - along.rotate(32) * size * 1.2, tip - along.rotate(-32) * size * 1.2]
            self._canvas.stroke(curve, colour, self._px(6) + 2 * grow)
            pygame.draw.polygon(self._canvas.surface, colour, head)
            pygame.draw.aalines(self._canvas.surface, colour, True, head)
        self._token("hint", CYAN, (round(start.x), round(start.y)), 40)

    def _around(self, cards: Hit) -> Rect:
        """A card that is still in the air is marked where it will land."""
        size = self._board.layout.card
        rects = [
            self._cards.rect(sprite)
            if sprite.flight is None and not sprite.dragged
            else Rect(sprite.rest, size)
            for sprite in self._board.sprites_of(cards)
        ]
        if not rects:
            return Rect(0, 0, size[0] * 0.7, size[0] * 0.7).move_to(
                center=self._board.layout.cells[cards.slot].center
            )
        return rects[0].unionall(rects)

    def _outline(self, rect: Rect, colour: Colour, width: int) -> None:
        thick, rim = self._px(width), self._px(1)
        for ink, reach, inward in ((INK, thick + rim - 1, thick + 2 * rim), (colour, thick - 1, thick)):
            self._canvas.plate(
                rect.inflate(2 * reach, 2 * reach), self._cards.deck.radius + reach, None, ink, inward
            )

    def _token(self, glyph: str, colour: Colour, centre: tuple[int, int], size: int = 28) -> None:
        disc = (
            Rect(0, 0, self._px(size), self._px(size)).move_to(center=centre).clamp(self._canvas.theme.window)
        )
        self._canvas.plate(disc, disc.width // 2, colour, INK, self._px(2))
        self._canvas.glyph(glyph, disc.width * 0.58, INK, center=disc.center)

    def _brackets(self, rect: Rect) -> None:
        surface, arm = self._canvas.surface, min(self._px(30), rect.width // 3)
        clip, rim = surface.get_clip(), self._px(1.5)
        radius = self._cards.deck.radius + self._px(7)
        for colour, grow in ((INK, rim), (WHITE, 0)):
            frame = rect.inflate(2 * grow, 2 * grow)
            for corner in ("topleft", "topright", "bottomleft", "bottomright"):
                square = Rect(0, 0, arm + 2 * grow, arm + 2 * grow).move_to(
                    **{corner: getattr(frame, corner)}
                )
                surface.set_clip(clip.clip(square))
                self._canvas.plate(frame, radius + grow, None, colour, self._px(5) + 2 * grow)
        surface.set_clip(clip)

"""Draws the sprites, and the badges that ride on each pile."""

from collections.abc import Callable
from math import cos, pi

import pygame
from pygame import Rect

from game.rules import PILES
from game.ui.canvas import Canvas
from game.ui.deck import deck_for
from game.ui.table.board import Board
from game.ui.table.slots import SLOTS
from game.ui.table.sprite import Sprite
from game.ui.theme import CREAM, GOLD, INK, TEAL

_TILT_STEP = 2  # Degrees. Tilted images are cached.
_CROWD = 3  # With more cards than this in the air, they go without shadows, and faces without tilt.


class CardPainter:
    """Good for one frame."""

    def __init__(self, canvas: Canvas, board: Board, blend: float) -> None:
        self._canvas, self._board, self._blend = canvas, board, blend
        self._size = board.layout.card
        self.deck = deck_for(canvas.theme, self._size[0])

    def rect(self, sprite: Sprite) -> Rect:
        return Rect(sprite.corner(self._blend, self._size[0]), self._size)

    def draw(self, decorate: Callable[[int], None]) -> None:
        """`decorate` draws a slot's marks, which lie over its cards but under any that are in the air."""
        board = self._board
        clip = self._canvas.surface.get_clip()
        for slot in sorted(SLOTS, key=lambda slot: slot == board.spread):
            if (
                board.active
                or slot == board.spread
                or clip.colliderect(board.layout.cells[slot].inflate(self._size))
            ):
                self._draw_slot(slot, decorate)
        airborne = [sprite for stack in board.stacks for sprite in stack if _is_airborne(sprite)]
        waiting = sorted((s for s in airborne if (s.flight or 0) < 0), key=lambda s: s.flight or 0)
        moving = sorted((s for s in airborne if (s.flight or 0) >= 0), key=lambda s: -(s.flight or 0))
        self._draw_fan(waiting)
        for sprite in moving:
            self._draw_airborne(sprite, crowded=len(moving) > _CROWD)

    def _draw_slot(self, slot: int, decorate: Callable[[int], None]) -> None:
        lying = [sprite for sprite in self._board.stacks[slot] if not _is_airborne(sprite)]
        if slot not in PILES:
            lying = lying[-1:]
        flat = [self.rect(sprite) for sprite in lying if sprite.turned in (0, 1)]
        if flat:
            self.deck.draw_shadow(
                self._canvas.surface, flat[0].unionall(flat).move_to(top=flat[0].top, height=self._size[1])
            )
        self._draw_fan(lying)
        decorate(slot)
        if slot in PILES:
            self._draw_badges(slot, lying)

    def _draw_fan(self, sprites: list[Sprite]) -> None:
        """Only the part of each card that the next one leaves in view."""
        rects = [self.rect(sprite) for sprite in sprites]
        for i, (sprite, rect) in enumerate(zip(sprites, rects, strict=True)):
            image = self.deck.image(sprite.card if sprite.shows_face else None)
            if 0 < sprite.turned < 1:
                self._draw_turning(sprite, image, rect)
                continue
            showing = rect.width
            if i + 1 < len(rects) and rects[i + 1].top == rect.top and sprites[i + 1].turned in (0, 1):
                step = rects[i + 1].left - rect.left
                showing = step + self.deck.radius if step > 0 else showing * (step < 0)
            self._canvas.surface.blit(image, rect, (0, 0, showing, rect.height))

    def _draw_turning(self, sprite: Sprite, image: pygame.Surface, rect: Rect) -> None:
        squeeze = abs(cos(sprite.turned * pi))
        size = (max(2, round(rect.width * squeeze)), round(rect.height * (1.06 - 0.06 * squeeze)))
        self._canvas.image(pygame.transform.scale(image, size), center=rect.center)

    def _draw_airborne(self, sprite: Sprite, crowded: bool) -> None:
        rect, face = self.rect(sprite), sprite.card if sprite.shows_face else None
        if 0 < sprite.turned < 1:
            self._draw_turning(sprite, self.deck.image(face), rect)
            return
        if not crowded:
            self.deck.draw_shadow(self._canvas.surface, rect, sprite.height)
        tilt = 0 if crowded and face else round(sprite.tilt / _TILT_STEP) * _TILT_STEP
        self._canvas.image(
            self.deck.tilted(face, tilt) if tilt else self.deck.image(face), center=rect.center
        )

    def _draw_badges(self, pile: int, lying: list[Sprite]) -> None:
        canvas, theme, layout = self._canvas, self._canvas.theme, self._board.layout
        cell, position = layout.cells[pile], self._board.position
        badge = Rect(0, 0, layout.gutter - theme.px(1), theme.label.line + theme.px(2))
        if not (stack := self._board.stacks[pile]):
            canvas.glyph("bow", badge.width + self._size[0] * 0.42, theme.muted, center=cell.center)
            badge.center = cell.center
        else:
            first = stack[position.face_down[pile]]
            left = self.rect(first).left if first in lying else round(first.rest.x)
            if pile == self._board.spread and position.face_down[pile]:
                left = min(left, self.rect(stack[0]).left + badge.width)
            badge.topright = (max(left, badge.width), cell.top + theme.px(3))
        canvas.plate(badge, badge.height // 2, theme.plate, theme.edge)
        canvas.text(str(pile + 1), theme.label, theme.muted, center=badge.center)
        badge.inflate_ip(0, theme.px(6))
        badge.bottom = cell.bottom - theme.px(3)
        if hidden := sum(not sprite.face_up for sprite in lying):
            canvas.plate(badge, theme.px(5), TEAL, CREAM)
            canvas.text(str(hidden), theme.label, CREAM, center=badge.center)
        elif lying and lying[0].shows_face and pile in position.tethers_showing():
            canvas.plate(badge, theme.px(5), GOLD, INK)
            canvas.glyph("tether", badge.width * 0.8, INK, center=badge.center)


def _is_airborne(sprite: Sprite) -> bool:
    return sprite.flight is not None or sprite.dragged

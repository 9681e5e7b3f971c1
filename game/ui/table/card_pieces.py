"""The sprites as pieces of the picture, with the badges that ride on each pile."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from math import cos, pi

import pygame
from pygame import Rect

from game.rules import PILES
from game.ui.draw.canvas import Canvas
from game.ui.draw.collage import Piece
from game.ui.draw.deck import Deck
from game.ui.draw.theme import CREAM, GOLD, INK, TEAL, Theme
from game.ui.table.board import Board
from game.ui.table.sprite import Pose

_TILT_STEP = 2  # Degrees. Tilted images are cached.
_CROWD = 3  # With more cards than this in the air, they go without shadows, and faces without tilt.


def lying_cards(board: Board, deck: Deck, slot: int, blend: float) -> Iterator[Piece]:
    lying = [sprite for sprite in board.stacks[slot] if not sprite.airborne]
    if slot not in PILES:
        lying = lying[-1:]
    if lying:
        poses = tuple(sprite.pose(blend, deck.size[0]) for sprite in lying)
        top = board.layout.cells[slot].top
        still = takewhile(lambda sprite: sprite not in board.active and sprite.rest.y == top, lying)
        yield Piece(
            _reach(deck, poses), _paint_pile, (deck, poses, len(list(still)) * (slot != board.spread))
        )


def flying_cards(board: Board, deck: Deck, blend: float) -> Iterator[Piece]:
    """Cards that wait their turn lie under those that have left, and the last to leave is on top."""
    if not (board.active or board.raised):
        return
    airborne = [sprite for stack in board.stacks for sprite in stack if sprite.airborne]
    waiting = sorted((s for s in airborne if (s.flight or 0) < 0), key=lambda s: s.flight or 0)
    moving = sorted((s for s in airborne if (s.flight or 0) >= 0), key=lambda s: -(s.flight or 0))
    crowded = len(moving) > _CROWD
    for sprite, above in pairwise((*waiting, *moving, None)):
        assert sprite
        if (
            crowded
            and above
            and above.turned in (0, 1)
            and above.place.distance_to(sprite.place) < deck.radius
        ):
            continue  # The deal's packets, and its deck.
        pose = sprite.pose(blend, deck.size[0])
        tilt = 0 if crowded and pose.face else round(sprite.tilt / _TILT_STEP) * _TILT_STEP
        height = None if crowded or (sprite.flight or 0) < 0 else sprite.height
        area = Rect(pose.x, pose.y, *deck.size).inflate(deck.size[0] // 2, deck.size[0] * 3 // 5)
        yield Piece(area, _paint_flying, (deck, pose, tilt, height, sprite.dragged))


def badges(board: Board, theme: Theme, pile: int, blend: float) -> Iterator[Piece]:
    """The pile's number, and below it how many cards are face down or that it shows a tether."""
    layout, position, stack = board.layout, board.position, board.stacks[pile]
    cell = layout.cells[pile]
    badge = Rect(0, 0, layout.gutter - theme.px(1), theme.label.line + theme.px(2))
    if not stack:
        side = badge.width + layout.card[0] * 0.42
        yield Piece(Rect(0, 0, side, side).move_to(center=cell.center), _paint_bow)
        yield Piece(badge.move_to(center=cell.center), _paint_number, (pile,))
        return
    first = stack[position.face_down[pile]]
    left = round(first.rest.x) if first.airborne else first.pose(blend, layout.card[0]).x
    if pile == board.spread and position.face_down[pile]:
        left = min(left, round(stack[0].rest.x) + badge.width)
    badge.topright = (max(left, badge.width + theme.px(7)), cell.top + theme.px(3))
    yield Piece(badge.move(-theme.px(7), 0), _paint_number, (pile,))  # Clear of the rank beside it.
    lower = badge.inflate(0, theme.px(6)).move_to(bottom=cell.bottom - theme.px(3))
    if hidden := sum(not sprite.airborne for sprite in stack[: position.face_down[pile]]):
        yield Piece(lower, _paint_count, (hidden,))
    elif first.shows_face and not first.airborne and pile in position.tethers_showing():
        yield Piece(lower, _paint_tether)


def _reach(deck: Deck, poses: tuple[Pose, ...]) -> Rect:
    """The cards and their shadow."""
    _, lefts, tops, _ = zip(*poses, strict=True)
    cards = Rect(
        min(lefts), min(tops), max(lefts) - min(lefts) + deck.size[0], max(tops) - min(tops) + deck.size[1]
    )
    return cards.inflate(2 * deck.blur, 3 * deck.blur)


def _paint_pile(canvas: Canvas, area: Rect, deck: Deck, poses: tuple[Pose, ...], still: int) -> None:
    """The first `still` cards are at rest, and the deck keeps a picture of them."""
    if still:
        deck.draw_fan(canvas.surface, [(pose.face, pose.x) for pose in poses[:still]], poses[0].y)
    elif flat := [pose for pose in poses if pose.turned in (0, 1) and pose.y == poses[0].y]:
        left, right = min(pose.x for pose in flat), max(pose.x for pose in flat) + deck.size[0]
        deck.draw_shadow(canvas.surface, Rect(left, poses[0].y, right - left, deck.size[1]))
    for pose, above in pairwise((*poses[still:], None)):
        assert pose
        if 0 < pose.turned < 1:
            _paint_turning(canvas, deck, pose)
            continue
        covered = above and above.y == pose.y and above.x >= pose.x and above.turned in (0, 1)
        showing = above.x - pose.x + deck.radius if above and covered else deck.size[0]
        canvas.surface.blit(deck.image(pose.face), (pose.x, pose.y), (0, 0, showing, deck.size[1]))


def _paint_turning(canvas: Canvas, deck: Deck, pose: Pose) -> None:
    rect, squeeze = Rect(pose.x, pose.y, *deck.size), abs(cos(pose.turned * pi))
    size = (max(2, round(rect.width * squeeze)), round(rect.height * (1.06 - 0.06 * squeeze)))
    canvas.image(pygame.transform.scale(deck.image(pose.face), size), center=rect.center)


def _paint_flying(
    canvas: Canvas, area: Rect, deck: Deck, pose: Pose, tilt: int, height: float | None, dragged: bool
) -> None:
    rect = Rect(pose.x, pose.y, *deck.size)
    if 0 < pose.turned < 1:
        _paint_turning(canvas, deck, pose)
        return
    if height is not None:
        deck.draw_shadow(canvas.surface, rect, height)
    canvas.image(
        deck.tilted(pose.face, tilt, dragged or not pose.face) if tilt else deck.image(pose.face),
        center=rect.center,
    )


def _paint_bow(canvas: Canvas, area: Rect) -> None:
    canvas.glyph("bow", area.height, canvas.theme.muted, center=area.center)


def _paint_number(canvas: Canvas, area: Rect, pile: int) -> None:
    canvas.plate(area, area.height // 2, canvas.theme.plate, canvas.theme.edge)
    canvas.text(str(pile + 1), canvas.theme.label, canvas.theme.muted, center=area.center)


def _paint_count(canvas: Canvas, area: Rect, count: int) -> None:
    canvas.plate(area, canvas.theme.px(5), TEAL, CREAM)
    canvas.text(str(count), canvas.theme.label, CREAM, center=area.center)


def _paint_tether(canvas: Canvas, area: Rect) -> None:
    canvas.plate(area, canvas.theme.px(5), GOLD, INK)
    canvas.glyph("tether", area.width * 0.8, INK, center=area.center)

"""The sky, the sails and the cards of a board, as the pieces that a collage draws."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise, takewhile
from math import cos, pi

import pygame
from pygame import Rect

from game.play.slots import SLOTS, wanted_cards
from game.rules import PILES, Card
from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.deck import CardPicture, Deck, deck_for
from game.ui.draw.plates import Colour
from game.ui.draw.theme import Theme
from game.ui.table.board import Board
from game.ui.table.picture import guides
from game.ui.table.picture.marks import MarkPieces, Marks
from game.ui.table.picture.sails import sail_pieces
from game.ui.table.sprite import Pose

_TILT_STEP = 2  # Degrees. Tilted images are cached.
_CROWD = 3  # With more cards than this in the air, they go without shadows, and faces without tilt.


class BoardPicture:
    """Most of the table is still in any one frame, so the pieces of those parts are kept."""

    def __init__(self, theme: Theme, board: Board) -> None:
        self._theme, self._board = theme, board
        self.deck = deck_for(theme, board.layout.card[0], board.layout.index_width)
        self._sails = [*sail_pieces(theme, board.layout)]
        self._lying: dict[int, list[Piece]] = {}
        self._labels: dict[int, list[Piece]] = {}
        self._wanted: frozenset[tuple[Card, int]] = frozenset()
        self._tints: dict[int, tuple[int, Colour] | None] = {}

    def ground(self, sky: str, in_the_sky: Iterable[Piece]) -> list[Piece]:
        self.deck.take_the_table()
        return [Piece(self._theme.window, _paint_sky, (sky,)), *in_the_sky, *self._sails]

    def cards(self, marks: Marks, blend: float) -> Iterator[Piece]:
        """Yield the pieces from back to front. Piles are numbered only for the status line."""
        board, theme = self._board, self._theme
        disturbed = board.take_disturbed()
        wanted = wanted_cards(board.position.foundations) if theme.settings.guides else frozenset()
        news, self._wanted = {card for card, _ in wanted ^ self._wanted}, wanted
        marked = MarkPieces(theme, board, marks, blend)
        for slot in SLOTS:
            tint = marks.tinted(slot)
            if slot in disturbed or slot not in self._lying or tint != self._tints[slot]:
                self._lying[slot], self._tints[slot] = (
                    [*_lying_cards(board, self.deck, slot, tint, blend)],
                    tint,
                )
            has_news = news and slot in PILES and not news.isdisjoint(board.position.face_up(slot))
            if slot in disturbed or has_news or slot not in self._labels:
                self._labels[slot] = [
                    *guides.badges(board, theme, slot, theme.settings.status_line),
                    *(guides.pennants(board, slot, wanted) if slot in PILES else ()),
                ]
            yield from (*self._lying[slot], *marked.of_slot(slot), *self._labels[slot])
        yield from _flying_cards(board, self.deck, blend)
        yield from marked.arrows()

    def covered(self) -> Iterator[Piece]:
        """Yield one card back for each slot, whatever lies there."""
        for cell in self._board.layout.cells:
            card = Rect((0, 0), self.deck.size).move_to(center=cell.center)
            yield Piece(
                card.inflate(2 * self.deck.blur, 3 * self.deck.blur), _paint_back, (self.deck, card.topleft)
            )


def _paint_sky(canvas: Canvas, area: Rect, sky: str) -> None:
    """The piece holds only the sky's name, so that a closed table keeps no large image alive."""
    canvas.image(canvas.theme.sky_named(sky))


def _paint_back(canvas: Canvas, area: Rect, deck: Deck, at: tuple[int, int]) -> None:
    deck.draw_fan(canvas.surface, [CardPicture(None, *at, None)])


def _lying_cards(
    board: Board, deck: Deck, slot: int, tint: tuple[int, Colour] | None, blend: float
) -> Iterator[Piece]:
    lying = [sprite for sprite in board.stacks[slot] if not sprite.airborne]
    if slot not in PILES:
        lying = lying[-1:]
    if lying:
        tints = dict.fromkeys(board.stacks[slot][-tint[0] :], tint[1]) if tint else {}
        poses = tuple(sprite.pose(blend, deck.size[0], tints.get(sprite)) for sprite in lying)
        top = board.layout.cells[slot].top
        still = takewhile(lambda sprite: sprite not in board.active and sprite.rest.y >= top, lying)
        first, *others = (deck.rect(pose.laid) for pose in poses)
        cards = first.move_to(height=deck.size[1]).unionall([first, *others])
        area = cards.inflate(2 * deck.blur, 3 * deck.blur)
        yield Piece(area, _paint_pile, (deck, poses, len(list(still))))


def _flying_cards(board: Board, deck: Deck, blend: float) -> Iterator[Piece]:
    """Cards that wait their turn lie under those that have left, and the last to leave is on top."""
    if not (board.active or board.raised):
        return
    airborne = [sprite for stack in board.stacks for sprite in stack if sprite.airborne]
    waiting = sorted((s for s in airborne if (s.flight or 0) < 0), key=lambda s: s.flight or 0)
    moving = sorted((s for s in airborne if (s.flight or 0) >= 0), key=lambda s: -(s.flight or 0))
    crowded = len(moving) > _CROWD
    for sprite, above in pairwise((*waiting, *moving, None)):
        assert sprite
        is_hidden = above and above.turned in (0, 1) and above.place.distance_to(sprite.place) < deck.radius
        if crowded and is_hidden:
            continue  # Most of a deal's cards fly in packets, or wait in the deck.
        pose = sprite.pose(blend, deck.size[0])
        upright = sprite.tile or (crowded and pose.laid.face)
        tilt = 0 if upright else round(sprite.tilt / _TILT_STEP) * _TILT_STEP
        height = None if crowded or sprite.tile or (sprite.flight or 0) < 0 else sprite.height
        area = deck.rect(pose.laid).inflate(deck.size[0] // 2, deck.size[0] * 3 // 5)
        yield Piece(area, _paint_flying, (deck, pose, tilt, height, sprite.dragged))


def _is_turning(pose: Pose) -> bool:
    return 0 < pose.turned < 1


def _paint_pile(canvas: Canvas, area: Rect, deck: Deck, poses: tuple[Pose, ...], still: int) -> None:
    """The first `still` cards are at rest, and the deck keeps a picture of them."""
    if still:
        deck.draw_fan(canvas.surface, [pose.laid for pose in poses[:still]])
    elif flat := [
        deck.rect(pose.laid) for pose in poses if not _is_turning(pose) and pose.laid.y == poses[0].laid.y
    ]:
        deck.draw_shadow(canvas.surface, flat[0].unionall(flat).move_to(height=deck.size[1]))
    for turning, some in groupby(poses[still:], _is_turning):
        if turning:
            for pose in some:
                _paint_turning(canvas, deck, pose)
        else:
            deck.draw_cards(canvas.surface, [pose.laid for pose in some])


def _paint_turning(canvas: Canvas, deck: Deck, pose: Pose) -> None:
    rect, squeeze = deck.rect(pose.laid), abs(cos(pose.turned * pi))
    size = (max(2, round(rect.width * squeeze)), round(rect.height * (1.06 - 0.06 * squeeze)))
    canvas.image(pygame.transform.scale(deck.image(pose.laid.face, pose.laid.tile), size), center=rect.center)


def _paint_flying(
    canvas: Canvas, area: Rect, deck: Deck, pose: Pose, tilt: int, height: float | None, dragged: bool
) -> None:
    if _is_turning(pose):
        _paint_turning(canvas, deck, pose)
        return
    rect, face = deck.rect(pose.laid), pose.laid.face
    if height is not None:
        deck.draw_shadow(canvas.surface, rect, height)
    image = deck.tilted(face, tilt, dragged or not face) if tilt else deck.image(face, pose.laid.tile)
    canvas.image(image, center=rect.center)

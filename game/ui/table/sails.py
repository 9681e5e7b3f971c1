"""The box kite that the foundations stand on: two sails, their directions, and the progress made."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.rules import ACES, CARDS_TO_PLAY, KING, Position
from game.ui.art.emblems import KITE_BRIDLE, kite
from game.ui.canvas import Canvas
from game.ui.table.layout import TableLayout
from game.ui.table.slots import FOUNDATIONS, row_and_suit
from game.ui.text import Colour
from game.ui.theme import CREAM, CYAN, GOLD, INK, WOOD

_CLOTH: tuple[Colour, Colour] = ((116, 28, 54), (10, 76, 90))
_STARK_CLOTH: tuple[Colour, Colour] = ((44, 14, 18), (0, 28, 40))
_kite = lru_cache(maxsize=1)(kite)


def row_colour(row: int) -> Colour:
    return GOLD if row == ACES else CYAN


def draw_sails(canvas: Canvas, layout: TableLayout, position: Position) -> None:
    theme, frame = canvas.theme, layout.kite
    if not canvas.surface.get_clip().colliderect(frame.inflate(theme.px(20), theme.px(20))):
        return
    margin = min(layout.cells[slot].left for slot in FOUNDATIONS) - frame.left
    spars = [frame.left + theme.px(4), frame.right - theme.px(4)]
    waist = (layout.strip.top, layout.strip.bottom)
    for start, end in (waist, waist[::-1]):
        pygame.draw.aaline(canvas.surface, WOOD, (spars[0], start), (spars[1], end))
    cloths = _STARK_CLOTH if theme.settings.high_contrast else _CLOTH
    for sail, cloth, row in zip(layout.sails, cloths, (ACES, ACES + 1), strict=True):
        colour, rising = row_colour(row), row == ACES
        canvas.plate(sail, theme.px(8), cloth, _hem(cloth, colour), theme.px(2))
        for y in (sail.top + theme.px(12), sail.bottom - theme.px(17)):  # The stripes of the title's kite.
            for x in (sail.left, sail.right - margin + theme.px(4)):
                canvas.plate(Rect(x, y, margin - theme.px(4), theme.px(5)), 0, _hem(cloth, colour))
        middle = (sail.left + (margin + theme.px(7)) // 2, sail.centery - theme.px(5))
        side = 1 if rising else -1
        label = canvas.text(
            "A–K" if rising else "K–A",
            theme.label,
            colour,
            center=(middle[0], middle[1] + side * theme.label.line // 2),
        )
        canvas.glyph(
            "up" if rising else "down",
            theme.px(24),
            colour,
            center=(middle[0], label.centery - side * (theme.label.line // 2 + theme.px(14))),
        )
    for x in spars:
        spar = Rect(0, 0, theme.px(7), frame.height + theme.px(12)).move_to(center=(x, frame.centery))
        canvas.plate(spar, spar.width // 2, WOOD, INK, 1)
    for slot in FOUNDATIONS:
        _draw_progress(canvas, layout.cells[slot], slot, position)
    _draw_climber(canvas, Rect(frame.right - margin, frame.top, margin - theme.px(8), frame.height), position)


def _hem(base: Colour, tint: Colour) -> Colour:
    red, green, blue, _ = pygame.Color(base).lerp(tint, 0.45)
    return red, green, blue


def _draw_progress(canvas: Canvas, card: Rect, slot: int, position: Position) -> None:
    """Thirteen notches, which join into one bar once the foundation is complete."""
    theme, (row, suit) = canvas.theme, row_and_suit(slot)
    height = position.height(row, suit)
    bar = Rect(card.left + theme.px(2), card.bottom + theme.px(5), card.width - theme.px(4), theme.px(6))
    canvas.image(_notches(bar.size, height, row_colour(row), theme.px(1.5)), topleft=bar.topleft)


@lru_cache(maxsize=16)
def _notches(size: tuple[int, int], filled: int, colour: Colour, gap: int) -> Surface:
    bar = Surface(size, pygame.SRCALPHA)
    for i in range(KING):
        left, right = (round(edge * (size[0] + gap) / KING) for edge in (i, i + 1))
        bar.fill(
            colour if i < filled else (*INK, 200), (left, 0, right - left - gap * (filled < KING), size[1])
        )
    return bar


def _draw_climber(canvas: Canvas, lane: Rect, position: Position) -> None:
    """A small kite that climbs from the foot of the frame to its top as the cards come home."""
    theme = canvas.theme
    image: Surface = _kite(min(round(lane.width * 1.15), lane.height // 5))
    rise = (lane.height - image.get_height() - theme.px(34)) * position.cards_home / CARDS_TO_PLAY
    rect = image.get_rect(midbottom=(lane.centerx, lane.bottom - theme.px(26) - round(rise)))
    bridle = (rect.left + rect.width * KITE_BRIDLE[0], rect.top + rect.height * KITE_BRIDLE[1])
    pygame.draw.aaline(canvas.surface, CREAM, bridle, (lane.centerx, lane.bottom - theme.px(12)))
    canvas.glyph("tether", theme.px(16), CREAM, center=(lane.centerx, lane.bottom - theme.px(14)))
    canvas.image(image, topleft=rect.topleft)

"""Rounded rectangles with smooth corners."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

Colour = tuple[int, int, int]
_SUPERSAMPLE = 4


@lru_cache(maxsize=64)
def _disc(radius: int, fill: Colour | None, edge: Colour | None, edge_width: int) -> Surface:
    """Draw a smooth disc, whose quarters are a plate's corners."""
    large = radius * _SUPERSAMPLE
    disc = Surface((2 * large, 2 * large), pygame.SRCALPHA)
    outer = edge or fill or (0, 0, 0)
    disc.fill((*outer, 0))
    pygame.draw.circle(disc, outer, (large, large), large)
    if edge:
        pygame.draw.circle(disc, fill or (*edge, 0), (large, large), large - edge_width * _SUPERSAMPLE)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


def draw_plate(
    surface: Surface, rect: Rect, r: int, fill: Colour | None, edge: Colour | None, thick: int
) -> None:
    x, y, w, h = rect
    bounds = surface.get_clip()
    if fill:
        for part in ((x + r, y, w - 2 * r, r), (x, y + r, w, h - 2 * r), (x + r, y + h - r, w - 2 * r, r)):
            surface.fill(fill, bounds.clip(part))
    if r < 1:
        return
    disc = _disc(r, fill, edge, thick)
    for far in (0, 1):
        if edge:
            surface.fill(edge, bounds.clip(x + r, y + far * (h - thick), w - 2 * r, thick))
            surface.fill(edge, bounds.clip(x + far * (w - thick), y + r, thick, h - 2 * r))
        for low in (0, 1):
            surface.blit(disc, (x + far * (w - r), y + low * (h - r)), (far * r, low * r, r, r))


@lru_cache(maxsize=48)
def plate_image(
    size: tuple[int, int], r: int, fill: Colour | None, edge: Colour | None, thick: int
) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    draw_plate(image, image.get_rect(), r, fill, edge, thick)
    return image

"""Moving a focus among rectangles by where they are on screen."""

from collections.abc import Mapping
from typing import TypeVar

from pygame import Rect

Key = TypeVar("Key")


def neighbour(
    start: Rect, places: Mapping[Key, Rect], direction: tuple[int, int], straightness: float = 0.01
) -> Key | None:
    """The place that lies next in a direction.

    Sideways, the same row comes first. Up and down, `straightness` weighs staying in a column against
    going to the nearest row; at its default every row is visited, so every place can be reached.
    """
    dx, dy = direction
    costs: dict[Key, tuple[bool, float]] = {}
    for key, rect in places.items():
        x, y = rect.centerx - start.centerx, rect.centery - start.centery
        same_row = abs(y) < min(rect.height, start.height) / 2
        if dx and x * dx > 1:
            costs[key] = (not same_row, abs(x) + 2 * abs(y))
        elif dy and y * dy > 0 and not same_row:
            costs[key] = (False, abs(y) + straightness * abs(x))
    return min(costs, key=costs.__getitem__, default=None)

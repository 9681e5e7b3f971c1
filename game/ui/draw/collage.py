"""A picture described as a list of pieces, of which only the changed parts are drawn again."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from pygame import Rect

from game.ui.draw.canvas import Canvas

_MOST_PATCHES = 24  # Beyond this, drawing everything once is quicker.


class Piece(NamedTuple):
    """`paint(canvas, area, *looks)` stays within `area`, and depends on nothing else but the theme."""

    area: Rect
    paint: Callable[..., None]
    looks: tuple[Hashable, ...] = ()


class Collage:
    def __init__(self) -> None:
        self._drawn: set[tuple[tuple[int, ...], object, object]] = set()

    def draw(self, canvas: Canvas, pieces: list[Piece]) -> None:
        """From back to front. The first piece must cover the window."""
        before, self._drawn = self._drawn, {(tuple(area), paint, looks) for area, paint, looks in pieces}
        patches = _merged(Rect(area) for area, _, _ in before ^ self._drawn) if canvas.intact else None
        canvas.changed = patches
        areas = [piece.area for piece in pieces]
        for patch in [canvas.theme.window] if patches is None else patches:
            canvas.surface.set_clip(patch)
            for index in patch.collidelistall(areas):
                area, paint, looks = pieces[index]
                paint(canvas, area, *looks)
        canvas.surface.set_clip(None)


def _merged(areas: Iterable[Rect]) -> list[Rect] | None:
    """Patches that do not overlap, or None if there would be too many."""
    patches: list[Rect] = []
    for area in areas:
        while (touching := area.collidelist(patches)) >= 0:
            area.union_ip(patches.pop(touching))
        patches.append(area)
    return patches if len(patches) <= _MOST_PATCHES else None

"""The arrow of a hint or a mistake. It bends round ranks and suits, and breaks for any in its way."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

from pygame import Rect, Vector2

from game.ui.draw.canvas import Canvas, Piece
from game.ui.draw.plates import Colour
from game.ui.draw.theme import INK, Theme
from game.ui.input.actions import Point
from game.ui.timing import curve

_BENDS = (0.14, -0.14, 0, 0.3, -0.3, 0.5, -0.5)  # Each is a share of the length. The first is the best.
_STEP, _WIDTH, _RIM, _HEAD = 9, 6, 2.5, 24
_Box = tuple[int, ...]
_Path = tuple[Point, ...]


def arrow_piece(
    theme: Theme, colour: Colour, start: Rect, end: Rect, keep_clear: list[Rect], area: Rect
) -> Piece:
    """`start` and `end` are the two cards' pictures, and the arrow stays within `area`."""
    boxes = (tuple(rect) for rect in (start, end, area, *keep_clear))
    strokes, head = _route(theme.unit, *boxes)
    first, *rest = (Rect(point, (1, 1)) for path in (*strokes, head) for point in path)
    return Piece(
        first.unionall(rest).inflate(theme.px(16), theme.px(16)), paint_arrow, (colour, strokes, head)
    )


def _curves(start: Rect, end: Rect, unit: float) -> Iterator[list[Vector2]]:
    tail, tip = (Vector2(rect.centerx, rect.top + rect.height * 0.66) for rect in (start, end))
    for bend, along in product(_BENDS, (0.5, 0.1, 0.9)):
        pull = tail.lerp(tip, along) + (tip - tail).rotate(90 if tip.x >= tail.x else -90) * bend
        steps = max(2, round((tail.distance_to(pull) + pull.distance_to(tip)) / (_STEP * unit)))
        yield curve(tail, pull, tip, steps)


def _head(points: list[Vector2], unit: float) -> list[Vector2]:
    """The head is centred on the end of the curve."""
    along = (points[-1] - points[-2] or Vector2(0, 1)).normalize() * _HEAD * unit
    tip = points[-1] + along * 0.55
    return [tip, tip - along.rotate(30), tip - along.rotate(-30)]


@lru_cache(maxsize=2)
def _route(
    unit: float, start: _Box, end: _Box, area: _Box, *keep_clear: _Box
) -> tuple[tuple[_Path, ...], _Path]:
    """Return the unbroken parts of the curve that has the least in its way, and the corners of its head."""
    margin = 2 * (_WIDTH / 2 + _RIM + 2) * unit + 2
    obstacles, room = [Rect(box).inflate(margin, margin) for box in keep_clear], Rect(area)

    def is_blocked(point: Vector2) -> bool:
        return Rect(point, (1, 1)).collidelist(obstacles) >= 0

    def cost(points: list[Vector2]) -> float:
        hidden = sum(is_blocked(point) or not room.collidepoint(point) for point in points)
        return hidden + 20 * sum(map(is_blocked, _head(points, unit))) + len(points) // 20

    points = min(_curves(Rect(start), Rect(end), unit), key=cost)
    strokes: list[list[Vector2]] = [[]]
    for here, there in pairwise(points):
        if is_blocked(here) or is_blocked(there):
            strokes.append([])
        else:
            strokes[-1] += [there] if strokes[-1] else [here, there]
    return tuple(_rounded(stroke) for stroke in strokes if len(stroke) > 2), _rounded(_head(points, unit))


def _rounded(points: list[Vector2]) -> _Path:
    return tuple((round(x), round(y)) for x, y in points)


def paint_arrow(canvas: Canvas, area: Rect, colour: Colour, strokes: tuple[_Path, ...], head: _Path) -> None:
    px, corners = canvas.theme.px, [*map(Vector2, head)]
    middle = sum(corners, Vector2()) / len(corners)
    for ink, rim in ((INK, px(_RIM)), (colour, 0)):
        width = px(_WIDTH) + 2 * rim
        for stroke in strokes:
            canvas.stroke([*map(Vector2, (*stroke[:-1:3], stroke[-1]))], ink, width)
        canvas.polygon([corner + (corner - middle).normalize() * 2 * rim for corner in corners], ink)

"""The palette and the few SVG shapes that all the art is made of."""

import math
import re
from collections.abc import Iterable

from game.rules import SUIT_LETTERS
from game.ui.art.drawings import drawing, placed

INK, CREAM, WHITE = "#1B2140", "#FFFAEF", "#FFFFFF"
RED, GOLD, TEAL, CYAN = "#C8243A", "#FFC247", "#17808A", "#7FE3EC"
AMBER, CORAL, GREEN, BLUE, PLUM = "#E0922B", "#F2704F", "#3E9B63", "#3F6FC4", "#6B4A9B"
WOOD, LINEN = "#8A5630", "#E9DCC3"
SUIT_INK = "currentColor"  # The game fills this in, so that pictures follow the four-colour deck.

Point = tuple[float, float]


def mix(first: str, second: str, amount: float) -> str:
    """Return the colour `amount` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex().upper()


def _number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_number(x)} {_number(y)}" for x, y in points)


def _opacity(opacity: float) -> str:
    return "" if opacity == 1 else f' opacity="{opacity:g}"'


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}"{_opacity(opacity)}/>\n'


def line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}" '
        f'stroke-linecap="round" stroke-linejoin="round"{_opacity(opacity)}/>\n'
    )


def oval(x: float, y: float, across: float, down: float, colour: str, opacity: float = 1) -> str:
    return (
        f'<ellipse cx="{_number(x)}" cy="{_number(y)}" rx="{_number(across)}" ry="{_number(down)}" '
        f'fill="{colour}"{_opacity(opacity)}/>\n'
    )


def dot(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    return oval(x, y, radius, radius, colour, opacity)


def ring(x: float, y: float, radius: float, colour: str, width: float) -> str:
    outline = f'fill="none" stroke="{colour}" stroke-width="{width:g}"'
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {outline}/>\n'


def gradient(name: str, start: Point, end: Point, stops: dict[float, str]) -> str:
    """Define the paint `url(#name)`."""
    marks = "".join(f'<stop offset="{offset:g}" stop-color="{colour}"/>' for offset, colour in stops.items())
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]:g}" y1="{start[1]:g}" '
        f'x2="{end[0]:g}" y2="{end[1]:g}">{marks}</linearGradient>\n'
    )


def flipped(markup: str) -> str:
    return f'<g transform="scale(-1 1)">{markup}</g>\n'


def pair(markup: str) -> str:
    return markup + flipped(markup)


def sign(suit: int, x: float, y: float, scale: float, colour: str) -> str:
    """Draw a suit's sign, 100 units across at scale 1."""
    return placed(drawing(f"suits/{SUIT_LETTERS[suit]}").markup.replace(SUIT_INK, colour), x, y, scale)


def polyline(points: Iterable[Point]) -> str:
    return "M" + _points(points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def curve(start: Point, control: Point, end: Point) -> str:
    """Carry on a path with a quadratic curve, by way of a line to its start."""
    return f"L{_points([start])}Q{_points([control, end])}"


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """Degrees run clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    return polygon(polar(inner if i % 2 else outer, i * 180 / points, x, y) for i in range(2 * points))


def lozenge(x: float, y: float, across: float, down: float) -> str:
    return polygon([(x, y - down), (x + across, y), (x, y + down), (x - across, y)])


def scallops(x: float, y: float, across: float, down: float, count: int, bulge: float = 1.2) -> str:
    """Draw an oval with a bumpy edge, for curls, petals or a ruff."""

    def at(step: float, reach: float) -> Point:
        right, below = polar(reach, step * 360 / count)
        return x + right * across, y + below * down

    bumps = (f"Q{_points([at(i + 0.5, bulge), at(i + 1, 1)])}" for i in range(count))
    return polyline([at(0, 1)]) + "".join(bumps) + "Z"


def symmetric(half: str) -> str:
    """Close a path of absolute M, L, Q and C commands with its own mirror image about x = 0."""
    commands, mirrored = [], []
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", half):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
        points = [(-x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        commands.append((command, len(points)))
        mirrored += points
    way_back = "L" + _points([mirrored.pop()])
    for command, count in reversed(commands[1:]):
        way_back += command + _points([mirrored.pop() for _ in range(count)])
    return half + way_back + "Z"


def bow(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    """Draw one of the bows on a kite's tail."""
    return placed(fill(symmetric("M0-1.5L10-6Q8 0 10 6L0 1.5"), colour), x, y, scale, turn)


def puff(x: float, y: float, scale: float, colour: str) -> str:
    """Draw a small flat-bottomed cloud, 80 units across at scale 1."""
    outline = "M-34 0C-46 0-44-17-30-15C-30-32-6-38 2-22C10-30 25-25 25-14C40-17 46 0 34 0Z"
    return placed(fill(outline, colour), x, y, scale)

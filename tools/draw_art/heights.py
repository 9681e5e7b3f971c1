"""The pieces of Ascent's skies, from over the fields to the stars. A unit is a pixel at 1920x1080."""

import math
from itertools import pairwise
from random import Random

from game.ui.art.drawings import Drawing, placed
from tools.draw_art.shapes import CREAM, GOLD, RED, dot, fill, gradient, line, mix, oval, polygon, polyline
from tools.draw_art.skies import LAND_HEIGHT, LAND_WIDTH, Glow, air, clouds

_STRIP = (-LAND_WIDTH / 2, 0, LAND_WIDTH, LAND_HEIGHT)
_STRETCHES = range(-1944, 1944, 216)  # The rasteriser's time goes by the area that a shape spans.

_AIRS: dict[str, tuple[dict[float, str], Glow]] = {
    "fields": ({0: "#1566B0", 0.45: "#2FA3CF", 0.78: "#96DDE0", 0.9: "#E4F6E4"}, (50, 88, "#FFFFFF", 0.4)),
    "cloud": ({0: "#44629F", 0.4: "#7493C8", 0.8: "#AFC3E6"}, (80, 16, "#FFFFFF", 0.5)),
    "gold": ({0: "#27458F", 0.35: "#6470B0", 0.62: "#DE9A92", 0.84: "#FFCB7E"}, (50, 84, "#FFF0B8", 0.8)),
    "violet": ({0: "#170E42", 0.35: "#3D1F73", 0.68: "#8E3583", 0.9: "#F2707A"}, (50, 94, "#FF9E7A", 0.7)),
    "aurora": ({0: "#050A22", 0.5: "#0A1F45", 0.8: "#0F4560", 0.95: "#1F7F80"}, (50, 96, "#4FE0B0", 0.35)),
    "stars": ({0: "#03040F", 0.55: "#0A0B2A", 0.84: "#171A52", 1: "#2B49A0"}, (16, 34, "#7A3FC0", 0.45)),
}
# Seas of cloud: the level of the farthest bank, the size of its heaps, and the colours from far to near.
_SEAS = {
    "cloud": (50, 46, ("#C3D2EE", "#DCE5F7", "#F6F9FF")),
    "gold": (66, 26, ("#FFE9BC", "#FBC596", "#EBA08C", "#C67C8C")),
    "violet": (108, 15, ("#D9668E", "#A24888", "#6C3380", "#42246A")),
    "aurora": (140, 9, ("#24697C", "#194E6A", "#113858", "#0B2444")),
}


def _sea(level: int, size: int, colours: tuple[str, ...]) -> Drawing:
    random, markup, step = Random(level), "", (LAND_HEIGHT - level) / len(colours)
    for bank, colour in enumerate(colours):
        top, x = level + bank * step, -LAND_WIDTH / 2
        while x < LAND_WIDTH / 2:
            radius = size * (1 + 0.35 * bank) * random.uniform(0.6, 1.3)
            markup += oval(round(x), round(top + 0.3 * radius), round(1.5 * radius), round(radius), colour)
            x += 2.1 * radius
        markup += fill(f"M-1944 {top + size / 3:.0f}H1944V{top + 2 * step + size:.0f}H-1944Z", colour)
    return Drawing(_STRIP, markup)


def _fields() -> Drawing:
    """Draw a patchwork seen from the air, with a river through it."""
    random, levels = Random(5), (70, 78, 90, 108, 132, 166, 214)
    crops, markup = ("#5FAE6E", "#7DBE6A", "#4A9A68", "#D9CF7A", "#93C878", "#3F8C62"), ""
    for row, (top, foot) in enumerate(pairwise(levels)):
        far, near, x = top - 40, foot - 40, -LAND_WIDTH / 2 / (top - 40)  # They fan out from one point.
        while x * far < LAND_WIDTH / 2:
            end = x + random.uniform(1.1, 2.8)
            corners = ((x * far, top), (end * far + 2, top), (end * near + 2, foot + 1), (x * near, foot + 1))
            markup += fill(polygon(corners), mix(random.choice(crops), "#CDEBDD", 0.7 * (1 - row / 5) ** 2))
            x = end
    river = "M-30 70C30 84-110 92-60 112S110 140-40 212H60C220 140-10 128-34 108S44 84-22 70Z"
    return Drawing(_STRIP, markup + fill(river, "#A9E0EE"))


def _earth() -> Drawing:
    def arc(left: int, depth: float) -> list[tuple[float, float]]:
        return [(x, depth + 112 * (1 - math.exp(-((x / 1050) ** 2)))) for x in range(left, left + 217, 24)]

    markup = ""
    for depth, opacity in ((30, 0.08), (44, 0.12), (54, 0.25), (61, 0.8)):
        for left in _STRETCHES:
            markup += fill(polygon([*arc(left, depth), *arc(left, 68)[::-1]]), "#7FD4FF", opacity)
    for left in _STRETCHES:
        markup += fill(
            polygon([*arc(left - 1, 66), *arc(left + 1, 66)[-1:], (left + 217, 214), (left - 1, 214)]),
            "#1F5FB0",
        )
    random = Random(2)
    for colour, count, thick, opacity in (("#3F9A78", 30, 20, 1.0), ("#EAF4FF", 46, 6, 0.7)):
        for _ in range(count):
            x, depth = random.randrange(-1300, 1200), random.randrange(74 + thick, 200)
            markup += line(polyline(arc(x, depth)[: random.randint(3, 7)]), colour, thick, opacity)
    return Drawing(_STRIP, markup)


def _aurora() -> Drawing:
    """Draw a curtain of rays, each fading upwards from a winding hem."""
    markup = ""
    for ray in range(75):
        x, fade = 6 + ray * 12, math.sin(math.pi * (ray + 0.5) / 75)
        hem = 370 + 55 * math.sin(ray / 8) + 22 * math.sin(ray / 3.1)
        top = hem - 215 - 50 * math.sin(ray * 0.9) - 25 * math.sin(ray * 2.3)
        stops = "".join(
            f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity * fade:.2f}"/>'
            for at, colour, opacity in (
                (0, "#9A6BFF", 0),
                (0.5, "#3FC8D0", 0.25),
                (0.92, "#6BFFB8", 0.7),
                (1, "#6BFFB8", 0),
            )
        )
        ends = f'x1="0" y1="{top:.0f}" x2="0" y2="{hem:.0f}"'
        markup += (
            f'<linearGradient id="r{ray}" gradientUnits="userSpaceOnUse" {ends}>{stops}</linearGradient>\n'
        )
        markup += fill(f"M{x - 6} {top:.0f}h12V{hem:.0f}h-12Z", f"url(#r{ray})")
    return Drawing((0, 0, 900, 460), markup)


def _balloon() -> Drawing:
    gores = "".join(
        fill(f"M0-60C{w}-60 {w} 0 {w / 5:g} 34H{-w / 5:g}C{-w} 0 {-w}-60 0-60Z", colour)
        for w, colour in ((58, RED), (38, CREAM), (16, GOLD))
    )
    return Drawing(
        (-50, -62, 100, 124),
        line("M-10 34L-7 48M10 34L7 48", CREAM, 1.6) + gores + fill("M-9 47H9L7 59H-7Z", "#8A5A3C"),
    )


def drawings() -> dict[str, Drawing]:
    bird = line("M-12-3Q-5-7 0 1Q5-7 12-3", "#24305E", 2.4)
    flock = "".join(placed(bird, x, y, size) for x, y, size in ((20, 34, 1.2), (54, 16, 1), (84, 38, 0.8)))
    rings = line("M-27-8C-88 12-60 30 0 17S88-22 24-15", "#F6D9A8", 5)
    tail = gradient("tail", (0, 0), (150, 50), {0: "#2C2470", 1: "#FFF4DC"}) + fill(
        "M0 0L151 46L148 53Z", "url(#tail)"
    )
    pieces = {
        "fields-land": _fields(),
        "stars-land": _earth(),
        "aurora": _aurora(),
        "balloon": _balloon(),
        "birds": Drawing((0, 0, 100, 50), flock),
        "planet": Drawing((-70, -40, 140, 80), dot(0, 0, 30, "#E8956E") + dot(-5, -5, 22, "#F2B083") + rings),
        "comet": Drawing((0, 0, 160, 60), tail + dot(150, 50, 5, "#FFF4DC")),
        **{f"{name}-air": air(*light) for name, light in _AIRS.items()},
        **{f"{name}-land": _sea(*sea) for name, sea in _SEAS.items()},
        **clouds("cloud", ("#EEF3FC", "#A9BDE2")),
        **clouds("gold", ("#FFE0B4", "#E09A94")),
    }
    return {f"sky/{name}": piece for name, piece in pieces.items()}

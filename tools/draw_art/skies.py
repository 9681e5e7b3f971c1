"""The pieces that game/ui/art/sky.py makes its skies at ground level from. A unit is a pixel at 1920x1080."""

import math
from random import Random
from typing import NamedTuple

from game.ui.art.drawings import Drawing, placed
from tools.draw_art.kites import diamond
from tools.draw_art.shapes import (
    CREAM,
    GOLD,
    RED,
    bow,
    dot,
    fill,
    gradient,
    line,
    mix,
    polygon,
    star,
    symmetric,
)

LAND_WIDTH, LAND_HEIGHT = 3840, 210

# Ranges of hills, far to near: the level of the crest, and the height, length and phase of its swell.
_RANGES = ((42, 24, 150, 1.5), (84, 22, 215, 4.0), (126, 20, 290, 0.4), (168, 12, 350, 3.3))


Glow = tuple[int, int, str, float]  # Its place in per cent of the window, colour and strength.


class Light(NamedTuple):
    air: dict[float, str]  # From the zenith down.
    glow: Glow
    cloud: tuple[str, str]  # Lit, and in shade.
    hills: tuple[str, str, str, str]  # Far to near.
    walls: str
    windows: str


_LIGHTS = {
    "day": Light(
        {0: "#2568B8", 0.4: "#4796D8", 0.72: "#86C6EA", 0.9: "#D2EEF0"},
        (50, 92, "#FFF6D6", 0.5),
        ("#F1F8FD", "#B4D6F0"),
        ("#8FBFD2", "#6FB59A", "#4C9C6C", "#2F7D58"),
        CREAM,
        "#3B5580",
    ),
    "dusk": Light(
        {0: "#161A45", 0.3: "#2C2C6E", 0.56: "#5A3D8A", 0.74: "#A8548C", 0.9: "#F08A78"},
        (50, 90, "#FFC878", 0.85),
        ("#E9929A", "#8A4F92"),
        ("#A05888", "#6E4280", "#47306B", "#282050"),
        "#3A2860",
        GOLD,
    ),
    "night": Light(
        {0: "#070B24", 0.4: "#0F1A45", 0.72: "#1A3466", 0.9: "#2F6288"},
        (50, 94, "#58B5B0", 0.35),
        ("#4C6A9E", "#223A6C"),
        ("#244573", "#1A335E", "#12254B", "#0B1736"),
        "#102145",
        GOLD,
    ),
}

# Each cloud's heaps as (x, radius), on a base 400 wide.
_HEAPS = (
    ((70, 24), (118, 42), (186, 60), (254, 40), (304, 27), (342, 15)),
    ((58, 14), (96, 27), (148, 36), (200, 26), (256, 46), (318, 28)),
    ((84, 16), (130, 30), (184, 38), (236, 26), (280, 19), (314, 11)),
)


def air(colours: dict[float, str], light: Glow) -> Drawing:
    x, y, colour, strength = light
    stops = "".join(
        f'<stop offset="{step / 8:g}" stop-color="{colour}" '
        f'stop-opacity="{strength * (1 - step / 8) ** 2:.3f}"/>'
        for step in range(9)
    )
    extent = 'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50"'
    glow = f'<radialGradient id="glow" {extent}>{stops}</radialGradient>\n'
    halo = f'<g transform="translate({x} {y}) scale(1.1 0.62)">{dot(0, 0, 50, "url(#glow)")}</g>\n'
    wash = gradient("air", (0, 0), (0, 100), colours) + fill("M-9-9H109V109H-9Z", "url(#air)")
    return Drawing((0, 0, 100, 100), wash + glow + halo)


def clouds(name: str, colours: tuple[str, str]) -> dict[str, Drawing]:
    return {f"{name}-cloud-{index}": _cloud(*colours, heaps) for index, heaps in enumerate(_HEAPS)}


def _cloud(lit: str, shaded: str, heaps: tuple[tuple[int, int], ...]) -> Drawing:
    def outline(x_shift: float, lift: float) -> str:
        path = "M28 104"
        for x, radius in heaps:
            y = 104 - radius * lift
            path += f"L{x + x_shift - radius} 104V{y:.1f}a{radius} {radius} 0 0 1 {2 * radius} 0V104"
        return path + "Z"

    base = line("M22 104H372", lit, 16)
    wisp = line("M130 119H300M322 119H346", mix(lit, shaded, 0.55), 7)
    heap = fill(outline(0, 0.55), lit)
    belly = fill(outline(7, 0), mix(lit, shaded, 0.3)) + line("M62 105H372", mix(lit, shaded, 0.3), 14)
    return Drawing((0, 0, 400, 125), heap + base + belly + wisp)


def _ridge(layer: int, x: float) -> float:
    """Return the height of the hills, from the top of the strip. They dip in the middle, for the sun."""
    level, swell, wave, phase = _RANGES[layer]
    valley = (26, 18, 6, 0)[layer] * math.exp(-((x / 330) ** 2))
    ripple = (9, 5, 3, 2)[layer] * math.sin(x / wave * 2.7 + layer)
    return level + valley + swell * math.sin(x / wave + phase) + ripple


def _windmill(light: Light) -> str:
    sails = "".join(
        placed(fill("M-1 0V-34H8V-9H1V0Z", light.walls), 0, -36, 1, 25 + 90 * i) for i in range(4)
    )
    return (
        fill(symmetric("M0-44L7-36L11 6L0 6"), light.walls) + sails + fill("M-2-16H2V-9H-2Z", light.windows)
    )


def _cottage(light: Light) -> str:
    roof = fill(
        "M-19-11L-11-23H6V-28H10V-23L19-11Z", mix(light.walls, RED, 0.8 if light.walls == CREAM else 0.08)
    )
    return fill("M-15 6V-12H15V6Z", light.walls) + roof + fill("M-10-8H-5V-3H-10ZM4-8H9V-3H4Z", light.windows)


def _tree(random: Random, colour: str) -> str:
    if random.random() < 0.55:
        return fill(symmetric("M0-44C7-34 11-10 2-4L2 6L0 6"), colour)
    return fill(symmetric("M0-33C8-33 11-28 11-24C20-20 17-6 2-6L2 6L0 6"), colour)


def _stretch(layer: int, left: int, colour: str) -> str:
    """Draw hills that end just behind the next range, because a larger shape is slower to rasterise."""
    xs = [*range(left, left + 217, 24), left + 224]
    nearer = range(layer + 1, len(_RANGES))
    foot = max(min((_ridge(other, x) for other in nearer), default=LAND_HEIGHT) for x in xs) + 4
    return fill(
        polygon([*((x, min(foot, _ridge(layer, x))) for x in xs), (xs[-1], foot), (left, foot)]), colour
    )


def _land(light: Light) -> Drawing:
    random, markup = Random(3), ""
    for layer, colour in enumerate(light.hills):
        if layer == 1:
            for x, building in (
                (-850, _windmill),
                (790, _cottage),
                (836, _cottage),
                (-215, _cottage),
                (-1680, _windmill),
            ):
                markup += placed(building(light), x, _ridge(layer, x), 0.95)
        if layer:
            for grove in range(-1730 + layer * 130, 1900, 330 + layer * 90):
                for tree in range(random.randint(2, 3)):
                    spot = grove + tree * (13 + 6 * layer) + random.randint(-3, 3)
                    size = (0.25 + 0.25 * layer) * random.uniform(0.7, 1.15)
                    markup += placed(_tree(random, colour), spot, _ridge(layer, spot), size)
        markup += "".join(_stretch(layer, left, colour) for left in range(-1944, 1944, 216))
    return Drawing((-LAND_WIDTH / 2, 0, LAND_WIDTH, LAND_HEIGHT), markup)


def _far_kite(first: str, second: str) -> Drawing:
    tail = (
        line("M0 34C-8 60 14 70 4 96S0 120-6 130", first, 2.4)
        + bow(2, 66, 1, -15, second)
        + bow(2, 102, 1, 15, second)
    )
    return Drawing((-50, -40, 100, 180), placed(tail + diamond(first, second), 0, 0, 1, 16))


def _moon() -> Drawing:
    halo = "".join(dot(0, 0, radius, "#CFE0FF", 0.045) for radius in (88, 66))
    seas = (
        dot(-14, -12, 10, "#E6DDBE")
        + dot(15, 12, 7, "#E6DDBE")
        + dot(-8, 22, 4.5, "#E6DDBE")
        + dot(16, -20, 4, "#E6DDBE")
    )
    return Drawing((-90, -90, 180, 180), halo + dot(0, 0, 44, "#FBF3D8") + seas)


def drawings() -> dict[str, Drawing]:
    pieces = {
        "moon": _moon(),
        "crescent": Drawing((-40, -40, 80, 80), fill("M2-34A34 34 0 1 0 31 16A29 29 0 0 1 2-34Z", "#FFE9C0")),
        "sun": Drawing((-80, -80, 160, 160), dot(0, 0, 78, "#FFE0A0", 0.22) + dot(0, 0, 58, "#FFE2A6")),
        "star": Drawing((-10, -10, 20, 20), fill(star(0, 0, 10, 2.8, 4), "#FFF4DC")),
        "day-kite": _far_kite("#E5564A", "#FFE08A"),
        "dusk-kite": _far_kite("#F6B08C", "#D9708A"),
    }
    for name, light in _LIGHTS.items():
        pieces |= {f"{name}-air": air(light.air, light.glow), f"{name}-land": _land(light)}
        pieces |= clouds(name, light.cloud)
    return {f"sky/{name}": piece for name, piece in pieces.items()}

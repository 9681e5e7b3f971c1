"""Kites: the box kite, and the small ones that the court cards fly, each about 70 units across."""

import math

from game.ui.art.drawings import placed
from tools.draw_art.shapes import (
    AMBER,
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    GREEN,
    INK,
    PLUM,
    RED,
    TEAL,
    WOOD,
    Point,
    bow,
    curve,
    dot,
    fill,
    line,
    mix,
    oval,
    pair,
    polar,
    polygon,
    polyline,
    star,
    symmetric,
)

_SPAR_ANGLES = (33, 123, 213, 303)  # Round the kite's axis, from the viewer: front, right, back, left.


def box_point(spar: int, height: float) -> Point:
    """Place a point on one of the box kite's four spars. Heights run from -1 (the top) to 1."""
    angle = math.radians(_SPAR_ANGLES[spar % 4] - 18)
    return 100 * math.sin(angle), 152 * height + 36 * math.cos(angle)


def _cloth(side: int, top: float, bottom: float, colour: str) -> str:
    """Draw a band of cloth from one spar to the next. Tension pulls its free edges in."""

    def edge(start: int, end: int, height: float) -> str:
        first, last = box_point(start, height), box_point(end, height)
        slack = 8 * (math.copysign(0.66, height) - height) / 0.3
        return curve(first, ((first[0] + last[0]) / 2, (first[1] + last[1]) / 2 + slack), last)

    start = polyline([box_point(side, top)])
    return fill(start + edge(side, side + 1, top) + edge(side + 1, side, bottom) + "Z", colour)


def box_kite(plain_spars: str | None = None) -> str:
    """The kite is upright and centred, 210 by 410 units. A colour for plain spars drops its detail too,
    and stays clear at a few pixels.
    """
    detailed = plain_spars is None

    def cells(side: int, shadow: float) -> str:
        markup = ""
        for middle, colour, stripe in ((-0.66, "#E5364A", GOLD), (0.66, "#1FA3AC", CREAM)):
            markup += _cloth(side, middle - 0.3, middle + 0.3, mix(colour, INK, shadow))
            if detailed:
                markup += _cloth(
                    side, middle - 0.08, middle + 0.08, mix(stripe, mix(colour, INK, 0.5), shadow)
                )
                for seam in (middle - 0.17, middle + 0.17):
                    markup += _cloth(
                        side, seam - 0.014, seam + 0.014, mix(CREAM, mix(colour, INK, 0.5), shadow)
                    )
        return markup

    def spar(index: int, colour: str) -> str:
        path = polyline([box_point(index, -1.06), box_point(index, 1.06)])
        return line(path, plain_spars, 11) if plain_spars else line(path, WOOD, 7.5) + line(path, colour, 4)

    braces = "".join(
        line(polyline([box_point(index, height), box_point(index + 2, height)]), "#D9A866", 4)
        for index in (0, 1)
        for height in (-0.9, 0.42)
    )
    inside = cells(1, 0.42) + cells(2, 0.58) + spar(2, "#C99558") + (braces if detailed else "")
    return inside + cells(3, 0) + cells(0, 0.24) + "".join(spar(index, "#F7DDA4") for index in (1, 3, 0))


def diamond(first: str, second: str) -> str:
    return fill("M0-32L25-8L0 36L-25-8Z", first) + fill("M0-32L25-8H-25L0 36Z", second)


def tailed_diamond() -> str:
    tail = line("M0 34C-14 44-24 22-40 20S-64 30-84 16", INK, 1.4)
    bows = bow(-24, 28, 0.8, 125, TEAL) + bow(-50, 21, 0.8, 75, RED) + bow(-75, 21, 0.8, 110, TEAL)
    return tail + bows + diamond(RED, GOLD)


def small_box() -> str:
    return placed(box_kite(plain_spars=WOOD), 0, 0, 0.21)


def shooting_star() -> str:
    trail = fill("M-8 8C-30 36-56 22-86 46C-58 30-26 50 2 14Z", CREAM)
    facets = "".join(polygon([(0, 0), polar(32, turn), polar(15, turn + 36)]) for turn in range(0, 360, 72))
    return trail + fill(star(0, 0, 32, 15, 5), GOLD) + fill(facets, AMBER)


def swallow() -> str:
    outline = "M0-27Q7-25 7-14C22-26 38-18 45 2C32-6 20-4 8 5L17 42L0 18"
    flashes = pair(fill("M12-10Q25-19 36-8Q24-11 12-4Z", CORAL))
    return fill(symmetric(outline), INK) + flashes + oval(0, -1, 4.5, 12, CREAM) + dot(0, -17, 3.5, RED)


def butterfly() -> str:
    wings = fill(symmetric("M0 0C30-4 34 26 18 28Q5 28 0 8"), CORAL)
    wings += fill(symmetric("M0-6C12-32 42-34 38-12Q34 6 0 5"), TEAL)
    return wings + pair(dot(23, -13, 6.5, GOLD)) + line("M0 16V-12L6-25M0-12L-6-25", INK, 3)


def carp() -> str:
    body = fill("M38-10C14-26-14-14-30-3L-52-14Q-42 2-50 18L-29 7C-10 18 16 22 38 8Z", CORAL)
    scales = line("M13-13Q5 0 13 12M0-11Q-7 0 0 10M-13-6Q-17 1-13 7", CREAM, 2.6)
    return body + scales + line("M38-9V7", GOLD, 5) + dot(25, -4, 5.5, CREAM) + dot(26, -4, 2.8, INK)


def fighter() -> str:
    sail = fill("M0 20L12 40H-12Z", RED) + fill("M0-32L33-2L0 29L-33-2Z", TEAL)
    return sail + fill("M0-32L33-2Q0-26-33-2Z", PLUM) + dot(0, 3, 10, CREAM) + dot(0, 3, 5, RED)


def sun() -> str:
    streamers = line("M-10 16C-24 40-50 22-74 40M-4 20C-18 52-46 36-64 54", TEAL, 3)
    return streamers + fill(star(0, 0, 32, 21, 10), CORAL) + dot(0, 0, 17, CREAM) + dot(0, 0, 12, GOLD)


def delta() -> str:
    ribbon = fill("M0 12C-6 44-40 30-66 56C-40 38 0 54 4 12Z", RED)
    sail = fill(symmetric("M0-28L42 20Q18 10 0 18"), BLUE) + fill(symmetric("M0-28L22 14Q10 14 0 18"), CREAM)
    return ribbon + sail + fill("M0-28L9 15L0 18L-9 15Z", RED)


def hexagon() -> str:
    sail = fill(symmetric("M0-34L25-18L25 18L0 34"), RED) + fill("M-25-18H25V18H-25Z", INK)
    return sail + fill("M6-16L-11 3H-2L-6 17L11-4H2Z", GOLD)


def leaf() -> str:
    blade = fill(symmetric("M0-36C30-14 30 20 0 28"), GREEN) + fill("M0-36C30-14 30 20 0 28Z", TEAL)
    veins = line("M0-22V30M-11-10L0 0L11-10M-14 4L0 15L14 4", CREAM, 2)
    return line("M0 28C-2 50-34 36-52 56", INK, 1.4) + bow(-26, 44, 0.8, 80, CORAL) + blade + veins


def centipede() -> str:
    discs = ((-82, 26), (-69, 17), (-55, 15), (-40, 18), (-24, 13))
    body = "".join(dot(x, y, 7 + i * 1.2, (RED, GOLD)[i % 2]) for i, (x, y) in enumerate(discs))
    head = fill("M-14-8L-15-28L0-14L15-28L14-8Z", GOLD) + dot(0, 0, 18, TEAL)
    return (
        body + head + pair(dot(7, -3, 5.5, CREAM) + dot(7, -3, 2.5, INK)) + line("M-7 8Q0 13 7 8", CREAM, 2.2)
    )

"""The card backs, drawn about the card's centre."""

from random import Random

from game.ui.art import cards
from game.ui.art.drawings import Drawing, placed
from tools.draw_art.kites import box_kite, diamond, swallow
from tools.draw_art.shapes import (
    CORAL,
    CREAM,
    GOLD,
    INK,
    RED,
    TEAL,
    bow,
    dot,
    fill,
    gradient,
    line,
    lozenge,
    mix,
    polar,
    polygon,
    puff,
    ring,
    scallops,
    star,
)

_FIELD = "M-116-166H116V166H-116Z"


def _rounded(inset: float, radius: float) -> str:
    x, y = cards.WIDTH / 2 - inset, cards.HEIGHT / 2 - inset
    arc = f"a{radius:g} {radius:g} 0 0 1"
    return (
        f"M{radius - x:g} {-y:g}H{x - radius:g}{arc} {radius:g} {radius:g}"
        f"V{y - radius:g}{arc} {-radius:g} {radius:g}"
        f"H{radius - x:g}{arc} {-radius:g} {-radius:g}V{radius - y:g}{arc} {radius:g} {-radius:g}Z"
    )


def _framed(colour: str, pattern: str) -> Drawing:
    """The plain margin covers the pattern's ragged edge, and is all that shows of a card in a stack."""
    window = _rounded(16, 8)
    outline = _rounded(1, cards.WIDTH * cards.CORNER_RADIUS - 1)
    margin = f'<path d="{outline}{window}" fill="{colour}" fill-rule="evenodd"/>\n'
    markup = fill(_FIELD, colour) + pattern + margin + line(window, GOLD, 2.6)
    return Drawing((0, 0, cards.WIDTH, cards.HEIGHT), placed(markup, cards.WIDTH / 2, cards.HEIGHT / 2))


def _lagoon() -> Drawing:
    """Draw a box kite on a lattice of diamond kites."""
    cells = [(column * 36.4, row * 53) for column in range(-3, 4) for row in range(-3, 4)]
    centres = [(x + 18.2, y + 26.5) for x, y in cells if x < 100 and y < 150]
    lattice = fill("".join(lozenge(x, y, 18.2, 26.5) for x, y in centres), "#11666F")
    lattice += fill(
        "".join(polygon([(x, y - 26.5), (x + 18.2, y), (x - 18.2, y), (x, y + 26.5)]) for x, y in centres),
        "#0D555F",
    )
    lattice += fill("".join(lozenge(x, y, 3, 4.4) for x, y in cells), "#6CCBCB")
    medallion = (
        fill(lozenge(0, 0, 91, 132.5), GOLD)
        + fill(lozenge(0, 0, 86, 125.2), "#0D555F")
        + fill(lozenge(0, 0, 80, 116.5), "#BDEBEA")
    )
    clouds = puff(-34, 18, 0.62, CREAM) + puff(36, -6, 0.55, CREAM)
    return _framed(TEAL, lattice + medallion + clouds + placed(box_kite(), 0, 0, 0.34, 12))


def _ember() -> Drawing:
    """Draw a wind rose of eight kites."""
    deep = "#8E1730"

    def to_edge(degrees: float) -> tuple[float, float]:
        x, y = polar(1, degrees)
        return polar(min(114 / max(abs(x), 0.01), 164 / max(abs(y), 0.01)), degrees)

    rays = fill(
        "".join(polygon([(0, 0), to_edge(turn - 3.75), to_edge(turn + 3.75)]) for turn in range(0, 360, 15)),
        deep,
    )
    disc = fill(scallops(0, 0, 86, 86, 24, 1.11), GOLD) + dot(0, 0, 82, "#6E1129")
    kites = "".join(
        placed(
            diamond(*((CREAM, GOLD) if turn % 90 == 0 else (CORAL, "#F9A47A"))),
            *polar(44, turn),
            0.8 if turn % 90 else 1.0,
            turn,
        )
        for turn in range(0, 360, 45)
    )
    tail = (
        line("M0-90C10-104-10-122 0-150", CREAM, 2)
        + bow(1, -109, 1.5, 10, GOLD)
        + bow(-3, -134, 1.2, -6, CREAM)
    )
    tail += fill(star(-86, -136, 13, 4.5, 4) + star(86, -136, 13, 4.5, 4), GOLD)
    return _framed("#B81F38", rays + disc + kites + dot(0, 0, 7, GOLD) + tail + placed(tail, 0, 0, 1, 180))


def _midnight() -> Drawing:
    """Draw a kite across the full moon."""
    random = Random(8)
    air = gradient("air", (0, -160), (0, 160), {0: "#171A4A", 1: "#5A449A"}) + fill(_FIELD, "url(#air)")
    spots = [
        (x + random.uniform(-14, 14), y + random.uniform(-14, 14))
        for x in range(-84, 85, 42)
        for y in range(-136, 90, 44)
    ]
    stars = "".join(
        fill(star(x, y, size, size * 0.32, 4), CREAM)
        for x, y in spots
        for size in [random.choice((3, 3.5, 6))]
    )
    moon = (
        dot(0, -46, 82, "#4A479A", 0.45)
        + dot(0, -46, 68, "#FFE9B0")
        + dot(-38, -64, 11, "#F5D58C")
        + dot(42, -18, 8, "#F5D58C")
        + dot(-24, -92, 5, "#F5D58C")
    )
    tail = line("M-11-4C-22 36 44 34 36 66S-44 72-54 104", CREAM, 2)
    tail += (
        bow(14, 37, 1.3, -65, GOLD)
        + bow(34, 70, 1.3, 35, CORAL)
        + bow(-10, 82, 1.3, 85, GOLD)
        + bow(-46, 94, 1.3, 50, CORAL)
    )
    clouds = "".join(
        puff(x, y, 1.45, colour)
        for x, y, colour in (
            (-54, 146, "#8672BE"),
            (54, 136, "#8672BE"),
            (-58, 166, "#B7A6DE"),
            (0, 168, "#B7A6DE"),
            (58, 164, "#B7A6DE"),
        )
    )
    return _framed("#5646AE", air + stars + moon + tail + clouds + placed(diamond(INK, RED), 2, -52, 1.5, 14))


def _meadow() -> Drawing:
    """Draw a swallow kite over rows of rolling hills."""
    green, hills = "#2B7A4B", ""
    for row in range(18):
        y = -142 + row * 18
        for column in range(5 + row % 2):
            x = (column - 2 - row % 2 / 2) * 44
            for radius, colour in ((23, "#6DB878"), (21, "#1E6040"), (14, green)):
                left, right = max(x - radius, -122), min(x + radius, 122)
                top = round(y - radius * 1.3)
                hills += fill(f"M{left:g} {y}C{left:g} {top} {right:g} {top} {right:g} {y}Z", colour)
    medallion = (
        dot(0, 0, 76, "#1E6040")
        + ring(0, 0, 73, GOLD, 3)
        + dot(0, 0, 67, CREAM)
        + dot(0, 0, 50, mix(CREAM, GOLD, 0.6))
    )
    return _framed(green, hills + medallion + placed(swallow(), 0, -3, 1.28, 14))


def drawings() -> dict[str, Drawing]:
    return {
        "backs/lagoon": _lagoon(),
        "backs/ember": _ember(),
        "backs/midnight": _midnight(),
        "backs/meadow": _meadow(),
    }

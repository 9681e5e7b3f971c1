"""What the court cards share. Heads are drawn about the middle of the face, bodies about the collar."""

from typing import NamedTuple

from game.ui.art.drawings import placed
from tools.draw_art.shapes import (
    CREAM,
    INK,
    SUIT_INK,
    WHITE,
    dot,
    fill,
    flipped,
    line,
    mix,
    oval,
    puff,
    symmetric,
)

PORCELAIN, PEACH, HONEY, OLIVE, BRONZE, UMBER = (
    "#FBDCC4",
    "#F5BF9B",
    "#E8AE78",
    "#D39A68",
    "#B5744A",
    "#8A5236",
)
BLACK_HAIR, SILVER = "#251C2E", "#C9CCDA"

# Cool skies for the black suits and warm ones for the red.
SKY_TINTS = ("#B5E0CB", "#AFCDF0", "#FAC3BC", "#FFE3AE")

OVAL_JAW = "C35 24 16 42 0 42"
ROUND_JAW = "C37 28 20 39 0 39"
SQUARE_JAW = "C35 34 22 43 0 43"


class Sitter(NamedTuple):
    skin: str
    kite: str
    behind: str  # Hair and headwear that the body and face cover.
    clothes: str
    face: str
    cuffs: str
    prop: str  # Held in the free hand, and drawn about it.
    tilt: float = -5
    faces_left: bool = False


def backdrop(colour: str) -> str:
    """Cover a little more than the card's window, which is 176 by 326 units about x = 0."""
    return fill("M-93-5H93V331H-93Z", colour)


def shade(skin: str) -> str:
    return mix(skin, "#7A2A26", 0.3) if skin != UMBER else "#66371F"


def head(skin: str, jaw: str) -> str:
    ears = oval(-35, 4, 7, 9, shade(skin)) + oval(34, 4, 6, 9, shade(skin))
    cheeks = "".join(oval(x, 15, 7.5, 5.5, mix(skin, "#F0484F", 0.3)) for x in (-18, 24))
    return ears + fill(symmetric("M0-44C22-44 35-34 35-12L35 0" + jaw), skin) + cheeks


def features(*parts: str) -> str:
    """The features sit a little to one side, which turns the head towards the kite."""
    return placed("".join(parts), 3, 0)


def eye(x: float, lashes: bool = False) -> str:
    """The eye is open, and looks up at the kite."""
    out = 1 if x > 0 else -1
    lid = f"M{x - 7 * out} 1C{x - 6 * out}-8 {x + 5 * out}-8 {x + 7 * out} 0"
    white = fill(f"M{x - 7} 1C{x - 6}-8 {x + 6}-8 {x + 7} 1Q{x} 7 {x - 7} 1Z", WHITE)
    return white + dot(x + 1.6, -1.4, 4.2, INK) + line(lid + (f"l{3.5 * out}-3" if lashes else ""), INK, 2.2)


def eyes(lashes: bool = False) -> str:
    return eye(-14, lashes) + eye(14, lashes)


def laughing_eye(x: float) -> str:
    return line(f"M{x - 6} 1Q{x}-8 {x + 6} 1", INK, 3)


def bead_eyes() -> str:
    return "".join(oval(x, -1, 3.9, 5.2, INK) + dot(x + 1.2, -3, 1.4, WHITE) for x in (-14, 14))


def brows(colour: str, width: float) -> str:
    return line("M-21-12Q-15-17-8-14M21-12Q15-17 8-14", colour, width)


def nose(skin: str) -> str:
    return line("M2 4Q9 13 0 14", mix(shade(skin), INK, 0.12), 2.4)


def broad_nose(skin: str) -> str:
    return fill(symmetric("M0 2C4 2 4 8 8 11Q10 17 0 18"), shade(skin))


def smile() -> str:
    return line("M-9 23Q1 31 10 22", "#7C2430", 2.6)


def grin() -> str:
    return fill("M-12 20Q0 22 12 19C10 36-9 36-12 20Z", "#6E1A2B") + fill(
        "M-10 21Q0 23 10 20L8 25Q0 27-8 25.5Z", WHITE
    )


def lips(colour: str) -> str:
    outline = fill(symmetric("M0 22Q3 19.5 6 21.5L11 22.5Q7 31 0 31"), colour)
    return outline + fill("M-8 23.5Q0 25 8 23.5Q0 28.5-8 23.5Z", WHITE)


def neck(skin: str, depth: int = 12) -> str:
    """The neck is bare down to `depth` below the collar."""
    bare = fill(symmetric(f"M0-24L13-24Q12-2 {10 + depth / 2} 2Q{8 + depth / 3:.0f} {depth} 0 {depth}"), skin)
    return bare + fill("M-13-24H13V-10Q0 4-13-6Z", shade(skin))


def _fist(skin: str, cuff: str) -> str:
    outline = "M-9 16C-16 6-15-10-6-12L7-12C15-10 15 6 9 16Z"
    hand = placed(fill(outline, shade(skin)), 0, 0, 1.1) + fill(outline, skin)
    fingers = line("M3-5H11M3 1H12M3 7H10M-9-3Q-3-3-2 4", shade(skin), 1.6)
    return hand + fingers + fill("M-14 13H14L16 24H-16Z", cuff)


def portrait(suit: int, sitter: Sitter) -> str:
    tint, skin = SKY_TINTS[suit], sitter.skin
    pale = mix(tint, CREAM, 0.62)
    sky = backdrop(tint) + puff(-60, 62 + 3 * sitter.tilt, 0.8, pale) + puff(70, 128 + 12 * suit, 0.8, pale)

    def on_head(markup: str) -> str:
        return placed(markup, -13, 176, 1.08, sitter.tilt)

    body = placed(
        fill(symmetric("M0 0L18-2C34 8 62 8 69 38L78 112"), SUIT_INK) + sitter.clothes, -12, 229, 0.92
    )
    sleeve = "M-14 22H14C24 50 26 80 16 104H-22C-26 76-20 46-14 22Z"
    forearm = fill(sleeve, SUIT_INK) + fill(sleeve, WHITE, 0.13) + line("M-15 33H15", sitter.cuffs, 3)
    raised = placed(forearm + _fist(skin, sitter.cuffs), 63, 232, 1, 6)
    held = placed(sitter.prop + flipped(_fist(skin, sitter.cuffs)), -58, 305, 0.95, -8)
    kite = line("M64 224Q70 120 44 50", INK, 1.3) + placed(sitter.kite, 41, 45, 1, 16)
    scene = sky + kite + on_head(sitter.behind) + body + on_head(sitter.face) + raised + held
    return flipped(scene) if sitter.faces_left else scene

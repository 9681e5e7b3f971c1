"""The four queens."""

from game.rules import CLUBS, DIAMONDS, HEARTS, SPADES
from game.ui.art.drawings import placed
from tools.draw_art import kites
from tools.draw_art.portrait import (
    BLACK_HAIR,
    HONEY,
    OVAL_JAW,
    PORCELAIN,
    ROUND_JAW,
    UMBER,
    Sitter,
    brows,
    eyes,
    features,
    head,
    lips,
    neck,
    nose,
)
from tools.draw_art.shapes import (
    AMBER,
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LINEN,
    RED,
    SUIT_INK,
    TEAL,
    WHITE,
    dot,
    fill,
    flipped,
    line,
    lozenge,
    oval,
    pair,
    polar,
    polyline,
    ring,
    scallops,
    sign,
    star,
    symmetric,
)


def _flower(x: float, y: float, radius: float, colour: str) -> str:
    return fill(scallops(x, y, radius * 0.6, radius * 0.6, 5, 2.5), colour) + dot(x, y, radius * 0.35, GOLD)


def _gardener() -> Sitter:
    brown = "#5A3324"
    hair = fill(symmetric("M0-52C34-52 48-28 44 6Q42 26 30 36L0 30"), brown)
    parting = fill("M-38 6C-44-36-20-50 0-50C22-50 44-36 38 6C32-12 14-16 4-32C-8-16-30-14-38 6Z", brown)
    plait = "".join(
        oval(-33 + i * 3, 26 + i * 13, 11 - i * 0.7, 10, (brown, "#75452E")[i % 2]) for i in range(5)
    )
    plait += fill("M-20 86Q-30 98-17 108Q-10 96-20 86Z", brown) + line("M-25 87H-15", CORAL, 5)
    crown = fill(symmetric("M0-80Q11-68 7-56Q14-70 28-70Q30-56 24-42L0-44"), GOLD)
    crown += (
        line("M-38-28Q0-58 38-28", GREEN, 7)
        + _flower(-31, -33, 12, CORAL)
        + _flower(0, -44, 11, CREAM)
        + _flower(30, -34, 12, CORAL)
    )
    look = features(eyes(lashes=True), brows(brown, 2.4), nose(HONEY), lips("#C8443F"))
    gown = (
        fill(scallops(0, 16, 50, 26, 12, 1.25), GREEN)
        + neck(HONEY, 26)
        + line("M-22 3Q-18 27 0 27Q18 27 22 3", GOLD, 4)
    )
    gown += sign(CLUBS, -4, 76, 0.32, GOLD)
    bird = fill("M21-39L12-36V-42Z", GOLD) + fill(
        "M13-35C14-14-8-10-15-20L-30-24L-26-32L-8-30C-6-48 13-50 13-35Z", "#6FB4F0"
    )
    bird += fill("M13-33Q12-16-3-15Q-1-30 13-33Z", CORAL)
    bird += dot(6, -38, 1.8, INK) + line("M0-15V-10", AMBER, 2.4)
    return Sitter(
        HONEY,
        kites.leaf(),
        hair,
        gown,
        head(HONEY, ROUND_JAW) + look + parting + flipped(plait) + crown,
        GOLD,
        bird,
        4,
        faces_left=True,
    )


def _fan_dancer() -> Sitter:
    hair = line("M-46-66L30-46M46-66L-30-46", GOLD, 3.4) + pair(dot(46, -66, 4.5, RED))
    hair += dot(0, -64, 21, BLACK_HAIR) + fill(
        symmetric("M0-52C40-54 54-20 44 10Q40 24 26 26L0 20"), BLACK_HAIR
    )
    fringe = fill(symmetric("M0-50C26-50 42-34 37 12Q30-4 29-18Q14-22 0-21"), BLACK_HAIR)
    crown = fill(symmetric("M0-74L8-56L19-66L21-51L34-56L29-35Q14-42 0-42"), GOLD) + fill(
        lozenge(0, -52, 4, 6), RED
    )
    lids = pair(line("M7-1Q14 6 21-1L24-3", INK, 2.6))
    look = features(
        lids,
        line("M-20-11Q-15-14-9-12M20-11Q15-14 9-12", BLACK_HAIR, 2),
        nose(PORCELAIN),
        placed(lips(RED), 0, 4, 0.85),
    )
    drops = pair(line("M35 12V24", GOLD, 1.8) + oval(35, 28, 3.6, 5.5, TEAL))
    gown = (
        neck(PORCELAIN, 26)
        + line("M-18-1L8 38", CREAM, 9)
        + line("M24 3L-14 66", BLUE, 14)
        + line("M17-1L-20 60", CREAM, 7)
    )
    gown += (
        fill("M-72 66H72L75 96H-75Z", CORAL)
        + line("M-70 81H72", GOLD, 4)
        + dot(6, 81, 17, CREAM)
        + sign(SPADES, 6, 80, 0.22, SUIT_INK)
    )
    ribs = "".join(polyline([(0, -4), polar(50, turn, 0, -4)]) for turn in (-15, 7, 29))
    fan = (
        fill("M0-4L-32-46C-10-66 26-62 42-38Z", GOLD)
        + fill("M0-4L-22-33C-7-47 18-44 29-27Z", CREAM)
        + line(ribs, AMBER, 1.6)
    )
    return Sitter(
        PORCELAIN,
        kites.swallow(),
        hair,
        gown,
        head(PORCELAIN, OVAL_JAW) + look + fringe + crown + drops,
        CREAM,
        fan,
        -6,
    )


def _rose_queen() -> Sitter:
    hair = fill(scallops(0, -18, 55, 54, 14, 1.17), BLACK_HAIR)
    hairline = fill("M-37-2C-44-58 44-58 37-2C32-22 18-29 0-29C-18-29-32-22-37-2Z", BLACK_HAIR)
    crown = fill(symmetric("M0-74L10-52L24-64L26-45L42-50L35-24Q20-37 0-37"), GOLD) + sign(
        HEARTS, 0, -49, 0.14, RED
    )
    crown += dot(0, -75, 3.6, CREAM) + pair(dot(24, -65, 3, CREAM))
    look = features(
        eyes(lashes=True), brows(BLACK_HAIR, 2.6), nose(UMBER), placed(lips("#D8364C"), 0, -4, 1.15)
    )
    hoops = pair(ring(37, 21, 9, GOLD, 3))
    gown = fill(symmetric("M0 0L20-2L52 12Q46 56 0 58"), GOLD) + fill(
        symmetric("M0 0L20-2L43 8Q38 46 0 48"), TEAL
    )
    gown += (
        fill(symmetric("M0 0L20-2L33 4Q30 36 0 37"), CREAM)
        + neck(UMBER, 26)
        + sign(HEARTS, 2, 82, 0.3, CREAM)
    )
    rose = (
        line("M0 8V-40", GREEN, 3.6)
        + fill("M0-18Q4-34 20-32Q16-18 0-18Z", "#6CC585")
        + fill(scallops(0, -50, 13, 13, 6, 1.5), CREAM)
        + line("M0-50Q5-52 4-46C-4-40-10-52-2-57Q8-59 9-50", CORAL, 2.2)
    )
    return Sitter(
        UMBER,
        kites.butterfly(),
        hair,
        gown,
        head(UMBER, OVAL_JAW) + look + hairline + crown + hoops,
        GOLD,
        rose,
        -4,
        faces_left=True,
    )


def _wind_queen() -> Sitter:
    auburn, dark = "#B9472A", "#8E3020"
    hair = fill(
        "M0-52C36-54 48-24 44 4C42 24 52 34 42 52L-30 60C-46 70-66 62-72 46C-62 52-54 48-54 42"
        "C-66 40-74 28-72 16C-66 24-56 22-54 12C-46-10-50-50 0-52Z",
        dark,
    )
    sweep = fill(
        "M38 8C46-36 22-52 0-51C-40-52-44-20-46 0C-48 20-52 30-60 36C-40 38-32 18-32-4"
        "C-12-8 8-18 16-30C22-16 34-10 38 8Z",
        auburn,
    )
    crown = (
        fill(symmetric("M0-84L10-66L5-54L16-54L22-72L33-60L27-38Q14-44 0-44"), "#F0A52E")
        + fill(lozenge(0, -66, 4, 8), TEAL)
        + line("M-27-39Q0-48 27-39", CREAM, 4)
    )
    look = features(eyes(lashes=True), brows(dark, 2.2), nose(PORCELAIN), lips("#DB4C55"))
    gown = (
        fill(symmetric("M0 6L30 10L14 112"), GOLD)
        + line("M-30 12L-14 110M30 12L14 110", CREAM, 3)
        + neck(PORCELAIN)
    )
    gown += (
        fill(scallops(0, 8, 38, 15, 14, 1.3), WHITE)
        + line("M-12 6L-28 14M-5 9L-11 21M5 9L11 21M12 6L28 14", LINEN, 2)
        + sign(DIAMONDS, 0, 58, 0.36, SUIT_INK)
    )
    wand = line("M0 8V-46", CREAM, 4.5) + fill(star(0, -52, 19, 7, 4), GOLD) + dot(0, -52, 4, CREAM)
    return Sitter(
        PORCELAIN, kites.sun(), hair, gown, head(PORCELAIN, OVAL_JAW) + look + sweep + crown, WHITE, wand, -8
    )


QUEENS = (_gardener(), _fan_dancer(), _rose_queen(), _wind_queen())  # In suit order.

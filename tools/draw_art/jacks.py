"""The four jacks."""

from game.rules import CLUBS, DIAMONDS, HEARTS, SPADES
from game.ui.art.drawings import placed
from tools.draw_art import kites
from tools.draw_art.portrait import (
    BLACK_HAIR,
    BRONZE,
    HONEY,
    OLIVE,
    OVAL_JAW,
    PEACH,
    ROUND_JAW,
    SILVER,
    Sitter,
    bead_eyes,
    eye,
    eyes,
    features,
    grin,
    head,
    laughing_eye,
    neck,
    nose,
    smile,
)
from tools.draw_art.shapes import (
    AMBER,
    BLUE,
    CORAL,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    LINEN,
    RED,
    SUIT_INK,
    TEAL,
    WHITE,
    WOOD,
    dot,
    fill,
    line,
    lozenge,
    oval,
    pair,
    scallops,
    sign,
    symmetric,
)


def _farmhand() -> Sitter:
    straw = "#F0C873"
    brim = oval(0, -26, 62, 27, "#D9A549")
    fringe = fill("M-37 6L-35-42H35L37 6L30-16L20-20L16-27L10-19L-10-20L-14-27L-19-19L-30-16Z", BLACK_HAIR)
    hat = fill(symmetric("M0-72C22-72 32-62 34-42L0-42"), straw) + fill(
        symmetric("M0-58Q18-58 32-53L35-40L0-42"), RED
    )
    hat += fill(symmetric("M0-49C30-49 62-42 63-24C44-36 20-36 0-36"), straw)
    look = features(laughing_eye(-14), laughing_eye(14), nose(HONEY), grin())
    dungarees = (
        fill(symmetric("M0 44L30 44L34 112"), GREEN)
        + pair(line("M32 9L24 46", GREEN, 9) + dot(23, 51, 4, GOLD))
        + neck(HONEY)
    )
    dungarees += fill("M-20-2Q0 12 20-2Q20 20 0 34Q-20 20-20-2Z", CORAL) + sign(CLUBS, 0, 78, 0.3, CREAM)
    daisy = (
        line("M0 8Q4-20 0-44", "#6CC585", 3.4)
        + fill(scallops(0, -50, 9, 9, 8, 3), WHITE)
        + dot(0, -50, 6.5, AMBER)
    )
    return Sitter(
        HONEY,
        kites.centipede(),
        brim,
        dungarees,
        head(HONEY, ROUND_JAW) + look + fringe + hat,
        CREAM,
        daisy,
        -8,
    )


def _aviator() -> Sitter:
    scarf_end = fill("M-14 44C-34 30-52 46-72 24L-66 40L-76 48C-54 64-36 48-14 58Z", CORAL)
    cap = fill(symmetric("M0-56C30-56 44-36 43-6L42 24Q36 32 31 22L30-16Q16-24 0-24"), WOOD)
    cap = fill("M-22-26Q-14-10 0-18Q8-12 18-26Z", GOLD) + cap + line("M-41-30Q0-42 41-30", "#54321C", 7)
    goggles = pair(dot(16, -38, 14, GOLD) + dot(16, -38, 10, CYAN)) + line(
        "M-20-36L-14-42M12-36L18-42", WHITE, 2.6
    )
    freckles = fill(
        "".join(
            lozenge(x, y, 1.5, 1.5)
            for x, y in ((-22, 12), (-16, 14), (-20, 17), (21, 12), (16, 14), (20, 17))
        ),
        "#B5653C",
    )
    look = features(bead_eyes(), nose(PEACH), smile(), freckles)
    jacket = (
        line("M0 20V110", GOLD, 3) + pair(fill("M12-4L46 6Q52 30 32 42Q14 34 8 18Z", CREAM)) + neck(PEACH)
    )
    jacket += (
        line("M-19 1Q0 14 19 1", CORAL, 15)
        + placed(fill(symmetric("M0-7L34-9Q28 6 0 9"), GOLD), 0, 72)
        + dot(0, 72, 15, CREAM)
        + sign(SPADES, 0, 71, 0.2, SUIT_INK)
    )
    spanner = line("M0 8V-36", SILVER, 8) + fill(
        "M-4-30C-18-36-16-52-6-56V-44H6V-56C16-52 18-36 4-30Z", SILVER
    )
    face = head(PEACH, ROUND_JAW) + look + cap + placed(goggles, 2, 0)
    return Sitter(PEACH, kites.small_box(), scarf_end, jacket, face, CREAM, spanner, -6, faces_left=True)


def _minstrel() -> Sitter:
    brown = "#4A2A22"
    hair = fill(symmetric("M0-46C36-46 46-20 44 6Q52 22 42 30Q32 34 24 26L0 20"), brown)
    fringe = fill("M-37 2C-42-50 42-50 37 2Q30-8 28-22Q8-12-10-22Q-28-18-37 2Z", brown)
    plume = fill(
        "M-14-48C-16-78-40-92-66-88C-58-82-58-78-60-74C-52-72-50-68-52-64C-40-56-30-50-14-48Z", CREAM
    ) + line("M-14-46Q-30-74-54-83", LINEN, 2)
    beret = (
        fill("M-38-26C-56-40-34-64 4-64C40-64 64-44 46-30Q0-42-38-26Z", TEAL)
        + line("M-35-26Q0-39 37-28", GOLD, 6)
        + dot(-18, -46, 6, GOLD)
    )
    look = features(
        laughing_eye(-14),
        eye(14),
        line("M-21-10Q-15-13-8-11M21-13Q15-18 8-14", brown, 2.8),
        nose(OLIVE),
        smile(),
    )
    doublet = (
        fill("M0 4L18-2C34 8 62 8 69 38L78 112H0Z", GOLD)
        + neck(OLIVE)
        + pair(fill("M0 12L17-6L36 6L24 30Z", CREAM))
    )
    doublet += dot(0, 64, 22, CREAM) + sign(HEARTS, 0, 66, 0.28, SUIT_INK)
    vanes = "".join(
        placed(fill("M0 0V-25Q16-18 11-5Z", colour), 0, -50, 1, 20 + 90 * i)
        for i, colour in enumerate((TEAL, CREAM, BLUE, GOLD))
    )
    pinwheel = line("M0 8V-48", CREAM, 3.6) + vanes + dot(0, -50, 3.4, INK)
    face = head(OLIVE, OVAL_JAW) + look + fringe + placed(plume, 12, 0, 1, -2) + beret
    return Sitter(OLIVE, placed(kites.carp(), -4, 0, 1, -30), hair, doublet, face, CREAM, pinwheel, -7)


def _tinkerer() -> Sitter:
    curls = fill(scallops(0, -16, 43, 30, 13, 1.25), BLACK_HAIR)
    fringe = fill(
        "M-37-4C-42-46 42-46 37-4Q28-8 29-19Q20-15 14-22Q6-16 0-22Q-8-16-14-22Q-22-15-29-19Q-28-8-37-4Z",
        BLACK_HAIR,
    )
    cap = fill(symmetric("M0-64C22-64 36-50 38-28Q18-34 0-34"), BLUE) + fill(
        symmetric("M0-64Q16-54 16-33L0-34"), CREAM
    )
    cap += fill("M-6-35Q30-44 58-30Q50-20 30-27Q14-32-6-35Z", RED) + line("M0-64V-76", INK, 2.6)
    cap += fill("M0-77C-10-88-30-84-30-78C-26-70-10-74 0-77C10-80 26-84 30-76C30-70 10-66 0-77Z", TEAL) + dot(
        0, -77, 4, RED
    )
    look = features(eyes(), nose(BRONZE), grin())
    jersey = (
        fill("M-67 32H67L70 44H-70ZM-71 58H71L73 70H-73ZM-74 84H74L76 96H-76Z", CREAM)
        + neck(BRONZE)
        + line("M-18 1Q0 24 18 1", GOLD, 7)
    )
    jersey += fill(lozenge(2, 62, 24, 30), GOLD) + sign(DIAMONDS, 2, 62, 0.38, SUIT_INK)
    dart = fill("M26-56L-2-6L-6-24Z", "#9DB4D6") + fill("M26-56L-28-30L-6-24ZM26-56L0-21L16-12Z", WHITE)
    return Sitter(
        BRONZE,
        kites.delta(),
        curls,
        jersey,
        head(BRONZE, ROUND_JAW) + look + fringe + cap,
        GOLD,
        dart,
        -5,
        faces_left=True,
    )


JACKS = (_farmhand(), _aviator(), _minstrel(), _tinkerer())  # In suit order.

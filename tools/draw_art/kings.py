"""The four kings."""

from game.rules import CLUBS, DIAMONDS, HEARTS, SPADES
from game.ui.art.drawings import placed
from tools.draw_art import kites
from tools.draw_art.portrait import (
    BLACK_HAIR,
    BRONZE,
    OLIVE,
    PEACH,
    ROUND_JAW,
    SILVER,
    SQUARE_JAW,
    UMBER,
    Sitter,
    bead_eyes,
    broad_nose,
    brows,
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
    GOLD,
    GREEN,
    INK,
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
    ring,
    scallops,
    sign,
    star,
    symmetric,
)


def _crown_band() -> str:
    return fill(symmetric("M0-41Q22-41 39-36L37-23Q20-28 0-28"), AMBER)


def _inventor() -> Sitter:
    hair = pair(fill(scallops(36, -10, 13, 20, 7, 1.45), WHITE))
    crown = fill(symmetric("M0-82L11-68L8-52L20-52L22-66L34-76L44-62L38-30L0-32"), GOLD) + _crown_band()
    crown += sign(CLUBS, 0, -60, 0.17, GREEN) + fill(
        lozenge(-22, -32, 4, 4) + lozenge(0, -34, 4, 4) + lozenge(22, -32, 4, 4), CREAM
    )
    moustache = fill(symmetric("M0 14C12 10 24 18 27 33Q12 35 0 25"), WHITE)
    spectacles = pair(dot(15, 0, 11, "#F2E3CB") + ring(15, 0, 11, WOOD, 2.4)) + line(
        "M-4-2Q0-5 4-2", WOOD, 2.4
    )
    look = features(placed(grin(), 0, 13, 0.7), moustache, broad_nose(OLIVE), spectacles, bead_eyes())
    look += features(line("M-24-15Q-16-21-8-17M24-15Q16-21 8-17", WHITE, 5))
    coat = fill(symmetric("M0 0L22 0L26 112"), GREEN) + pair(fill("M18-6L46 8L36 24L44 32L22 84Z", GOLD))
    coat += neck(OLIVE) + fill(symmetric("M0 2L16-4L16 8L7 14L16 32L8 32L12 46L0 54"), CREAM)
    coat += sign(CLUBS, 0, 80, 0.26, CREAM)
    key = line("M0 6V-58M0-55H-11M0-46H-8", CREAM, 9) + line("M0 6V-58M0-55H-11M0-46H-8", AMBER, 5)
    return Sitter(OLIVE, kites.hexagon(), hair, coat, head(OLIVE, SQUARE_JAW) + look + crown, GOLD, key, -3)


def _stargazer() -> Sitter:
    hair = fill(symmetric("M0-40L38-32C50-10 50 20 42 36L0 36"), SILVER)
    crown = fill(symmetric("M0-92L10-56L22-80L28-52L45-72L38-30L0-32"), GOLD) + _crown_band()
    crown += (
        fill(lozenge(0, -50, 6, 10), BLUE)
        + dot(0, -92, 4, CREAM)
        + pair(dot(22, -80, 3.4, CREAM) + dot(45, -72, 3.4, CREAM))
    )
    beard = fill(
        "M-36 2C-30 18-18 22 3 18C20 22 31 18 36 2C44 40 26 58 22 72C19 84 24 92 30 96C0 98-46 60-36 2Z",
        WHITE,
    )
    beard += line("M-18 42Q-14 62 2 76M2 46Q2 60 9 70M20 40Q18 50 15 56", SILVER, 2)
    moustache = fill(symmetric("M0 16C10 12 18 22 28 22Q20 34 0 24"), SILVER)
    look = features(
        fill("M-7 27Q0 36 7 27Z", "#6E1A2B"), moustache, broad_nose(UMBER), eyes(), brows(WHITE, 4.5)
    )
    mantle = pair(
        fill("M14-4C40-2 66 10 70 40Q40 56 14 36Z", BLUE)
        + line("M69 40Q40 56 14 36", GOLD, 4)
        + fill(star(46, 27, 9, 3.5, 4), GOLD)
    )
    mantle += sign(SPADES, 0, 84, 0.3, GOLD)
    telescope = (
        fill("M-5 8H5L7-34H-7Z", AMBER)
        + fill("M-9-32H9L11-66H-11Z", GOLD)
        + line("M-11-66H11M-9-33H9", CREAM, 5)
    )
    face = head(UMBER, SQUARE_JAW) + beard + look + crown
    return Sitter(UMBER, kites.shooting_star(), hair, mantle, face, GOLD, telescope, faces_left=True)


def _merry_king() -> Sitter:
    ginger, dark = "#D9682B", "#AE461D"
    hair = fill(scallops(0, -2, 44, 40, 12), dark)
    crown = fill(symmetric("M0-70C26-82 54-66 36-32L0-32"), RED)
    crown += line("M0-36V-70M-35-36C-52-66-26-82 0-70C26-82 52-66 35-36", GOLD, 7) + sign(
        HEARTS, 0, -83, 0.2, GOLD
    )
    crown += line("M-34-31Q0-38 34-31", CREAM, 14) + fill(
        "".join(lozenge(x, y, 2, 4) for x, y in ((-24, -33), (-8, -35), (8, -35), (24, -33))), INK
    )
    beard = fill(
        "M-37 0Q-30 22-14 20H18Q32 20 37 0Q50 16 42 28Q48 44 32 50Q30 66 13 63Q2 74-10 63"
        "Q-28 66-31 50Q-47 44-42 28Q-50 14-37 0Z",
        ginger,
    )
    moustache = fill(symmetric("M0 15C12 10 18 22 29 14C28 30 8 29 0 22"), dark)
    look = features(
        placed(grin(), 0, 6),
        moustache,
        oval(0, 10, 8, 7, "#E8896F"),
        laughing_eye(-14),
        laughing_eye(14),
        brows(dark, 4.5),
    )
    ermine = pair(
        fill("M10-4C40-6 72 8 72 40Q50 50 30 44L26 112H12Z", CREAM)
        + fill(lozenge(54, 28, 2.6, 6) + lozenge(20, 66, 2.6, 6) + lozenge(19, 92, 2.6, 6), INK)
    )
    ermine = fill("M-14 0H14V112H-14Z", GOLD) + ermine + sign(HEARTS, 0, 64, 0.18, SUIT_INK)
    sceptre = line("M0 8V-44", GOLD, 6) + dot(0, -52, 14, GOLD) + sign(HEARTS, 0, -51, 0.17, SUIT_INK)
    return Sitter(
        PEACH,
        kites.tailed_diamond(),
        hair,
        ermine,
        head(PEACH, ROUND_JAW) + beard + look + crown,
        CREAM,
        sceptre,
        -7,
    )


def _champion() -> Sitter:
    turban = fill(symmetric("M0-68C34-70 56-46 44-18L36-4Q30-24 0-32"), TEAL)
    turban += line(
        "M-40-20Q-24-42 20-60M-42-38Q-28-52-8-62M40-20Q28-36 10-42M43-38Q34-48 24-50", "#5CC0BE", 2.4
    )
    crown = fill(symmetric("M0-92L9-72L20-84L23-66L35-74L30-50L0-54"), AMBER)
    crown += dot(0, -92, 3.6, RED) + pair(dot(20, -84, 3, RED) + dot(35, -74, 3, RED))
    jewel = fill(lozenge(2, -44, 12, 16), GOLD) + fill(lozenge(2, -44, 7, 10), RED)
    beard = fill("M-35 4Q-30 32-12 34Q3 30 16 34Q31 30 35 4C40 36 20 52 3 58C-18 52-40 36-35 4Z", BLACK_HAIR)
    moustache = fill(symmetric("M0 16C12 10 20 24 27 16Q30 12 27 8C38 12 32 28 18 27Q6 27 0 22"), BLACK_HAIR)
    look = features(placed(smile(), 0, 11, 0.7), moustache, nose(BRONZE), eyes(), brows(BLACK_HAIR, 4))
    coat = (
        neck(BRONZE) + fill("M-9 8H9V112H-9Z", GOLD) + pair(fill("M26 3Q58 8 66 28L52 34Q44 18 24 14Z", GOLD))
    )
    coat += line("M-26 8C-26 52 26 52 26 8M-36 16C-34 74 34 74 36 16", CREAM, 3.4)
    coat += fill(lozenge(0, 72, 15, 19), CREAM) + sign(DIAMONDS, 0, 72, 0.25, SUIT_INK)
    spool = (
        line("M0 8V-66", WOOD, 5)
        + fill("M-11-54H11V-24H-11Z", CREAM)
        + line("M-10-47L10-44M-10-40L10-37M-10-33L10-30", CORAL, 2)
        + line("M-15-55H15M-15-23H15", GOLD, 6)
    )
    face = head(BRONZE, SQUARE_JAW) + beard + look + crown + turban + jewel
    return Sitter(BRONZE, kites.fighter(), "", coat, face, GOLD, spool, -4, faces_left=True)


KINGS = (_inventor(), _stargazer(), _merry_king(), _champion())  # In suit order.

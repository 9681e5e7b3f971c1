"""The logo, the title screen's kite and its flyer, and the window icon."""

from game.ui.art.drawings import Drawing, placed
from tools.draw_art.kites import box_kite, diamond
from tools.draw_art.shapes import CORAL, CREAM, CYAN, bow, dot, fill, gradient, line, oval

_NAVY, _SCARLET = "#14183A", "#E5364A"

# Each letter as the x at which it is set, its outline from the left end of its baseline, and its holes.
_BOX = (
    (
        0,
        "M0 0V-160H62C100-160 116-142 116-119C116-102 107-91 94-85C112-80 124-67 124-46C124-17 103 0 66 0Z",
        "M42-127V-97H58C80-97 80-127 58-127ZM42-66V-33H61C87-33 87-66 61-66Z",
    ),
    (
        132,
        "M61-117C97-117 122-92 122-57S97 3 61 3S0-22 0-57S25-117 61-117Z",
        "M61-91L37-63L61-23L85-63Z",
    ),
    (258, "M0-114H45L62-86L79-114H124L86-58L126 0H80L62-30L44 0H-2L38-58Z", ""),
)
_KITE = (
    (417, "M0 0V-160H42V-98L86-160H134L80-86L142 0H91L52-56L42-44V0Z", ""),
    (565, "M0 0V-114H41V0Z", ""),
    (619, "M16-138L57-152V-114H84V-81H57V-48C57-34 68-30 84-35V-2C44 10 16-4 16-42V-81H0V-114H16Z", ""),
    (
        709,
        "M116-45H41C46-26 76-24 92-39L112-15C98-2 80 3 61 3C24 3 0-22 0-57C0-92 24-117 59-117"
        "C98-117 120-86 116-45Z",
        "M41-70H78C76-93 44-93 41-70Z",
    ),
)


def _logo() -> Drawing:
    bold = f'fill="{_NAVY}" stroke="{_NAVY}" stroke-width="31" stroke-linejoin="round"'
    outlines, sides, faces = fill("M100-100H380V0H100ZM540-100H720V0H540Z", _NAVY), "", ""
    for word, side, face in ((_BOX, "#D9808A", "url(#cream)"), (_KITE, "#CF5628", "url(#gold)")):
        for x, outline, holes in word:
            outlines += placed(
                f'<path d="{outline}" {bold}/>\n',
                x,
                6,
            )
            sides += placed(fill(outline + holes, side), x, 10)
            faces += placed(fill(outline + holes, face), x, 0)
    paints = gradient("cream", (0, -110), (0, 0), {0: "#FFFFFF", 1: "#FFE6C4"})
    paints += gradient("gold", (0, -130), (0, 0), {0: "#FFDC70", 1: "#FFAC38"})
    lettering = f'<g transform="translate(26 272) skewX(-9)">{outlines}{sides}{faces}</g>\n'
    swash = "M641 146C684 128 676 66 738 70S812 124 884 74"
    tail = line(swash, _NAVY, 13) + line(swash, CREAM, 4.5)
    for x, y, turn, colour in ((722, 71, 78, CYAN), (788, 93, 112, CORAL), (856, 89, 68, CYAN)):
        edge = line("M0-1.5L10-6V6L0 1.5L-10 6V-6Z", _NAVY, 4.4)
        tail += placed(edge + bow(0, 0, 1, 0, colour), x, y, 2.1, turn)
    tittle = line("M0-32L25-8L0 36L-25-8Z", _NAVY, 12) + diamond(_SCARLET, CREAM)
    return Drawing((0, 0, 900, 300), paints + tail + lettering + placed(tittle, 640, 78, 1.8, 1))


def _flyer() -> Drawing:
    """The flyer leans back against the pull. The coat is bright, to show against the hills at night."""
    skin, hair, coat, fold = "#C98A62", "#2E1C38", "#F5B23E", "#CF8530"
    legs = line("M68 134L84 160L94 182M54 136L52 162L36 184", "#3A4A8C", 14)
    boots = fill(
        "M83 174L99 168L105 182Q119 178 119 188L92 198ZM33 172L48 181L42 189Q54 190 52 198H20Z", _SCARLET
    )
    far_arm = line("M58 88L84 86L98 66", fold, 13) + dot(101, 61, 6.5, skin)
    body = fill("M34 82Q44 68 62 76C70 96 84 116 98 130Q68 152 36 144C38 122 28 100 34 82Z", coat)
    body += fill("M34 82C28 100 38 122 36 144Q44 146 52 145C50 120 40 104 34 82Z", fold)
    arm = line("M50 90L82 72L104 46", coat, 14) + dot(109, 39, 7.5, skin)
    ponytail = fill("M24 30C4 24 0 48 3 66C14 60 12 46 24 44Z", hair)
    head = (
        dot(44, 46, 25, skin)
        + dot(68, 40, 4, skin)
        + oval(58, 36, 2.4, 3.2, hair)
        + line("M56 53Q61 56 65 52", hair, 1.8)
        + dot(50, 47, 4.5, "#D9755F")
    )
    fringe = fill("M62 24C50 10 20 14 16 42Q15 60 30 68Q30 54 38 50Q36 42 44 38Q46 28 62 24Z", hair) + dot(
        19, 35, 4.5, _SCARLET
    )
    scarf = line("M35 74Q48 78 61 70", _SCARLET, 10)
    return Drawing((0, 0, 125, 200), legs + boots + far_arm + body + arm + ponytail + head + fringe + scarf)


def _icon() -> Drawing:
    air = gradient("air", (0, 0), (0, 100), {0: "#8FD4F2", 0.7: "#DDF3F2", 1: "#FFE9B8"})
    tile = '<rect x="2" y="2" width="96" height="96" rx="21" fill="url(#air)"/>\n'
    return Drawing((0, 0, 100, 100), air + tile + placed(box_kite(plain_spars=_NAVY), 50, 50, 0.225, 30))


def drawings() -> dict[str, Drawing]:
    return {
        "logo": _logo(),
        "kite": Drawing((-105, -205, 210, 410), box_kite()),
        "flyer": _flyer(),
        "icon": _icon(),
    }

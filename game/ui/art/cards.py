"""Card faces and backs. A face is a picture seen through a window in a mount, with the index on the mount."""

from functools import lru_cache

import pygame
from pygame.typing import ColorLike

from game.rules import RANK_LETTERS, SUIT_LETTERS, Card
from game.ui.art.drawings import Box, Drawing, Size, drawing, placed

WIDTH, HEIGHT = 250, 350  # The units that cards are drawn in.
CARD_ASPECT = WIDTH / HEIGHT
INDEX_WIDTH = 0.24  # This much of the left side holds the index and nothing else.
TILE_ASPECT = 0.5  # The most that a tile's index can be wide, for the tile's height.
CORNER_RADIUS = 0.07
BACKS: tuple[str, ...] = ("lagoon", "ember", "midnight", "meadow")

_CARD = (0, 0, WIDTH, HEIGHT)
_PAPERS = {False: ("#FFFAEF", "#8F8798"), True: ("#FFFFFF", "#000000")}  # Paper and edge, by high contrast.
_WINDOW_WIDTH, _WINDOW_RIGHT = 176, 238
_INDEX_BOX, _TILE_BOX = (0, 0, 60, 132), (1.5, 6, 60, 118)
_TOP_EDGE = "#1B2140"
_TILE_GROUNDS = ("#EAF1E2", "#E6EAEE", "#FDE8E0", "#FFF1D6")  # These match the suits' pictures.

# By (four colours, high contrast), then by suit. Pure green clubs would look like hearts to a deuteranope.
_INKS = {
    (False, False): ("#1B2140", "#1B2140", "#C8243A", "#C8243A"),
    (True, False): ("#007F7A", "#14162B", "#C8201E", "#1F4FE0"),
    (False, True): ("#000000", "#000000", "#AE0018", "#AE0018"),
    (True, True): ("#006462", "#000000", "#B00000", "#0038E0"),
}

# Each pip as (column, row), both from -1 to 1.
_FOUR = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_FOUR, (-1, 0), (1, 0))
_EIGHT = (*_FOUR, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
_PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -0.7), (0, 0.7)),
    3: ((0, -0.9), (0, 0), (0, 0.9)),
    4: _FOUR,
    5: (*_FOUR, (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -0.5)),
    8: (*_SIX, (0, -0.5), (0, 0.5)),
    9: (*_EIGHT, (0, 0)),
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


def face(card: Card, size: Size, four_colour: bool, high_contrast: bool, index: int = 0) -> pygame.Surface:
    """`index` is the index's width in pixels, if it is to take more than its usual share."""
    ink, index = _INKS[four_colour, high_contrast][card.suit], index or round(size[0] * INDEX_WIDTH)
    left = 2 + WIDTH * max(INDEX_WIDTH, (index - 0.5) / size[0])  # The picture's window starts here.
    centre = (left + _WINDOW_RIGHT) / 2
    if card.rank in _PIPS:
        picture = _pips(card, high_contrast, centre, (_WINDOW_RIGHT - left) / _WINDOW_WIDTH)
    else:
        picture = placed(drawing(f"pictures/{card.code}").markup, centre, 12)
    surface = Drawing(_CARD, picture).inked(ink).render(size)
    surface.blit(_mount(size, high_contrast, left))
    surface.blit(_index(card, _INDEX_BOX, 105).inked(ink).at_width(index))
    return surface


def tile(
    card: Card, size: Size, index: int, radius: int, four_colour: bool, high_contrast: bool
) -> pygame.Surface:
    """Draw a card of a long run. `index` is its index's width. Only the top one has room for a picture."""
    (paper, edge), (width, height) = _PAPERS[high_contrast], size
    window = pygame.Rect(index, index // 5, width - index - index // 5, height - 2 * (index // 5))
    is_top = window.width >= index * 0.6 and width > index + 2 * radius
    # The top card has a bold edge, so that the eye finds the end of the run.
    line, edge = (max(2, index // 14), _TOP_EDGE) if is_top else (1, edge)
    markup = (
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" rx="{radius}"'
        f' fill="{paper}" stroke="{edge}" stroke-width="{line}"/>'
    )
    if is_top:
        markup += (
            f'<rect x="{window.x}" y="{window.y}" width="{window.w}" height="{window.h}" rx="{radius / 2}"'
            f' fill="{paper if high_contrast else _TILE_GROUNDS[card.suit]}" stroke="#D9C59A"/>'
        ) + placed(_suit(card.suit).markup, *window.center, min(window.size) / 150)
    ink = _INKS[four_colour, high_contrast][card.suit]
    surface = Drawing((0, 0, width, height), markup).inked(ink).render(size)
    surface.blit(_index(card, _TILE_BOX, 99).inked(ink).at_width(index))
    return surface


def rank_sign(rank: int, height: int, colour: ColorLike) -> pygame.Surface:
    return _rank(rank).inked(colour).at_height(height)


def back(name: str, size: Size) -> pygame.Surface:
    """A back is coloured up to a pale edge, so that a stack of them cannot be taken for face-up cards."""
    return Drawing(_CARD, drawing(f"backs/{name}").markup + _edge(size, "none", "#F3E9D2")).render(size)


def suit_sign(suit: int, height: int, colour: ColorLike) -> pygame.Surface:
    return _suit(suit).inked(colour).at_height(height)


def _rank(rank: int) -> Drawing:
    return drawing(f"ranks/{RANK_LETTERS[rank - 1]}")


def _suit(suit: int) -> Drawing:
    return drawing(f"suits/{SUIT_LETTERS[suit]}")


def _index(card: Card, box: Box, suit_at: int) -> Drawing:
    rank = _rank(card.rank).markup
    return Drawing(box, placed(rank, 31.5, 44) + placed(_suit(card.suit).markup, 31.5, suit_at, 0.45))


def _pips(card: Card, high_contrast: bool, centre: float, squeeze: float) -> str:
    if high_contrast:
        ground = '<path d="M56 6H244V344H56Z" fill="#FFFFFF"/>'
    else:
        ground = placed(drawing(f"pictures/{SUIT_LETTERS[card.suit]}").markup, centre, 12)
    scale = squeeze * (0.7 if card.rank <= 3 else 0.58 if card.rank <= 8 else 0.49)
    sign = _suit(card.suit).markup
    return ground + "".join(
        placed(sign, centre + 46 * squeeze * column, HEIGHT / 2 + 118 * row, scale, 180 if row > 0 else 0)
        for column, row in _PIPS[card.rank]
    )


def _edge(size: Size, fill: str, colour: str, hole: str = "") -> str:
    """Draw the card's outline. Its stroke is a whole number of pixels wide, to stay sharp."""
    stroke = max(1, round(size[0] / 150)) * WIDTH / size[0]
    near, right, bottom = stroke / 2, WIDTH - stroke / 2, HEIGHT - stroke / 2
    corner = WIDTH * CORNER_RADIUS
    arc = f"A{corner - near:f} {corner - near:f} 0 0 1"
    outline = (
        f"M{corner} {near:f}H{WIDTH - corner}{arc} {right:f} {corner}V{HEIGHT - corner}"
        f"{arc} {WIDTH - corner} {bottom:f}H{corner}{arc} {near:f} {HEIGHT - corner}V{corner}"
        f"{arc} {corner} {near:f}Z"
    )
    return (
        f'<path d="{outline}{hole}" fill="{fill}" fill-rule="evenodd"/>'
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{stroke:f}"/>'
    )


@lru_cache(maxsize=2)
def _mount(size: Size, high_contrast: bool, left: float) -> pygame.Surface:
    """The mount crops the picture, because the rasteriser cannot clip. All 52 faces share it."""
    near = left + 11
    window = f"M{near} 12H227Q238 12 238 23V327Q238 338 227 338H{near}Q{left} 338 {left} 327V23"
    window += f"Q{left} 12 {near} 12Z"
    keyline = "" if high_contrast else f'<path d="{window}" fill="none" stroke="#D9C59A" stroke-width="1.8"/>'
    return Drawing(_CARD, _edge(size, *_PAPERS[high_contrast], window) + keyline).render(size)

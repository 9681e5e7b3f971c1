"""Card faces and backs. A face is a picture seen through a window in a mount, with the index on the mount."""

from functools import lru_cache

import pygame
from pygame.typing import ColorLike

from game.rules import RANK_LETTERS, SUIT_LETTERS, Card
from game.ui.art.svg import Drawing, Size, drawing, placed

WIDTH, HEIGHT = 250, 350  # The units that cards are drawn in.
CARD_ASPECT = WIDTH / HEIGHT
INDEX_WIDTH = 0.24  # This much of the left side holds the index and nothing else.
CORNER_RADIUS = 0.07
BACKS: tuple[str, ...] = ("lagoon", "ember", "midnight", "meadow")

_CARD = (0, 0, WIDTH, HEIGHT)
_CREAM = "#FFFAEF"
_PICTURE_CENTRE = 150
_WINDOW = "M73 12H227Q238 12 238 23V327Q238 338 227 338H73Q62 338 62 327V23Q62 12 73 12Z"

# By (four colours, high contrast), then by suit.
_INKS = {
    (False, False): ("#1B2140", "#1B2140", "#C8243A", "#C8243A"),
    (True, False): ("#14713D", "#1B2140", "#C8243A", "#1A5BC4"),
    (False, True): ("#000000", "#000000", "#AE0018", "#AE0018"),
    (True, True): ("#005F28", "#000000", "#AE0018", "#0046C0"),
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


def face(card: Card, size: Size, four_colour: bool, high_contrast: bool) -> pygame.Surface:
    ink = _INKS[four_colour, high_contrast][card.suit]
    if card.rank in _PIPS:
        picture = _pips(card, high_contrast)
    else:
        picture = placed(drawing(f"pictures/{card.code}").markup, _PICTURE_CENTRE, 12)
    surface = Drawing(_CARD, picture).inked(ink).render(size)
    surface.blit(_mount(size, high_contrast))
    surface.blit(_index(card).inked(ink).at_width(round(size[0] * INDEX_WIDTH)))
    return surface


def back(name: str, size: Size) -> pygame.Surface:
    """Coloured up to a pale edge, so that a stack of slivers cannot be taken for face-up cards."""
    return Drawing(_CARD, drawing(f"backs/{name}").markup + _edge(size, "none", "#F3E9D2")).render(size)


def suit_sign(suit: int, height: int, colour: ColorLike) -> pygame.Surface:
    return _suit(suit).inked(colour).at_height(height)


def _suit(suit: int) -> Drawing:
    return drawing(f"suits/{SUIT_LETTERS[suit]}")


def _index(card: Card) -> Drawing:
    rank = drawing(f"ranks/{RANK_LETTERS[card.rank - 1]}").markup
    markup = placed(rank, 31.5, 44) + placed(_suit(card.suit).markup, 31.5, 105, 0.45)
    return Drawing((0, 0, WIDTH * INDEX_WIDTH, 132), markup)


def _pips(card: Card, high_contrast: bool) -> str:
    if high_contrast:
        ground = '<path d="M56 6H244V344H56Z" fill="#FFFFFF"/>'
    else:
        ground = placed(drawing(f"pictures/{SUIT_LETTERS[card.suit]}").markup, _PICTURE_CENTRE, 12)
    scale = 0.7 if card.rank <= 3 else 0.58 if card.rank <= 8 else 0.49
    sign = _suit(card.suit).markup
    return ground + "".join(
        placed(sign, _PICTURE_CENTRE + 46 * column, HEIGHT / 2 + 118 * row, scale, 180 if row > 0 else 0)
        for column, row in _PIPS[card.rank]
    )


def _edge(size: Size, fill: str, colour: str, hole: str = "") -> str:
    """The card's outline. Its stroke is a whole number of pixels wide, to stay sharp."""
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
def _mount(size: Size, high_contrast: bool) -> pygame.Surface:
    """It crops the picture, as the rasteriser has no clipping. Kept because all 52 faces share it."""
    if high_contrast:
        return Drawing(_CARD, _edge(size, "#FFFFFF", "#000000", _WINDOW)).render(size)
    keyline = f'<path d="{_WINDOW}" fill="none" stroke="#D9C59A" stroke-width="1.8"/>'
    return Drawing(_CARD, _edge(size, _CREAM, "#8F8798", _WINDOW) + keyline).render(size)

"""Card faces and backs."""

import pygame
from pygame.typing import ColorLike

from game.rules import RANK_LETTERS, SUIT_LETTERS, Card
from game.ui.art.svg import Drawing, Size, drawing, placed

CARD_ASPECT = 5 / 7
INDEX_WIDTH = 0.24
CORNER_RADIUS = 0.07
BACKS: tuple[str, ...] = ("lagoon", "ember", "midnight", "meadow")


def _card(fill: str, markup: str, size: Size) -> pygame.Surface:
    paper = f'<rect x="1" y="1" width="248" height="348" rx="17" fill="{fill}" stroke="#8A8598" stroke-width="2"/>'
    return Drawing((0, 0, 250, 350), paper + markup).render(size)


def face(card: Card, size: Size, four_colour: bool, high_contrast: bool) -> pygame.Surface:
    ink = "#C8243A" if card.suit > 1 else "#1B2140"
    rank = drawing(f"ranks/{RANK_LETTERS[card.rank - 1]}").inked(ink).markup
    suit = drawing(f"suits/{SUIT_LETTERS[card.suit]}").inked(ink).markup
    return _card("#FFFAEF", placed(rank, 32, 44) + placed(suit, 32, 104, 0.44) + placed(suit, 150, 175), size)


def back(name: str, size: Size) -> pygame.Surface:
    return _card("#17808A", "", size)


def suit_sign(suit: int, height: int, colour: ColorLike) -> pygame.Surface:
    return drawing(f"suits/{SUIT_LETTERS[suit]}").inked(colour).at_height(height)

"""Card images at one size, each drawn when it is first needed."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.rules import Card
from game.ui.art import cards
from game.ui.theme import Theme

_TILTS_KEPT = 16


class Deck:
    def __init__(self, size: tuple[int, int], back: str, four_colour: bool, high_contrast: bool) -> None:
        self.size = size
        self.radius = round(size[0] * cards.CORNER_RADIUS)
        self._back, self._style = back, (four_colour, high_contrast)
        self._images: dict[Card | None, Surface] = {}
        self._tilted: dict[tuple[Card | None, int], Surface] = {}
        self._blur = max(4, size[0] // 12)
        self._shadow: Surface | None = None

    def image(self, card: Card | None) -> Surface:
        """A face, or for None the back."""
        if card not in self._images:
            self._images[card] = (
                cards.face(card, self.size, *self._style) if card else cards.back(self._back, self.size)
            )
        return self._images[card]

    def tilted(self, card: Card | None, degrees: int) -> Surface:
        image = self._tilted.pop((card, degrees), None) or rotated(self.image(card), degrees)
        self._tilted[card, degrees] = image
        if len(self._tilted) > _TILTS_KEPT:
            del self._tilted[next(iter(self._tilted))]
        return image

    def draw_shadow(self, surface: Surface, under: Rect, drop: float = 0.0) -> None:
        """The shadow of a card, or of a whole fan. `drop` is its height above the table, from 0 to 1."""
        shadow, cap = self._shadow or self._make_shadow(), 3 * self._blur
        area = under.inflate(2 * self._blur, 2 * self._blur).move(0, round(self._blur * (0.4 + 1.3 * drop)))
        middle = shadow.get_width() - 2 * cap
        surface.blit(shadow, area, (0, 0, cap, area.height))
        for x in range(area.left + cap, area.right - cap, middle):
            surface.blit(shadow, (x, area.top), (cap, 0, min(middle, area.right - cap - x), area.height))
        surface.blit(shadow, (area.right - cap, area.top), (cap + middle, 0, cap, area.height))

    def _make_shadow(self) -> Surface:
        """Blurred small and then enlarged, which is far quicker and looks the same."""
        width, height = (round(side * 4 / self._blur) for side in self.size)
        small = Surface((width + 8, height + 8), pygame.SRCALPHA)
        pygame.draw.rect(small, (0, 0, 12, 120), (4, 4, width, height), border_radius=4)
        size = (self.size[0] + 2 * self._blur, self.size[1] + 2 * self._blur)
        self._shadow = pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 3), size)
        return self._shadow


def rotated(image: Surface, degrees: float) -> Surface:
    """With a clear border first: rotozoom smooths an image's inside but not its edge."""
    framed = Surface(image.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
    framed.blit(image, (2, 2))
    return pygame.transform.rotozoom(framed, degrees, 1)


_deck = lru_cache(maxsize=2)(Deck)  # The table's, and one for pictures.


def deck_for(theme: Theme, width: int) -> Deck:
    size = (width, round(width / cards.CARD_ASPECT))
    return _deck(size, theme.card_back, theme.settings.four_colour, theme.settings.high_contrast)

"""Card images at one size, each drawn when it is first needed."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.rules import DECK, Card
from game.ui.art import cards
from game.ui.draw.theme import Theme

_TILTS_KEPT = 14
_FANS_KEPT = 24

_Fan = tuple[tuple[Card | None, int], ...]
_Key = TypeVar("_Key")


def _recall(kept: dict[_Key, Surface], most: int, key: _Key, make: Callable[[], Surface]) -> Surface:
    """A deck's own small cache: `lru_cache` on a method would keep the images of old sizes alive."""
    kept[key] = image = kept.pop(key, None) or make()
    if len(kept) > most:
        del kept[next(iter(kept))]
    return image


class Deck:
    def __init__(self, size: tuple[int, int], back: str, four_colour: bool, high_contrast: bool) -> None:
        self.size = size
        self.radius = round(size[0] * cards.CORNER_RADIUS)
        self._back, self._style = back, (four_colour, high_contrast)
        self._images: dict[Card | None, Surface] = {}
        self._tilts: dict[tuple[Card | None, int, bool], Surface] = {}
        self._fans: dict[_Fan, Surface] = {}
        self.blur = max(4, size[0] // 12)
        self._shadow: Surface | None = None

    def image(self, card: Card | None) -> Surface:
        """A face, or for None the back."""
        if card not in self._images:
            self._images[card] = (
                cards.face(card, self.size, *self._style) if card else cards.back(self._back, self.size)
            )
        return self._images[card]

    def prepare_a_face(self) -> None:
        """For quiet moments, so that no card has to be drawn in the frame in which it turns."""
        if len(self._images) <= len(DECK):
            self.image(next(card for card in (*DECK, None) if card not in self._images))

    def tilted(self, card: Card | None, degrees: int, smooth: bool) -> Surface:
        """Smoothing takes five times as long, and cannot be seen on a card in flight."""
        turn = rotated if smooth else pygame.transform.rotate
        return _recall(
            self._tilts, _TILTS_KEPT, (card, degrees, smooth), lambda: turn(self.image(card), degrees)
        )

    def draw_fan(self, surface: Surface, cards: Sequence[tuple[Card | None, int]], top: int) -> None:
        """Cards lying flat, each with its left edge, and their shadow.

        A blit costs about the same however narrow it is, so a fan is put together once and kept.
        """
        left = cards[0][1]
        fan = tuple((card, x - left) for card, x in cards)
        image = _recall(self._fans, _FANS_KEPT, fan, lambda: self._compose_fan(fan))
        surface.blit(image, (left - self.blur, top - self.blur))

    def _compose_fan(self, cards: _Fan) -> Surface:
        area = Rect(self.blur, self.blur, cards[-1][1] + self.size[0], self.size[1])
        image = Surface((area.right + self.blur, area.bottom + 2 * self.blur), pygame.SRCALPHA)
        self.draw_shadow(image, area)
        for (card, x), (_, covered_from) in pairwise((*cards, (None, area.width))):
            if covered_from > x:
                image.blit(
                    self.image(card), area.move(x, 0), (0, 0, covered_from - x + self.radius, area.height)
                )
        return image

    def draw_shadow(self, surface: Surface, under: Rect, drop: float = 0.0) -> None:
        """The shadow of a card, or of a whole fan. `drop` is its height above the table, from 0 to 1."""
        shadow, cap = self._shadow or self._make_shadow(), 3 * self.blur
        area = under.inflate(2 * self.blur, 2 * self.blur).move(0, round(self.blur * (0.4 + 1.3 * drop)))
        middle = shadow.get_width() - 2 * cap
        surface.blit(shadow, area, (0, 0, cap, area.height))
        for x in range(area.left + cap, area.right - cap, middle):
            surface.blit(shadow, (x, area.top), (cap, 0, min(middle, area.right - cap - x), area.height))
        surface.blit(shadow, (area.right - cap, area.top), (cap + middle, 0, cap, area.height))

    def _make_shadow(self) -> Surface:
        """Blurred small and then enlarged, which is far quicker and looks the same."""
        width, height = (round(side * 4 / self.blur) for side in self.size)
        small = Surface((width + 8, height + 8), pygame.SRCALPHA)
        pygame.draw.rect(small, (0, 0, 12, 120), (4, 4, width, height), border_radius=4)
        size = (self.size[0] + 2 * self.blur, self.size[1] + 2 * self.blur)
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

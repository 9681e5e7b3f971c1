"""Card images at one size, each drawn when it is first needed."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import ClassVar, NamedTuple, TypeVar

import pygame
from pygame import Rect, Surface

from game.rules import DECK, Card
from game.ui.art import cards
from game.ui.draw.plates import Colour
from game.ui.draw.theme import Theme

_TILTS_KEPT = 14
_FANS_KEPT = 16
_TILES_KEPT = 160

_Key = TypeVar("_Key")


class Tile(NamedTuple):
    """A tile is a card that is cut down to its index. Its lengths are in pixels."""

    width: int
    height: int
    index_width: int
    row_height: int  # The next row may cover whatever lies below this.


class CardPicture(NamedTuple):
    """This is a card lying flat. Its face is None while it shows its back."""

    face: Card | None
    x: int
    y: int
    tile: Tile | None
    tint: Colour | None = None


def _recall(kept: dict[_Key, Surface], most: int, key: _Key, make: Callable[[], Surface]) -> Surface:
    """Each deck has its own small caches, since `lru_cache` on a method would keep old sizes alive."""
    kept[key] = image = kept.pop(key, None) or make()
    if len(kept) > most:
        del kept[next(iter(kept))]
    return image


class Deck:
    _on_the_table: ClassVar["Deck | None"] = None

    def __init__(
        self, size: tuple[int, int], index: int, back: str, four_colour: bool, high_contrast: bool
    ) -> None:
        self.size = size
        self.radius = round(size[0] * cards.CORNER_RADIUS)
        self._index, self._back, self._style = index, back, (four_colour, high_contrast)
        self._images: dict[Card | None, Surface] = {}
        self._tiles: dict[tuple[Card, Tile], Surface] = {}
        self._tilts: dict[tuple[Card | None, int, bool], Surface] = {}
        self._fans: dict[tuple[CardPicture, ...], Surface] = {}
        self.blur = max(4, size[0] // 12)
        self._shadow: Surface | None = None

    def image(self, card: Card | None, tile: Tile | None = None) -> Surface:
        """Return a card's face, or the back if `card` is None."""
        if card and tile:
            make = partial(cards.tile, card, tile[:2], tile.index_width, self.radius, *self._style)
            return _recall(self._tiles, _TILES_KEPT, (card, tile), make)
        if card not in self._images:
            self._images[card] = (
                cards.face(card, self.size, *self._style, self._index)
                if card
                else cards.back(self._back, self.size)
            )
        return self._images[card]

    def take_the_table(self) -> None:
        """Only one table is in view at a time, so the last one's deck lets its images go."""
        last, Deck._on_the_table = Deck._on_the_table, self
        if last and last is not self:
            for kept in (last._images, last._tiles, last._tilts, last._fans):
                kept.clear()

    def rect(self, card: CardPicture) -> Rect:
        return Rect((card.x, card.y), card.tile[:2] if card.tile and card.face else self.size)

    def prepare_a_face(self) -> None:
        """Call this in quiet moments, so that no face has to be drawn in the frame in which it turns up."""
        if len(self._images) <= len(DECK):
            self.image(next(card for card in (*DECK, None) if card not in self._images))

    def tilted(self, card: Card | None, degrees: int, smooth: bool) -> Surface:
        """Smoothing takes five times as long, and cannot be seen on a card in flight."""
        turn = rotated if smooth else pygame.transform.rotate
        return _recall(
            self._tilts, _TILTS_KEPT, (card, degrees, smooth), lambda: turn(self.image(card), degrees)
        )

    def draw_fan(self, surface: Surface, fan: Sequence[CardPicture]) -> None:
        """Draw cards at rest, and their shadow. The first card is the top left one.

        A blit costs about the same however narrow it is, so a fan is put together once and kept.
        """
        left, top = fan[0].x - self.blur, fan[0].y - self.blur
        moved = tuple(card._replace(x=card.x - left, y=card.y - top) for card in fan)
        surface.blit(_recall(self._fans, _FANS_KEPT, moved, lambda: self._compose_fan(moved)), (left, top))

    def _compose_fan(self, fan: Sequence[CardPicture]) -> Surface:
        area = self.rect(fan[0]).unionall([*map(self.rect, fan)]).move_to(height=self.size[1])
        image = Surface((area.right + self.blur, area.bottom + 2 * self.blur), pygame.SRCALPHA)
        self.draw_shadow(image, area)
        self.draw_cards(image, fan)
        return image

    def draw_cards(self, surface: Surface, fan: Sequence[CardPicture]) -> None:
        """Draw only as much of each card as shows."""
        for card, above in pairwise((*fan, None)):
            assert card
            showing = self.size[0]
            if above and above.y == card.y and above.x >= card.x:
                showing = above.x - card.x + self.radius
            image = self.image(card.face, card.tile)
            if card.tint:
                (image := image.copy()).fill(card.tint, special_flags=pygame.BLEND_RGB_MULT)
            surface.blit(image, card[1:3], (0, 0, showing, self.size[1]))

    def draw_shadow(self, surface: Surface, under: Rect, drop: float = 0.0) -> None:
        """Draw the shadow of a card or a fan. `drop` is its height above the table, from 0 to 1."""
        shadow, cap = self._shadow or self._make_shadow(), 3 * self.blur
        area = under.inflate(2 * self.blur, 2 * self.blur).move(0, round(self.blur * (0.4 + 1.3 * drop)))
        middle = shadow.get_width() - 2 * cap
        surface.blit(shadow, area, (0, 0, cap, area.height))
        for x in range(area.left + cap, area.right - cap, middle):
            surface.blit(shadow, (x, area.top), (cap, 0, min(middle, area.right - cap - x), area.height))
        surface.blit(shadow, (area.right - cap, area.top), (cap + middle, 0, cap, area.height))

    def _make_shadow(self) -> Surface:
        """The shadow is blurred small and then enlarged, which is far quicker and looks the same."""
        width, height = (round(side * 4 / self.blur) for side in self.size)
        small = Surface((width + 8, height + 8), pygame.SRCALPHA)
        pygame.draw.rect(small, (0, 0, 12, 120), (4, 4, width, height), border_radius=4)
        size = (self.size[0] + 2 * self.blur, self.size[1] + 2 * self.blur)
        self._shadow = pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 3), size)
        return self._shadow


def rotated(image: Surface, degrees: float) -> Surface:
    """The image gets a clear border first, because rotozoom smooths its inside but not its edge."""
    framed = Surface(image.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
    framed.blit(image, (2, 2))
    return pygame.transform.rotozoom(framed, degrees, 1)


_deck = lru_cache(maxsize=2)(Deck)  # One deck is the table's, and the other is for pictures in panels.


def deck_for(theme: Theme, width: int, index: int = 0) -> Deck:
    size = (width, round(width / cards.CARD_ASPECT))
    return _deck(size, index, theme.card_back, theme.settings.four_colour, theme.settings.high_contrast)

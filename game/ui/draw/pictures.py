"""Small arrangements of cards, for the rules and the options."""

from collections.abc import Callable

from pygame import Rect

from game.play.notation import CARDS
from game.ui.art.cards import CARD_ASPECT, INDEX_WIDTH
from game.ui.draw.canvas import Canvas
from game.ui.draw.deck import deck_for
from game.ui.draw.theme import GOLD

_GLYPHS = {">": "right", "<": "left", "bow": "bow", "tether": "tether"}


def card_picture(sketch: str) -> Callable[[Canvas, Rect], None]:
    """Paint a sketch such as `?,7H > 8C` from left to right. Commas join a pile, and `?` is face down."""
    parts = [part.split(",") for part in sketch.split()]

    def steps(part: list[str]) -> list[float]:
        """Say how far to move right after each card or sign, in card widths."""
        if part[0] in _GLYPHS:
            return [0.62 if part[0].isalpha() else 0.42]
        return [0.07 if code == "?" else INDEX_WIDTH for code in part[:-1]] + [1.08]

    def paint(canvas: Canvas, box: Rect) -> None:
        span = sum(sum(steps(part)) for part in parts)
        width = int(min(box.height * CARD_ASPECT, box.width / 4.3, box.width / span))
        deck, x = deck_for(canvas.theme, width), box.centerx - (span - 0.08) * width / 2
        for part in parts:
            for code, step in zip(part, steps(part), strict=True):
                if code in _GLYPHS:
                    centre = (x + (step - 0.08) * width / 2, box.centery)
                    canvas.glyph(_GLYPHS[code], width * (step - 0.12), GOLD, center=centre)
                else:
                    canvas.image(deck.image(CARDS.get(code)), midleft=(round(x), box.centery))
                x += step * width

    return paint

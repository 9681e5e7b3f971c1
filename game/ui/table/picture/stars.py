"""The stars of a level that is won, where its top piles were."""

from collections.abc import Sequence

from pygame import Rect

from game.play.levels import Stars
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.collage import Piece
from game.ui.draw.theme import GOLD, Theme
from game.ui.table.layout import TableLayout


def stars_piece(theme: Theme, layout: TableLayout, captions: Sequence[str], lit: Sequence[bool]) -> Piece:
    widest = max(text.width(caption, theme.strong) for caption in captions)
    width = len(captions) * (max(widest, theme.px(130)) + theme.px(24))
    height = max(layout.cells[1].height, 3 * theme.strong.line + theme.px(12))
    plate = Rect(0, 0, width, height).move_to(midtop=(layout.kite.centerx, layout.cells[1].top))
    return Piece(plate, _paint, (tuple(captions), tuple(lit)))


def star_place(plate: Rect, number: int) -> Rect:
    width = plate.width // len(Stars._fields)
    return plate.move_to(left=plate.left + number * width, width=width)


def _paint(canvas: Canvas, plate: Rect, captions: tuple[str, ...], lit: tuple[bool, ...]) -> None:
    theme, gap = canvas.theme, canvas.theme.px(12)
    canvas.plate(plate, theme.px(22), theme.plate, GOLD, theme.px(2))
    for number, (caption, won) in enumerate(zip(captions, lit, strict=True)):
        box = star_place(plate, number).inflate(0, -2 * gap)
        words = canvas.text(
            caption, theme.strong, theme.text if won else theme.muted, midbottom=box.midbottom
        )
        room = box.move_to(height=words.top - box.top)
        size, colour = (0.85, GOLD) if won else (0.5, theme.edge)
        canvas.glyph("star", min(room.size) * size, colour, center=room.center)

"""The title screen's own controls: New Game with its rung, and the buttons that have pictures."""

from collections.abc import Callable
from functools import lru_cache

from pygame import Rect, Surface

from game.play.ladder import Rung
from game.ui.art.drawings import drawing
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK, Theme
from game.ui.input.actions import Point
from game.ui.panels.controls import Button, Choice
from game.ui.shell.transitions import Handler, Transition
from game.words import games
from game.words.language import _


class NewGameButton(Choice):
    """Left and right, or a click on an arrow, change the rung. Any other press deals."""

    def __init__(self, theme: Theme, rung: Rung, choose: Callable[[Rung], None], deal: Handler) -> None:
        names = {
            each: games.side_by_side(
                games.with_open_cards(games.rung_name(each), theme.settings.open_cards),
                games.rough_length(each),
            )
            for each in Rung
        }
        super().__init__(theme, "new game", _("New Game"), names, rung, choose)
        self._note, self._deal = names[rung], deal

    def _arrow_width(self) -> int:
        return self.theme.strong.line + self.theme.px(36)

    def arrow_at(self, at: Point) -> int:
        return (at[0] >= self.rect.right - self._arrow_width()) - (
            at[0] < self.rect.left + self._arrow_width()
        )

    def press(self, at: Point | None) -> Transition | None:
        return super().press(at) if at and self.arrow_at(at) else self._deal()

    def _notes(self, width: int) -> tuple[str, ...]:
        return text.wrap(self._note, self.theme.small, width - 2 * self._arrow_width())

    def height(self, width: int) -> int:
        return self.theme.strong.line + len(self._notes(width)) * self.theme.small.line + self.theme.px(18)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, rect, ink = self.theme, self.rect, self._draw_plate(canvas, focused)
        name = canvas.text(self._name, theme.strong, ink, midtop=rect.move(0, theme.px(9)).midtop)
        notes = self._notes(rect.width)
        below = rect.move_to(top=name.bottom, height=len(notes) * theme.small.line)
        canvas.lines(notes, theme.small, ink if focused else theme.muted, below)
        inset = self._arrow_width() // 2
        for glyph, x in ("left", rect.left + inset), ("right", rect.right - inset):
            canvas.glyph(glyph, theme.strong.size, ink, center=(x, rect.centery))


@lru_cache(maxsize=3)
def _picture(name: str, height: int) -> Surface:
    return drawing(f"title/{name}").at_height(height)


class PictureButton(Button):
    """Its key names its picture, and `stamp` is written on that. Large text leaves no room for a picture."""

    def __init__(
        self, theme: Theme, key: str, words: str, handler: Handler, note: str, stamp: str = ""
    ) -> None:
        super().__init__(theme, key, words, handler, note=note)
        self._stamp, self._picture_height = stamp, theme.px(108) if theme.settings.text_size <= 125 else 0
        if not self._picture_height:
            self._style = theme.label

    def height(self, width: int) -> int:
        return super().height(width) + self._picture_height

    def _words_box(self) -> Rect:
        return self.rect.move_to(
            top=self.rect.top + self._picture_height, height=super().height(self.rect.width)
        )

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        if self._picture_height:
            px = self.theme.px
            picture = canvas.image(
                _picture(self.key, self._picture_height - px(6)), midtop=self.rect.move(0, px(9)).midtop
            )
            if self._stamp:
                canvas.text(
                    self._stamp, text.Style(px(40), bold=True), INK, center=picture.move(0, px(11)).center
                )

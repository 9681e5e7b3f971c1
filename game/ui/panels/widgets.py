"""The things a panel is made of that only show something. Each wraps its text to the width it is given."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.plates import Colour
from game.ui.draw.text import Style
from game.ui.draw.theme import MINT, Theme
from game.words import figures, games
from game.words.language import _


class Widget:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.rect = Rect()

    def spoken(self) -> str:
        """Return what a screen reader says for the widget."""
        return ""

    def least_width(self) -> int:
        """A row breaks in two rather than give the widget less width than this."""
        return 0

    def height(self, width: int) -> int:
        raise NotImplementedError

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError


Row = Sequence[Widget]


class Text(Widget):
    def __init__(
        self,
        theme: Theme,
        words: str,
        style: Style | None = None,
        colour: Colour | None = None,
        plated: bool = False,
    ) -> None:
        """`plated` gives it a plate of its own, as tall as a button."""
        super().__init__(theme)
        self._plated = plated
        self._spoken = words  # A score that is counted up changes its words, but is spoken only once.
        self.words, self.style, self.colour = words, style or theme.body, colour or theme.text

    def spoken(self) -> str:
        return self._spoken

    def lines(self, width: int) -> tuple[str, ...]:
        return text.wrap(self.words, self.style, width)

    def least_width(self) -> int:
        return max(text.width(word, self.style) for word in self.words.replace("\n", " ").split(" "))

    def height(self, width: int) -> int:
        return len(self.lines(width)) * self.style.line + (self.theme.px(18) if self._plated else 0)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self._plated:
            canvas.plate(self.rect, self.theme.px(12), self.theme.plate)
        canvas.lines(self.lines(self.rect.width), self.style, self.colour, self.rect)


class Badge(Widget):
    """A badge names something achieved, beside a star."""

    def __init__(self, theme: Theme, words: str) -> None:
        super().__init__(theme)
        self.words = words

    def spoken(self) -> str:
        return self.words

    def least_width(self) -> int:
        return text.width(self.words, self.theme.label) + self.theme.label.line + self.theme.px(12)

    def height(self, width: int) -> int:
        return self.theme.label.line + self.theme.px(12)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, rect = self.theme, self.rect
        canvas.plate(rect, rect.height // 2, theme.inset, MINT)
        words = canvas.text(self.words, theme.label, MINT, center=rect.move(theme.label.line // 2, 0).center)
        canvas.glyph("star", theme.label.size, MINT, midright=words.move(-theme.px(4), 0).midleft)


class Figure(Widget):
    """A figure is a large value over its caption."""

    def __init__(self, theme: Theme, value: str, caption: str, colour: Colour | None = None) -> None:
        super().__init__(theme)
        self.value, self.caption, self.colour = value, caption, colour or theme.text

    def spoken(self) -> str:
        return games.side_by_side(self.caption, self.value)

    def least_width(self) -> int:
        theme = self.theme
        widest = max(text.width(self.value, theme.heading), text.width(self.caption, theme.small))
        return widest + theme.px(16)

    def height(self, width: int) -> int:
        return self.theme.heading.line + self.theme.small.line + self.theme.px(16)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, rect = self.theme, self.rect
        canvas.plate(rect, theme.px(12), theme.inset)
        value = canvas.text(
            self.value, theme.heading, self.colour, midtop=(rect.centerx, rect.top + theme.px(6))
        )
        canvas.text(self.caption, theme.small, theme.muted, midtop=value.midbottom)


def time_and_moves(theme: Theme, seconds: float, moves: int, assisted: bool) -> Row:
    caption = _("moves, assisted") if assisted else _("moves")
    return [
        Figure(theme, figures.clock(seconds), _("time")),
        Figure(theme, games.starred(figures.number(moves), assisted), caption),
    ]


class Picture(Widget):
    """`paint` draws the picture, and any caption goes beneath it."""

    def __init__(
        self, theme: Theme, height: int, paint: Callable[[Canvas, Rect], None], caption: str = ""
    ) -> None:
        super().__init__(theme)
        self._height, self._paint, self._caption = height, paint, caption

    def spoken(self) -> str:
        return self._caption

    def _lines(self, width: int) -> tuple[str, ...]:
        return text.wrap(self._caption, self.theme.body, width - self.theme.px(20)) if self._caption else ()

    def least_width(self) -> int:
        return 14 * self.theme.body.size if self._caption else 0

    def height(self, width: int) -> int:
        return (
            self._height
            + len(self._lines(width)) * self.theme.body.line
            + self.theme.px(30 if self._caption else 20)
        )

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, lines = self.theme, self._lines(self.rect.width)
        canvas.plate(self.rect, theme.px(12), theme.inset)
        art = self.rect.inflate(-theme.px(20), -theme.px(20)).move_to(height=self._height)
        self._paint(canvas, art)
        box = art.move_to(top=art.bottom + theme.px(8), height=len(lines) * theme.body.line)
        canvas.lines(lines, theme.body, theme.text, box)


class Columns:
    """Each cell of text has its share of the width. The last is aligned right, and the others left."""

    def __init__(self, theme: Theme, cells: Sequence[str], shares: Sequence[int]) -> None:
        self._theme, self.cells, self._shares = theme, cells, shares

    def _boxes(self, rect: Rect) -> list[Rect]:
        inner, gap = rect.inflate(-self._theme.px(28), 0), self._theme.px(10)
        per_share = (inner.width - gap * (len(self.cells) - 1)) / sum(self._shares)
        return [
            inner.move_to(
                left=inner.left + int(per_share * sum(self._shares[:i])) + gap * i,
                width=int(per_share * share),
            )
            for i, share in enumerate(self._shares)
        ]

    def height(self, width: int) -> int:
        style = self._theme.body
        boxes = zip(self.cells, self._boxes(Rect(0, 0, width, 0)), strict=True)
        return style.line * max(len(text.wrap(cell, style, box.width)) for cell, box in boxes)

    def draw(self, canvas: Canvas, rect: Rect, colour: Colour) -> None:
        style = self._theme.body
        for i, (cell, box) in enumerate(zip(self.cells, self._boxes(rect), strict=True)):
            align = "right" if i == len(self.cells) - 1 else "left"
            canvas.lines(text.wrap(cell, style, box.width), style, colour, box, align)


class TableRow(Widget):
    def __init__(self, theme: Theme, columns: Columns, colour: Colour) -> None:
        super().__init__(theme)
        self._columns, self._colour = columns, colour

    def spoken(self) -> str:
        return games.side_by_side(*self._columns.cells)

    def height(self, width: int) -> int:
        return self._columns.height(width) + self.theme.px(8)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.plate(self.rect, self.theme.px(10), self.theme.inset)
        self._columns.draw(canvas, self.rect, self._colour)

"""The widgets that can be pressed: buttons, tabs and choices."""

from collections.abc import Callable, Mapping
from typing import Any

from pygame import Rect

from game.settings import CHOICES
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, chip_size
from game.ui.draw.plates import Colour
from game.ui.draw.theme import CREAM, GOLD, INK, Theme
from game.ui.input.actions import Point
from game.ui.input.bindings import Label
from game.ui.panels.widgets import Columns, Widget
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Role
from game.ui.shell.transitions import Handler, Transition
from game.words.figures import percent
from game.words.games import side_by_side
from game.words.language import _


class Control(Widget):
    """`key` identifies it in any language and from one layout to the next, so that it keeps the focus."""

    def __init__(self, theme: Theme, key: str, handler: Handler | None = None) -> None:
        super().__init__(theme)
        self.key, self._handler = key, handler

    def describe(self) -> Focus:
        raise NotImplementedError

    def press(self, at: Point | None) -> Transition | None:
        """`at` is where the pointer was, if it was the pointer."""
        return self._handler() if self._handler else None

    def _draw_plate(self, canvas: Canvas, focused: bool) -> Colour:
        """Focus swaps light and dark, so it shows without colour. Return the colour for the text."""
        theme = self.theme
        if focused:
            canvas.plate(self.rect.inflate(theme.px(4), theme.px(4)), theme.px(14), GOLD, INK)
        else:
            canvas.plate(self.rect, theme.px(12), theme.raised, theme.edge)
        return INK if focused else theme.text


class Button(Control):
    def __init__(
        self,
        theme: Theme,
        key: str,
        words: str,
        handler: Handler,
        *,
        note: str = "",
        chip: Label | None = None,
        badge: Label | None = None,
        current: bool = False,
        slim: bool = False,
    ) -> None:
        """`badge` goes in the corner, `current` underlines the words, and `slim` suits a table's bar."""
        super().__init__(theme, key, handler)
        self._words, self._note, self._chip, self._badge, self._current = words, note, chip, badge, current
        self._style, self._padding = (theme.label, theme.px(4)) if slim else (theme.strong, theme.px(18))
        self._least_height = theme.px(34)

    def describe(self) -> Focus:
        name = self._words or (self._chip.name if self._chip else "")
        return Focus(Role.BUTTON, name, self._badge.name if self._badge else self._note)

    def _chip_room(self) -> int:
        if not self._chip:
            return 0
        return chip_size(self.theme, self._chip)[0] + self.theme.px(10 if self._words else 0)

    def _lines(self, width: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        room = width - self.theme.px(12) - self._chip_room()
        notes = text.wrap(self._note, self.theme.small, room) if self._note else ()
        return text.wrap(self._words, self._style, room), notes

    def least_width(self) -> int:
        return text.width(self._words, self._style) + self._chip_room() + self.theme.px(16)

    def height(self, width: int) -> int:
        words, notes = self._lines(width)
        return max(
            self._least_height,
            len(words) * self._style.line + len(notes) * self.theme.small.line + self._padding,
        )

    def _words_box(self) -> Rect:
        return self.rect

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, rect, style = self.theme, self.rect, self._style
        ink = self._draw_plate(canvas, focused)
        words, notes = self._lines(rect.width)
        wide = max(text.width(line, style) for line in words)
        box = self._words_box().move(self._chip_room() // 2, -len(notes) * theme.small.line // 2)
        canvas.lines(words, style, ink, box)
        below = box.move(0, (len(words) * style.line + len(notes) * theme.small.line) // 2)
        canvas.lines(notes, theme.small, ink if focused else theme.muted, below)
        if self._chip:
            left = (box.centerx - wide // 2 - self._chip_room(), rect.centery)
            canvas.chip(self._chip, *((INK, CREAM) if focused else (CREAM, INK)), midleft=left)
        if self._badge:
            corner = rect.inflate(-theme.px(8), -theme.px(8)).topright
            canvas.glyph(self._badge.glyph, theme.px(17), INK if focused else GOLD, topright=corner)
        if self._current:
            bar = Rect(0, 0, wide, theme.px(4)).move_to(midbottom=(rect.centerx, rect.bottom - theme.px(4)))
            canvas.plate(bar, theme.px(2), INK if focused else GOLD)


class Tab(Button):
    """The shoulder buttons step through a row of tabs."""

    def __init__(
        self, theme: Theme, key: str, words: str, handler: Handler, current: bool, note: str = ""
    ) -> None:
        super().__init__(theme, key, words, handler, note=note, current=current)
        self.current = current


class RowButton(Control):
    """This is a row of a table that the player can open."""

    def __init__(
        self, theme: Theme, key: str, handler: Handler, columns: Columns, least_width: int = 0
    ) -> None:
        super().__init__(theme, key, handler)
        self._columns, self._least_width = columns, least_width

    def describe(self) -> Focus:
        name, *others = self._columns.cells
        return Focus(Role.BUTTON, name, side_by_side(*others))

    def least_width(self) -> int:
        return self._least_width

    def height(self, width: int) -> int:
        return self._columns.height(width) + self.theme.px(16)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._columns.draw(canvas, self.rect, self._draw_plate(canvas, focused))


class Choice(Control):
    """A choice holds one of several values. Left and right step through them, and confirm goes round."""

    def __init__(
        self,
        theme: Theme,
        key: str,
        name: str,
        values: Mapping[Any, str],
        value: Any,
        choose: Callable[[Any], None],
    ) -> None:
        super().__init__(theme, key)
        self._name, self._values, self._choose = name, values, choose
        self._index = list(values).index(value)

    def describe(self) -> Focus:
        return Focus(Role.CHOICE, self._name, list(self._values.values())[self._index])

    def step(self, by: int, wrap: bool = False) -> None:
        index, count = self._index + by, len(self._values)
        if wrap or count <= 4 or 0 <= index < count:  # A scale, such as a volume, stops at its ends.
            self._choose(list(self._values)[index % count])

    def press(self, at: Point | None) -> Transition | None:
        arrow = self.arrow_at(at) if at else 0
        self.step(arrow or 1, wrap=not arrow)
        return None

    def arrow_at(self, at: Point) -> int:
        """Return -1 or 1 on the dial's arrows, and 0 elsewhere."""
        dial = self._dial()
        if dial.left - self.theme.px(10) <= at[0] < dial.left + dial.width // 3:
            return -1
        return int(at[0] >= dial.right - dial.width // 3)

    def _dial_width(self) -> int:
        style = self.theme.strong
        return (
            max(7 * style.size, *(text.width(words, style) for words in self._values.values()))
            + 2 * style.line
        )

    def _dial(self) -> Rect:
        return self.rect.move_to(width=self._dial_width()).move_to(right=self.rect.right - self.theme.px(10))

    def _lines(self, width: int) -> tuple[str, ...]:
        return text.wrap(self._name, self.theme.body, width - self._dial_width() - self.theme.px(30))

    def height(self, width: int) -> int:
        return len(self._lines(width)) * self.theme.body.line + self.theme.px(18)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, dial = self.theme, self._dial()
        ink = self._draw_plate(canvas, focused)
        canvas.lines(self._lines(self.rect.width), theme.body, ink, self.rect.move(theme.px(16), 0), "left")
        canvas.text(list(self._values.values())[self._index], theme.strong, ink, center=dial.center)
        arrow, inset = theme.strong.size * 0.7, theme.strong.line // 2
        canvas.glyph("left", arrow, ink, center=(dial.left + inset, dial.centery))
        canvas.glyph("right", arrow, ink, center=(dial.right - inset, dial.centery))


def setting_choice(
    context: Context, setting: str, name: str, values: Mapping[Any, str] | None = None
) -> Choice:
    """Without `values`, a setting that has a list of choices is a percentage, and any other is a switch."""
    values = (
        values
        or {value: percent(value / 100) for value in CHOICES.get(setting, ())}
        or {False: _("Off"), True: _("On")}
    )

    def choose(value: object) -> None:
        context.change(**{setting: value})

    current = getattr(context.settings, setting)
    return Choice(
        context.theme, setting, name, values, current if current in values else next(iter(values)), choose
    )

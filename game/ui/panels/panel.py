"""A scene made of rows of widgets. What does not fit goes on to further pages, so nothing is ever clipped."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from math import dist
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOLD
from game.ui.input.actions import (
    DIRECTIONS,
    Action,
    Click,
    Device,
    Hover,
    Input,
    Point,
    Press,
    Wheel,
    neighbour,
)
from game.ui.input.bindings import Label
from game.ui.panels.controls import Button, Choice, Control, Tab
from game.ui.panels.widgets import Row, Text, Widget
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Scene
from game.ui.shell.transitions import Handler, Transition, back
from game.words.language import _

_TabKey = TypeVar("_TabKey")
_DIMMED = (96, 96, 120)
_SHOULDERS = {Action.UNDO: -1, Action.REDO: 1}


class Line(NamedTuple):
    widgets: Row
    height: int


def _share(width: int, count: int, gap: int) -> int:
    return (width - gap * (count - 1)) // count


def _lines_of(rows: Iterable[Row], width: int, gap: int) -> list[Line]:
    """A row's widgets share its width equally. If they cannot, it breaks into even shorter ones."""
    lines = []
    for row in filter(None, rows):
        needed = max(widget.least_width() for widget in row)
        fit = max(1, min(len(row), (width + gap) // (needed + gap)))
        breaks = -(-len(row) // fit)
        per_line = -(-len(row) // breaks)
        for first in range(0, len(row), per_line):
            part = row[first : first + per_line]
            lines.append(Line(part, max(widget.height(_share(width, len(part), gap)) for widget in part)))
    return lines


def extent(lines: Iterable[Line], gap: int) -> int:
    """Return the height of the lines, with a gap after each."""
    return sum(line.height + gap for line in lines)


def _pages_of(lines: Iterable[Line], height: int, gap: int) -> list[list[Line]]:
    pages: list[list[Line]] = [[]]
    for line in lines:
        if pages[-1] and extent([*pages[-1], line], gap) > height:
            pages.append([])
        pages[-1].append(line)
    return pages


def place(lines: Iterable[Line], left: int, top: int, width: int, gap: int) -> None:
    for line in lines:
        share = _share(width, len(line.widgets), gap)
        for i, widget in enumerate(line.widgets):
            widget.rect = Rect(left + i * (width + gap) // len(line.widgets), top, share, line.height)
        top += line.height + gap


class PanelScene(Scene):
    width = 620  # At the normal text size, in a 1280x800 window.
    music = "title"
    padding = 24  # A panel with no padding has no plate either.
    anchored = False  # A panel whose height varies hangs from the top, so that it does not jump about.
    dims = True  # As an overlay, it darkens the scene beneath.
    has_back_button = True
    guarded = False  # It can appear under a finger that is already pressing, so it ignores presses at first.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.frame = Rect()
        self.page, self.page_count = 0, 1
        self.focus = ""
        self.widgets: list[Widget] = []
        self.controls: dict[str, Control] = {}
        self._on_page: list[str] = []  # The controls that are not in the footer.
        self._device = context.devices.in_hand
        self._dialled: tuple[Point, int] | None = None  # Where a dial was last clicked, and on which arrow.

    def title(self) -> str:
        return ""

    def heading(self) -> Row:
        """Return the row at the top of every page."""
        return [Text(self.theme, title, self.theme.heading, GOLD)] if (title := self.title()) else []

    def rows(self) -> list[Row]:
        """This is called again after every press, so the rows simply show what is true now."""
        raise NotImplementedError

    def beside_back(self) -> Row:
        """Return the buttons that stand beside Back, on every page."""
        return []

    def footer_rows(self) -> list[Row]:
        """Return the rows that stand above Back, on every page."""
        return []

    def room(self) -> Rect:
        """Return the area that the panel may take up."""
        return self.theme.window.inflate(-self.theme.px(32), -self.theme.px(32))

    def placed(self, frame: Rect) -> Rect:
        """The frame comes centred in its room, and a subclass may move it."""
        highest = max(
            self.room().top, self.room().centery - self.theme.px(3.5 * self.theme.settings.text_size)
        )
        return frame.move_to(top=min(frame.top, highest)) if self.anchored else frame

    @property
    def on_guard(self) -> bool:
        return self.guarded and self.age < timing.CONFIRM_GUARD

    def dismiss(self) -> Transition | None:
        return back()

    def button(
        self, key: str, words: str, handler: Handler, action: Action | None = None, note: str = ""
    ) -> Button:
        """Given an action, the button shows the key or pad button that also presses it."""
        return Button(self.theme, key, words, handler, note=note, chip=self._chip(action) if action else None)

    def tabs(self, names: Mapping[_TabKey, str], current: _TabKey, choose: Callable[[_TabKey], None]) -> Row:
        return [
            Tab(self.theme, f"tab {tab}", words, partial(choose, tab), tab == current)
            for tab, words in names.items()
        ]

    def _chip(self, action: Action) -> Label | None:
        return None if self._device is Device.MOUSE else self.context.devices.label(action)

    def arrange(self) -> None:
        self.theme = theme = self.context.theme  # A press may just have changed an option.
        room = self.room()
        self._device = self.context.devices.in_hand
        gap, padding = theme.px(10), round(theme.unit * self.padding)
        width = min(room.width, theme.px(self.width * theme.settings.text_size / 100)) - 2 * padding
        head = _lines_of([self.heading()], width, gap)
        height = room.height - 2 * padding + gap - extent(head, gap)
        for paged in (False, True):
            foot = self._footer(paged, width, gap)
            body, body_height = self.fill(width, height - extent(foot, gap), gap, final=paged)
            if self.page_count == 1:
                break
        foot = self._footer(self.page_count > 1, width, gap)
        above_foot = extent(head, gap) + body_height
        size = (width + 2 * padding, above_foot + extent(foot, gap) - gap + 2 * padding)
        self.frame = self.placed(Rect((0, 0), size).move_to(center=room.center))
        left, top = self.frame.left + padding, self.frame.top + padding
        place([*head, *body], left, top, width, gap)
        place(foot, left, top + above_foot, width, gap)
        self.widgets = [widget for line in (*head, *body, *foot) for widget in line.widgets]
        self.controls = {widget.key: widget for widget in self.widgets if isinstance(widget, Control)}
        assert len(self.controls) == len(_keys([*head, *body, *foot])), "two controls share a key"
        self._on_page = _keys(body)
        if self.focus not in self.controls:
            self.focus = (self._on_page or [*reversed(self.controls), ""])[0]
        self.invalidate()

    def fill(self, width: int, height: int, gap: int, final: bool) -> tuple[list[Line], int]:
        """Count the pages, and return this one's lines and the tallest one's height.

        `final` is false for a trial without page buttons, which must not change the page.
        """
        pages = _pages_of(_lines_of(self.rows(), width, gap), height, gap)
        self.page_count = len(pages)
        holding_focus = (number for number, lines in enumerate(pages) if self.focus in _keys(lines))
        page = next(holding_focus, min(self.page, len(pages) - 1))
        if final or len(pages) == 1:
            self.page = page
        return pages[page], max(extent(lines, gap) for lines in pages)

    def _footer(self, paged: bool, width: int, gap: int) -> list[Line]:
        theme = self.theme
        leave: Row = (
            [self.button("leave", _("Back"), self.dismiss, Action.BACK)] if self.has_back_button else []
        )
        leave, above = [*leave, *self.beside_back()], self.footer_rows()
        if not paged:
            centred = [Text(theme, ""), *leave, Text(theme, "")] if len(leave) == 1 else leave
            return _lines_of([*above, centred], width, gap)
        pager = [
            Button(theme, "previous page", "", lambda: self.turn(-1), chip=Label(_("Previous page"), "left")),
            Text(theme, f"{self.page + 1}/{self.page_count}", theme.small, plated=True),
            Button(theme, "next page", "", lambda: self.turn(1), chip=Label(_("Next page"), "right")),
        ]
        together = _lines_of([[*leave, *pager]], width, gap)
        return _lines_of(
            [*above, [*leave, *pager]] if len(together) == 1 else [pager, *above, leave], width, gap
        )

    def turn(self, by: int) -> Transition | None:
        self.page = (self.page + by) % self.page_count
        if self.focus in self._on_page:
            self.focus = ""
        self.arrange()
        return None

    def enter(self) -> Transition | None:
        if self.age:  # Its rows may have gone out of date while it was covered.
            self.arrange()
        return None

    def handle(self, event: Input) -> Transition | None:
        if self._device is not self.context.devices.in_hand and not isinstance(event, Click):
            self.arrange()
        if self._turn_dial_again(event):
            return None
        match event:
            case Hover(at):
                self._focus_on(self._control_at(at))
            case Click(at, secondary=False) if key := self._control_at(at):
                self.focus = key
                return self._press(at)
            case Wheel(down) if 0 <= self.page + (1 if down else -1) < self.page_count:
                self.turn(1 if down else -1)
            case Press(action=Action.CONFIRM) if self.focus:
                return self._press(None)
            case Press(action=Action.BACK) if not self.on_guard:
                return self.dismiss()
            case Press(action=action) if action in DIRECTIONS:
                self._move(*DIRECTIONS[action])
            case Press(action=action) if action in _SHOULDERS:
                return self._turn_tab_or_page(_SHOULDERS[action])
        return None

    def focused(self) -> Focus | None:
        return self.controls[self.focus].describe() if self.focus in self.controls else None

    def _turn_tab_or_page(self, by: int) -> Transition | None:
        """Go to the next tab, or where there are no tabs, to the next page."""
        if tabs := [tab for row in (self.heading(), *self.rows()) for tab in row if isinstance(tab, Tab)]:
            tab = tabs[([tab.current for tab in tabs].index(True) + by) % len(tabs)]
            self.context.cue("tick")
            if transition := tab.press(None):
                return transition
            self.focus = tab.key
            self.arrange()
        elif self.page_count > 1:
            self.turn(by)
        return None

    def _turn_dial_again(self, event: Input) -> bool:
        """A new text size moves every row, but a pointer that has not moved still means the same dial."""
        if not (self._dialled and isinstance(event, Hover | Click)):
            return False
        at, arrow = self._dialled
        dial = self.controls.get(self.focus)
        if dist(at, event.at) > self.theme.px(10) or not isinstance(dial, Choice):
            self._dialled = None
            return False
        if isinstance(event, Click) and not event.secondary:
            dial.step(arrow or 1, wrap=not arrow)
            self.context.cue("select")
            self.arrange()
        return True

    def _control_at(self, at: Point) -> str | None:
        return next((key for key, control in self.controls.items() if control.rect.collidepoint(at)), None)

    def _focus_on(self, key: str | None) -> None:
        if key and key != self.focus:
            self.focus = key
            self.context.cue("tick")
            self.invalidate()

    def _press(self, at: Point | None) -> Transition | None:
        if self.on_guard:
            return None
        control = self.controls[self.focus]
        self._dialled = (at, control.arrow_at(at)) if at and isinstance(control, Choice) else None
        transition = control.press(at)
        self.context.cue("select")
        if not transition:
            self.arrange()
        return transition

    def _move(self, dx: int, dy: int) -> None:
        if not (control := self.controls.get(self.focus)):
            return
        if dx and isinstance(control, Choice):
            control.step(dx)
            self.context.cue("tick")
            self.arrange()
            return
        places = {key: other.rect for key, other in self.controls.items()}
        # From the left edge, so that leaving a wide control lands on the first of a row.
        start = control.rect if dx else control.rect.move_to(width=min(control.rect.width, self.theme.px(80)))
        found = neighbour(control.rect if self._shares_row(control) else start, places, (dx, dy))
        leaves_page = dy and self.focus in self._on_page and found not in self._on_page
        if leaves_page and 0 <= self.page + dy < self.page_count:
            self.turn(dy)
            found = self._on_page[-1] if dy < 0 and self._on_page else None
        elif dy and not found:
            found = neighbour(start.move(0, -dy * 2 * self.theme.window.height), places, (0, dy))
        self._focus_on(found)

    def _shares_row(self, control: Control) -> bool:
        return any(other is not control and other.rect.top == control.rect.top for other in self.widgets)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_ground(canvas, blend)
        self.draw_panel(canvas, self.widgets)

    def draw_panel(self, canvas: Canvas, widgets: Row) -> None:
        if self.padding:
            canvas.plate(self.frame, self.theme.px(22), self.theme.plate, self.theme.edge, self.theme.px(2))
        for widget in widgets:
            widget.draw(canvas, self.on_top and widget is self.controls.get(self.focus))

    def draw_ground(self, canvas: Canvas, blend: float) -> None:
        if not self.overlay:
            canvas.image(self.theme.sky)
        elif self.dims:
            canvas.shade(_DIMMED)


def _keys(lines: list[Line]) -> list[str]:
    return [widget.key for line in lines for widget in line.widgets if isinstance(widget, Control)]

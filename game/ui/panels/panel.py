"""A scene made of rows of widgets. What does not fit goes on to further pages, so nothing is ever clipped."""

from math import dist

from pygame import Rect

from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOLD
from game.ui.input.actions import DIRECTIONS, Action, Click, Device, Hover, Input, Point, Press, Wheel
from game.ui.input.labels import Label
from game.ui.input.navigation import neighbour
from game.ui.panels import flow
from game.ui.panels.controls import Button, Choice, Control
from game.ui.panels.widgets import Row, Text, Widget
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.transitions import Handler, Transition, back

_DIMMED = (96, 96, 120)
_PAGE_TURNS = {Action.UNDO: -1, Action.REDO: 1}


class PanelScene(Scene):
    title = ""
    width = 620  # At the normal text size, in a 1280x800 window.
    padding = 24  # With none, it has no plate either.
    anchored = False  # Its height varies, so it hangs from the top rather than jump about.
    dims = True  # As an overlay.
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

    def rows(self) -> list[Row]:
        """Called again after every press, so rows simply show what is true now."""
        raise NotImplementedError

    def room(self) -> Rect:
        """Where the panel may be."""
        return self.theme.window.inflate(-self.theme.px(32), -self.theme.px(32))

    def placed(self, frame: Rect) -> Rect:
        """A chance to move the frame from the middle of its room."""
        highest = max(
            self.room().top, self.room().centery - self.theme.px(3.5 * self.theme.settings.text_size)
        )
        return frame.move_to(top=min(frame.top, highest)) if self.anchored else frame

    @property
    def on_guard(self) -> bool:
        return self.guarded and self.age < timing.CONFIRM_GUARD

    def dismiss(self) -> Transition | None:
        return back()

    def button(self, name: str, handler: Handler, action: Action | None = None, note: str = "") -> Button:
        """With an action, it shows the key or pad button that also presses it."""
        return Button(self.theme, name, handler, note=note, chip=self._chip(action) if action else None)

    def _chip(self, action: Action) -> Label | None:
        return None if self._device is Device.MOUSE else self.context.devices.label(action)

    def arrange(self) -> None:
        self.theme = theme = self.context.theme  # A press may just have changed an option.
        room = self.room()
        self._device = self.context.devices.in_hand
        gap, padding = theme.px(10), round(theme.unit * self.padding)
        width = min(room.width, theme.px(self.width * theme.settings.text_size / 100)) - 2 * padding
        head = list(
            flow.lines_of([[Text(theme, self.title, theme.heading, GOLD)] * bool(self.title)], width, gap)
        )
        height = room.height - 2 * padding + gap - flow.extent(head, gap)
        for paged in (False, True):
            foot = self._footer(paged, width, gap)
            body, body_height = self.fill(width, height - flow.extent(foot, gap), gap, settle=paged)
            if self.page_count == 1:
                break
        foot = self._footer(self.page_count > 1, width, gap)
        above_foot = flow.extent(head, gap) + body_height
        size = (width + 2 * padding, above_foot + flow.extent(foot, gap) - gap + 2 * padding)
        self.frame = self.placed(Rect((0, 0), size).move_to(center=room.center))
        left, top = self.frame.left + padding, self.frame.top + padding
        flow.place([*head, *body], left, top, width, gap)
        flow.place(foot, left, top + above_foot, width, gap)
        self.widgets = [widget for line in (*head, *body, *foot) for widget in line.widgets]
        self.controls = {widget.name: widget for widget in self.widgets if isinstance(widget, Control)}
        self._on_page = _names(body)
        if self.focus not in self.controls:
            self.focus = (self._on_page or [*reversed(self.controls), ""])[0]
        self.invalidate()

    def fill(self, width: int, height: int, gap: int, settle: bool) -> tuple[list[flow.Line], int]:
        """Count the pages, and return this one's lines and the tallest one's height.

        `settle` is false for a trial without page buttons, which must not change the page.
        """
        pages = flow.pages_of(flow.lines_of(self.rows(), width, gap), height, gap)
        self.page_count = len(pages)
        holding_focus = (number for number, lines in enumerate(pages) if self.focus in _names(lines))
        page = next(holding_focus, min(self.page, len(pages) - 1))
        if settle or len(pages) == 1:
            self.page = page
        return pages[page], max(flow.extent(lines, gap) for lines in pages)

    def _footer(self, paged: bool, width: int, gap: int) -> list[flow.Line]:
        theme = self.theme
        leave: Row = [self.button("Back", self.dismiss, Action.BACK)] * self.has_back_button
        if not paged:
            return list(flow.lines_of([leave and [Text(theme, ""), *leave, Text(theme, "")]], width, gap))
        pager = [
            Button(theme, "Previous page", lambda: self.turn(-1), words="", chip=Label("", "left")),
            Text(theme, f"{self.page + 1}/{self.page_count}", theme.small, plated=True),
            Button(theme, "Next page", lambda: self.turn(1), words="", chip=Label("", "right")),
        ]
        together = list(flow.lines_of([[*leave, *pager]], width, gap))
        return together if len(together) == 1 else list(flow.lines_of([pager, leave], width, gap))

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
            case Click(at, secondary=False) if name := self._control_at(at):
                self.focus = name
                return self._press(at)
            case Wheel(down) if 0 <= self.page + (1 if down else -1) < self.page_count:
                self.turn(1 if down else -1)
            case Press(action=Action.CONFIRM) if self.focus:
                return self._press(None)
            case Press(action=Action.BACK) if not self.on_guard:
                return self.dismiss()
            case Press(action=action) if action in DIRECTIONS:
                self._move(*DIRECTIONS[action])
            case Press(action=action) if action in _PAGE_TURNS and self.page_count > 1:
                self.turn(_PAGE_TURNS[action])
        return None

    def _turn_dial_again(self, event: Input) -> bool:
        """A new text size moves every row, but a pointer that has not moved still means the same dial."""
        if not (self._dialled and isinstance(event, Hover | Click)):
            return False
        at, arrow = self._dialled
        if dist(at, event.at) > self.theme.px(10) or not isinstance(
            dial := self.controls.get(self.focus), Choice
        ):
            self._dialled = None
            return False
        if isinstance(event, Click) and not event.secondary:
            dial.step(arrow or 1, wrap=not arrow)
            self.context.cue("select")
            self.arrange()
        return True

    def _control_at(self, at: Point) -> str | None:
        return next((name for name, control in self.controls.items() if control.rect.collidepoint(at)), None)

    def _focus_on(self, name: str | None) -> None:
        if name and name != self.focus:
            self.focus = name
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
        places = {name: other.rect for name, other in self.controls.items()}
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
        if self.padding:
            canvas.plate(self.frame, self.theme.px(22), self.theme.plate, self.theme.edge, self.theme.px(2))
        for widget in self.widgets:
            widget.draw(canvas, self.on_top and widget is self.controls.get(self.focus))

    def draw_ground(self, canvas: Canvas, blend: float) -> None:
        if not self.overlay:
            canvas.image(self.theme.sky)
        elif self.dims:
            canvas.shade(_DIMMED)


def _names(lines: list[flow.Line]) -> list[str]:
    return [widget.name for line in lines for widget in line.widgets if isinstance(widget, Control)]

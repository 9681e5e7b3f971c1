"""One-switch scanning: a frame visits each thing that can be pressed, and the switch presses it.

On a crowded page it visits the rows first, and a press goes into one.
"""

from itertools import groupby

import pygame

from game.ui import timing
from game.ui.access.outline import Item, Outline, SceneStack, focus_on, press
from game.ui.draw.theme import CREAM, INK
from game.ui.input.actions import Action, Click, Device, Hover, Input, Press, Release, Typed
from game.ui.panels.panel import PanelScene
from game.ui.shell.context import Context

_CROWD = 12  # A page with more stops than this is scanned by rows.


class Scanner:
    def __init__(self, context: Context, stage: SceneStack) -> None:
        self._context, self._stage = context, stage
        self.stop: Item | None = None
        self._outline: Outline | None = None
        self._waited = 0.0
        self._to_the_focus = False
        self._row: pygame.Rect | None = None  # This is the row that is being scanned, if any.

    def takes(self, event: Input) -> bool:
        """The switch is the confirm key or button, or a click anywhere. Other keys work as ever."""
        self._context.devices.in_hand = Device.KEYS
        if isinstance(event, Click) or (isinstance(event, Press) and event.action is Action.CONFIRM):
            self._press()
            return True
        if isinstance(event, Hover | Release) or event == Typed(" "):
            return True
        self._to_the_focus = True
        return False

    def _press(self) -> None:
        """The frame stays on a prompt that was pressed. After any other press it goes to the focus."""
        if not self.stop:
            self._stage.handle(Press(Action.CONFIRM, Device.KEYS))
        elif self._outline and self._outline.scene is self._stage.scenes[-1]:
            if self.stop in self._outline.items:
                press(self._stage, self.stop)
                self._to_the_focus, self._row = not isinstance(self.stop.target, Action), None
            else:
                self._row = self.stop.rect
        self._waited = -timing.FIRST_STOP

    def advance(self, seconds: float) -> bool:
        """Return whether the frame moved on to the next stop."""
        context, outline = self._context, self._outline
        context.devices.in_hand = Device.KEYS
        self._waited += seconds if context.window.attended else 0.0
        if self._waited < context.settings.scanning / 10 or self._to_the_focus:
            return False
        if not (outline and self.stop and outline.scene is self._stage.scenes[-1]):
            return False
        stops = self._stops(outline)
        if self._row and self.stop == stops[-1]:
            self._row = None  # The row was passed over, so the scan goes back to the rows.
            stops = self._stops(outline)
        place = self.stop.rect.collidelist([item.rect for item in stops])
        self.stop, self._waited = stops[(place + 1) % len(stops)], 0.0
        focus_on(self._stage, self.stop)
        context.cue("tick")
        self._stage.redraw()
        return True

    def follow(self, outline: Outline) -> None:
        same_scene = self._outline and self._outline.scene is outline.scene
        self._row = self._row if same_scene else None
        stops = {item.key: item for item in self._stops(outline)}
        stop = stops.get(self.stop.key) if self.stop and same_scene and not self._to_the_focus else None
        if not stop:
            focus = outline.find(outline.focus)
            around_focus = (item for item in stops.values() if focus and item.rect.contains(focus.rect))
            stop = next(around_focus, next(iter(stops.values()), None))
            self._waited = -timing.FIRST_STOP
            if stop and stop.key != outline.focus:
                focus_on(self._stage, stop)
        if self.stop and (not stop or stop.rect != self.stop.rect):
            self._stage.redraw()
        self.stop, self._outline, self._to_the_focus = stop, outline, False

    def draw(self, surface: pygame.Surface) -> None:
        """The frame is light between dark, to show on anything, and opaque, since it may be drawn twice."""
        if self.stop:
            px = self._context.theme.px
            for colour, reach, width in ((INK, 8, 8), (CREAM, 6, 4)):
                frame = self.stop.rect.inflate(2 * px(reach), 2 * px(reach))
                pygame.draw.rect(surface, colour, frame, px(width), px(reach + 12))

    def _stops(self, outline: Outline) -> list[Item]:
        """A row stands as its first item, stretched over the others."""
        stops = [item for item in outline.items if item.is_stop]
        if len(stops) <= _CROWD or not isinstance(outline.scene, PanelScene):
            return stops
        if in_row := [item for item in stops if self._row and self._row.contains(item.rect)]:
            return in_row
        rows = (list(row) for _top, row in groupby(stops, lambda item: item.rect.top))
        return [
            first._replace(rect=first.rect.unionall([item.rect for item in rest])) for first, *rest in rows
        ]

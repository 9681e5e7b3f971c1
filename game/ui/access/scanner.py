"""One-switch scanning: a frame visits each thing that can be pressed, and the switch presses it."""

import pygame

from game.ui import timing
from game.ui.access.outline import Item, Outline, SceneStack, focus_on, press
from game.ui.draw.theme import CREAM, INK
from game.ui.input.actions import Action, Click, Device, Hover, Input, Press, Release, Typed
from game.ui.shell.context import Context


class Scanner:
    def __init__(self, context: Context, stage: SceneStack) -> None:
        self._context, self._stage = context, stage
        self.stop: Item | None = None
        self._outline: Outline | None = None
        self._waited = 0.0
        self._to_the_focus = False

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
            press(self._stage, self.stop)
            self._to_the_focus = not isinstance(self.stop.target, Action)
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
        stops = _stops(outline)
        self.stop, self._waited = stops[(stops.index(self.stop) + 1) % len(stops)], 0.0
        focus_on(self._stage, self.stop)
        context.cue("tick")
        self._stage.redraw()
        return True

    def follow(self, outline: Outline) -> None:
        stops = {item.key: item for item in _stops(outline)}
        same_scene = self._outline and self._outline.scene is outline.scene
        stop = stops.get(self.stop.key) if self.stop and same_scene and not self._to_the_focus else None
        if not stop:
            stop = stops.get(outline.focus) or next(iter(stops.values()), None)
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


def _stops(outline: Outline) -> list[Item]:
    return [item for item in outline.items if item.is_stop]

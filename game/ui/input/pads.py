"""Gamepads, through SDL's controller layout. pygame marks that API experimental, so it stays in here."""

from collections.abc import Iterator
from contextlib import suppress
from math import hypot
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.ui.input.actions import Aim
from game.ui.input.bindings import PadStyle, pad_style

EVENTS = {
    pygame.JOYDEVICEADDED,
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
}
STICK = "stick "  # The left stick's codes are this and a direction. It always moves the focus.

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)

# An axis engages further out than it lets go, so a trembling thumb is one press.
_ENGAGE, _LET_GO = 0.55, 0.35
_POINTING = 0.7

# Steam Input can show one pad as two. So for this many seconds after a control goes down, and after it comes
# up, the same control on another pad is an echo.
_ECHO_OF_PRESS, _ECHO_OF_RELEASE = 0.5, 0.02


class Switch(NamedTuple):
    """A button, a trigger or a direction of the left stick changed."""

    pad: int
    code: str
    down: bool


class Unplugged(NamedTuple):
    was_in_use: bool


class UnknownPad(NamedTuple):
    """SDL has no mapping for this joystick's buttons."""

    model: str
    name: str


class _Pad:
    def __init__(self, index: int) -> None:
        self.controller = controller.Controller(index)  # Its events stop if this is collected.
        self.id = self.controller.as_joystick().get_instance_id()
        self.style = pad_style(self.controller.name or "")
        self.engaged: dict[object, str] = {}

    def moved(self, axis: int, value: int) -> Iterator[Switch | Aim]:
        def read(wanted: int) -> float:
            """A stick's two axes arrive as separate events, so ask the pad for the other."""
            return (value if wanted == axis else self.controller.get_axis(wanted)) / 32767

        if axis in _TRIGGERS:
            yield from self._switch(axis, _TRIGGERS[axis], read(axis))
        elif axis in _LEFT_STICK:
            x, y = map(read, _LEFT_STICK)
            reach = {STICK + "left": -x, STICK + "right": x, STICK + "up": -y, STICK + "down": y}
            if held := self.engaged.get(STICK):
                yield from self._switch(STICK, held, reach[held])
            if STICK not in self.engaged:
                code = max(reach, key=reach.__getitem__)
                yield from self._switch(STICK, code, reach[code])
        elif hypot(*(aim := Aim(*map(read, _RIGHT_STICK)))) > _POINTING:
            yield aim

    def _switch(self, control: object, code: str, reach: float) -> Iterator[Switch]:
        if control in self.engaged and reach < _LET_GO:
            yield Switch(self.id, self.engaged.pop(control), down=False)
        elif control not in self.engaged and reach > _ENGAGE:
            self.engaged[control] = code
            yield Switch(self.id, code, down=True)


class Pads:
    def __init__(self) -> None:
        self.unknown: list[UnknownPad] = []  # They wait here until the player has been told of them.
        self._pads: dict[int, _Pad] = {}
        self._in_use: _Pad | None = None
        self._claims: dict[str, tuple[_Pad, float]] = {}  # Which pad has each control, and until when.

    def start(self) -> None:
        """Pads that are already plugged in announce themselves as events."""
        controller.init()

    def stop(self) -> None:
        """`pygame.quit` does not shut the controllers down."""
        self._pads, self._in_use = {}, None
        controller.quit()

    @property
    def style(self) -> PadStyle:
        return self._in_use.style if self._in_use else PadStyle.XBOX

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self._in_use:
            with suppress(pygame.error):
                self._in_use.controller.rumble(strength / 2, strength, milliseconds)

    def translate(self, event: pygame.Event, now: float) -> Iterator[Switch | Aim | Unplugged]:
        if event.type == pygame.JOYDEVICEADDED:
            if not controller.is_controller(event.device_index):
                with suppress(pygame.error):
                    name = pygame.joystick.Joystick(event.device_index).get_name()
                    self.unknown.append(UnknownPad(event.guid, name))
            return
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error, IndexError):  # It may be gone again already.
                added = _Pad(event.device_index)
                self._pads.setdefault(added.id, added)
            return
        if not (pad := self._pads.get(event.instance_id)):
            return
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._pads[pad.id]
            yield Unplugged(was_in_use := pad is self._in_use)
            if was_in_use:
                self._in_use = None
            return
        changes: list[Switch | Aim] = []
        if event.type == pygame.CONTROLLERAXISMOTION:
            changes += pad.moved(event.axis, event.value)
        elif event.button in _BUTTONS:
            changes.append(Switch(pad.id, _BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN))
        yield from (change for change in changes if self._claim(pad, change, now))

    def _claim(self, pad: _Pad, change: Switch | Aim, now: float) -> bool:
        """Say whether the change is this pad's own, and not an echo of another's. A release always is."""
        control, down = ("aim", True) if isinstance(change, Aim) else (change.code, change.down)
        owner, until = self._claims.get(control, (pad, now))
        if down and (owner is pad or now > until):
            self._claims[control], self._in_use = (pad, now + _ECHO_OF_PRESS), pad
            return True
        if not down and owner is pad:
            self._claims[control] = (pad, now + _ECHO_OF_RELEASE)
        return not down

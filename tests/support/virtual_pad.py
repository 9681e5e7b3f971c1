"""A gamepad made of software, which SDL treats like a real one."""

import ctypes
import sys

import pygame

from game.ui.system.sdl import library

if sys.platform == "win32":
    ctypes.WinDLL("xinput1_4")  # Keeps it loaded. Wine's leaves a thread running when SDL unloads it.

_SDL = library()
_SDL.SDL_JoystickOpen.restype = ctypes.c_void_p
_AS_GAME_CONTROLLER, _AS_FLIGHT_STICK = 1, 4
_FULL = 32767
TRIGGERS = {"lt": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "rt": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
BUTTONS = (
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "ls",
    "rs",
    "lb",
    "rb",
    "up",
    "down",
    "left",
    "right",
)
STICKS = {"left": pygame.CONTROLLER_AXIS_LEFTX, "right": pygame.CONTROLLER_AXIS_RIGHTX}


class VirtualPad:
    """SDL sees a change only when events are next read, so run a frame between a press and its release."""

    def __init__(self, mapped: bool = True) -> None:
        index = _SDL.SDL_JoystickAttachVirtual(
            _AS_GAME_CONTROLLER if mapped else _AS_FLIGHT_STICK, 6, len(BUTTONS), 0
        )
        self._joystick = ctypes.c_void_p(_SDL.SDL_JoystickOpen(index))
        if not self._joystick:
            raise RuntimeError(pygame.get_error())
        for code in TRIGGERS:
            self.set(code, down=False)

    def set(self, code: str, down: bool) -> None:
        if code in TRIGGERS:
            self._axis(TRIGGERS[code], 1 if down else -1)
        else:
            _SDL.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.index(code), down)

    def tilt(self, stick: str, x: float, y: float) -> None:
        self._axis(STICKS[stick], x)
        self._axis(STICKS[stick] + 1, y)

    def unplug(self) -> None:
        ours = _SDL.SDL_JoystickInstanceID(self._joystick)
        indexes = range(_SDL.SDL_NumJoysticks())  # They shift as other pads come and go.
        _SDL.SDL_JoystickDetachVirtual(
            next(i for i in indexes if _SDL.SDL_JoystickGetDeviceInstanceID(i) == ours)
        )
        _SDL.SDL_JoystickClose(self._joystick)

    def _axis(self, axis: int, reach: float) -> None:
        _SDL.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(reach * _FULL)))

"""Which key or pad button does what, and what each is called on screen."""

import json
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from game.ui.input.actions import Action, Device
from game.words.controls import action_name, button_names, key_name


class PadStyle(Enum):
    XBOX = 0
    PLAYSTATION = 1
    NINTENDO = 2


class Label(NamedTuple):
    name: str  # Sentences use this.
    glyph: str = ""  # A prompt draws this instead of the name, if there is one.


_ARROWS = ("up", "down", "left", "right")
_PAD_GLYPHS = {
    PadStyle.XBOX: {"start": "menu"},
    PadStyle.PLAYSTATION: {"a": "cross", "b": "circle", "x": "square", "y": "triangle", "start": "menu"},
    PadStyle.NINTENDO: {},
}
_MOUSE_GLYPHS = {Action.CONFIRM: "mouse", Action.BACK: "cross", Action.PAUSE: "menu"}


def pad_style(name: str) -> PadStyle:
    name = name.lower()
    if any(word in name for word in ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5", "sony")):
        return PadStyle.PLAYSTATION
    if any(word in name for word in ("nintendo", "switch", "joy-con")):
        return PadStyle.NINTENDO
    return PadStyle.XBOX


def pad_label(code: str, style: PadStyle) -> Label:
    if code in _ARROWS:
        return key_label(code)
    return Label(button_names(code)[style.value], _PAD_GLYPHS[style].get(code, ""))


def key_label(code: str) -> Label:
    return Label(key_name(code), code if code in _ARROWS else "")


def mouse_label(action: Action) -> Label:
    """A pointer has no button for an action, so its prompt shows what the action does."""
    return Label(action_name(action), _MOUSE_GLYPHS.get(action, action.value))


_DEFAULTS = {  # Action: (key, pad button)
    Action.UP: ("up", "up"),
    Action.DOWN: ("down", "down"),
    Action.LEFT: ("left", "left"),
    Action.RIGHT: ("right", "right"),
    Action.CONFIRM: ("return", "a"),
    Action.BACK: ("escape", "b"),
    Action.SEND: ("f", "x"),
    Action.SEND_ALL: ("g", "back"),
    Action.POUR: ("r", "rt"),
    Action.FEWER: ("e", "lt"),
    Action.UNDO: ("z", "lb"),
    Action.REDO: ("y", "rb"),
    Action.HINT: ("h", "y"),
    Action.PAUSE: ("p", "start"),
}
BINDABLE = tuple(_DEFAULTS)

# These work for as long as the player has not given them another job.
_SPARE_KEYS = {
    "space": Action.CONFIRM,
    "enter": Action.CONFIRM,
    "backspace": Action.ERASE,
    "f11": Action.FULLSCREEN,
}
_SPARE_BUTTONS = {"ls": Action.READ_CARDS, "rs": Action.READ_MOVES}


class Bindings:
    """Every action always has a key or button of its own on the device, so no one can be locked out."""

    def __init__(self, device: Device, stored: str = "") -> None:
        self._codes = {action: codes[device is Device.PAD] for action, codes in _DEFAULTS.items()}
        self._spares = {code: action for action, code in self._codes.items()}
        self._spares |= _SPARE_KEYS if device is Device.KEYS else _SPARE_BUTTONS
        with suppress(ValueError, AttributeError):
            for name, code in json.loads(stored).items():
                if name in self._codes and isinstance(code, str) and code:
                    self.bind(Action(name), code)

    def code(self, action: Action) -> str:
        return self._codes[action]

    def action(self, code: str) -> Action | None:
        return self._owner(code) or self._spares.get(code)

    def bind(self, action: Action, code: str) -> Action | None:
        """If another action has that button the two swap, and that other action is returned."""
        owner = self._owner(code)
        if owner:
            self._codes[owner] = self._codes[action]
        self._codes[action] = code
        return owner if owner is not action else None

    def stored(self) -> str:
        return json.dumps(self._codes)

    def _owner(self, code: str) -> Action | None:
        return next((action for action, bound in self._codes.items() if bound == code), None)

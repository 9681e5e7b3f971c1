"""Which key or pad button does what."""

import json
from contextlib import suppress

from game.ui.input.actions import Action, Device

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
    """One device's bindings. Every action always has a button of its own, so no one can be locked out."""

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

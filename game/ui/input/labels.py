"""What keys and pad buttons are called on screen."""

from enum import Enum
from typing import NamedTuple

from game.ui.input.actions import Action


class PadStyle(Enum):
    XBOX = 0
    PLAYSTATION = 1
    NINTENDO = 2


class Label(NamedTuple):
    name: str  # For sentences.
    glyph: str = ""  # Drawn instead of the name on a prompt, if there is one.


_ARROWS = {code: Label(code.title(), code) for code in ("up", "down", "left", "right")}

# SDL reports a Nintendo pad's buttons by their labels, so "a" confirms where its owners expect it.
_PAD = {
    "a": (Label("A"), Label("Cross", "cross"), Label("A")),
    "b": (Label("B"), Label("Circle", "circle"), Label("B")),
    "x": (Label("X"), Label("Square", "square"), Label("X")),
    "y": (Label("Y"), Label("Triangle", "triangle"), Label("Y")),
    "lb": (Label("LB"), Label("L1"), Label("L")),
    "rb": (Label("RB"), Label("R1"), Label("R")),
    "lt": (Label("LT"), Label("L2"), Label("ZL")),
    "rt": (Label("RT"), Label("R2"), Label("ZR")),
    "ls": (Label("LS"), Label("L3"), Label("LS")),
    "rs": (Label("RS"), Label("R3"), Label("RS")),
    "start": (Label("Start", "menu"), Label("Options", "menu"), Label("+")),
    "back": (Label("View"), Label("Share"), Label("–")),
}

_KEYS = {"return": "Enter", "escape": "Esc", "backspace": "Bksp", "page up": "PgUp", "page down": "PgDn"}
_LONGEST_KEY_NAME = 5

_MOUSE_GLYPHS = {
    Action.CONFIRM: "mouse",
    Action.BACK: "cross",
    Action.SEND: "home",
    Action.POUR: "pour",
    Action.SPREAD: "spread",
    Action.UNDO: "undo",
    Action.REDO: "redo",
    Action.HINT: "hint",
    Action.PAUSE: "menu",
}


def pad_style(name: str) -> PadStyle:
    name = name.lower()
    if any(word in name for word in ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5", "sony")):
        return PadStyle.PLAYSTATION
    if any(word in name for word in ("nintendo", "switch", "joy-con")):
        return PadStyle.NINTENDO
    return PadStyle.XBOX


def pad_label(code: str, style: PadStyle) -> Label:
    return _PAD[code][style.value] if code in _PAD else _ARROWS.get(code, Label("?"))


def key_label(code: str) -> Label:
    side, _, key = code.partition(" ")
    short = side[0].upper() + key.title() if key and side in ("left", "right") else code.title()
    return _ARROWS.get(code) or Label(_KEYS.get(code, short)[:_LONGEST_KEY_NAME])


def mouse_label(action: Action) -> Label:
    """A pointer has no button for an action, so its prompt shows what the action does."""
    return Label(action.title(), _MOUSE_GLYPHS.get(action, action.value))

"""What keys and pad buttons are called on screen."""

from enum import Enum
from typing import NamedTuple

from game.ui.input.actions import Action
from game.words.controls import action_name, button_names, key_name


class PadStyle(Enum):
    XBOX = 0
    PLAYSTATION = 1
    NINTENDO = 2


class Label(NamedTuple):
    name: str  # For sentences.
    glyph: str = ""  # Drawn instead of the name on a prompt, if there is one.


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

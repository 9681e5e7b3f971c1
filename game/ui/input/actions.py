"""What the player did, in terms that no longer depend on SDL's events, and where a direction leads."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from pygame import Rect

Point = tuple[int, int]  # In the pixels of the window's surface.
_Key = TypeVar("_Key")


class Device(StrEnum):
    MOUSE = "mouse"
    KEYS = "keys"
    PAD = "pad"


class Action(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    BACK = "back"
    SEND = "send"
    SEND_ALL = "send all"
    POUR = "pour"
    FEWER = "fewer"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    PAUSE = "pause"
    # Keyboard shortcuts for things that the menus also offer.
    COPY = "copy"
    PASTE = "paste"
    ERASE = "erase"
    FULLSCREEN = "fullscreen"
    NEW_GAME = "new game"
    QUIT = "quit"
    # For a screen reader.
    READ_SCREEN = "read screen"
    READ_TOPS = "read tops"
    READ_WANTED = "read wanted"
    READ_CARDS = "read cards"  # This reads the top cards and the wanted cards together.
    READ_MOVES = "read moves"
    READ_PILE = "read pile"


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
READING = {action for action in Action if action.startswith("read ")}
REPEATING = {*DIRECTIONS, Action.POUR, Action.FEWER, Action.UNDO, Action.REDO, Action.ERASE}


class Press(NamedTuple):
    """A key or pad button went down. `code` is set if it is one that can be bound."""

    action: Action | None
    device: Device
    code: str = ""
    repeated: bool = False


class Aim(NamedTuple):
    """The right stick points this way."""

    x: float
    y: float


class Jump(NamedTuple):
    """The focus goes straight to a slot. With `press`, cards are also picked up or placed there."""

    slot: int
    press: bool = False


class Hover(NamedTuple):
    at: Point


class Click(NamedTuple):
    at: Point
    secondary: bool
    nth: int  # 2 for the second click of a double-click.


class Release(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    down: bool


class Typed(NamedTuple):
    text: str


Input = Press | Aim | Jump | Hover | Click | Release | Wheel | Typed


def is_deliberate(event: Input) -> bool:
    """Say whether the input is one that may skip an animation or stop a demonstration."""
    if isinstance(event, Click):
        return event.nth == 1
    return isinstance(event, Aim | Wheel) or (isinstance(event, Press) and not event.repeated)


def neighbour(
    start: Rect, places: Mapping[_Key, Rect], direction: tuple[int, int], straightness: float = 0.01
) -> _Key | None:
    """Find the place that lies next in a direction.

    Sideways, the same row comes first. Up and down, `straightness` weighs staying in a column against
    going to the nearest row; at its default every row is visited, so every place can be reached.
    """
    dx, dy = direction
    costs: dict[_Key, tuple[bool, float]] = {}
    for key, rect in places.items():
        x, y = rect.centerx - start.centerx, rect.centery - start.centery
        same_row = abs(y) < min(rect.height, start.height) / 2
        if dx and x * dx > 1:
            costs[key] = (not same_row, abs(x) + 2 * abs(y))
        elif dy and y * dy > 0 and not same_row:
            costs[key] = (False, abs(y) + straightness * abs(x))
    return min(costs, key=costs.__getitem__, default=None)

"""The player's options and the few other things remembered from one launch to the next."""

import os
from collections.abc import Mapping
from typing import Any, NamedTuple

_VOLUMES = tuple(range(0, 101, 10))
_NOWHERE = -1_000_000  # A place on no screen, so the window opens in the middle of the main one.
_NUMBERS = range(_NOWHERE, -_NOWHERE)  # Far inside what SDL's integers hold.

CHOICES: dict[str, tuple[Any, ...]] = {
    "text_size": (100, 125, 150, 175, 200),
    "animation_speed": (50, 75, 100, 150, 200, 300),
    "clock_speed": (50, 100),
    "scanning": (0, 6, 10, 15, 25),
    "effects_volume": _VOLUMES,
    "ambience_volume": _VOLUMES,
    "music_volume": _VOLUMES,
    "grade": (*(f"depth-{depth}" for depth in range(2, 8)), "breeze", "gust", "gale", "shuffle"),
}


class Settings(NamedTuple):
    sky: str = "dusk"
    card_back: str = ""  # Empty means the first design.
    four_colour: bool = False
    high_contrast: bool = False
    text_size: int = 100
    fullscreen: bool = os.environ.get("SteamDeck") == "1"  # noqa: SIM112 (Steam spells it so)
    animation_speed: int = 100
    reduced_motion: bool = False
    hide_clock: bool = False
    hide_score: bool = False
    guides: bool = True
    clock_speed: int = 100  # How fast a countdown drains, in per cent.
    one_click: bool = False
    status_line: bool = False
    effects_volume: int = 70
    ambience_volume: int = 40
    music_volume: int = 50
    mute: bool = False
    rumble: bool = True
    key_bindings: str = ""
    pad_bindings: str = ""

    # These are not options, so "Reset to defaults" leaves them alone.
    grade: str = "breeze"  # The rung that New Game deals.
    language: str = ""  # Empty means the system's language.
    scanning: int = 0  # Tenths of a second on each stop of one-switch scanning, or 0 for none.
    open_cards: bool = False
    initials: str = "YOU"
    tutorial_offered: bool = False
    help_explained: bool = False
    unknown_pads: str = ""  # The models that the player has been told of, with spaces between.
    window_width: int = 1280
    window_height: int = 800
    window_left: int = _NOWHERE
    window_top: int = _NOWHERE
    window_maximised: bool = False


DEFAULT_OPTIONS = {
    name: Settings._field_defaults[name] for name in Settings._fields[: Settings._fields.index("grade")]
}


def read_settings(stored: Mapping[str, Any]) -> Settings:
    """A value that this version does not know falls back to its default."""
    return Settings(
        **{
            name: value
            for name, value in stored.items()
            if name in Settings._fields
            and type(value) is type(Settings._field_defaults[name])
            and value in CHOICES.get(name, (value,))
            and (type(value) is not int or value in _NUMBERS)
        }
    )

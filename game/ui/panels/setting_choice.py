"""A control for one of the player's settings."""

from collections.abc import Mapping
from typing import Any

from game.settings import CHOICES
from game.ui.panels.controls import Choice
from game.ui.panels.panel import PanelScene

_SWITCH = {False: "Off", True: "On"}


def setting_choice(
    panel: PanelScene, name: str, setting: str, values: Mapping[Any, str] | None = None
) -> Choice:
    """Without `values`, it is a percentage if the setting has a list of choices, and otherwise a switch."""
    context = panel.context
    values = values or {value: f"{value}%" for value in CHOICES.get(setting, ())} or _SWITCH

    def choose(value: object) -> None:
        context.change(**{setting: value})

    current = getattr(context.settings, setting)
    return Choice(panel.theme, name, values, current if current in values else next(iter(values)), choose)

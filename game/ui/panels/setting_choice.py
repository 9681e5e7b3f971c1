"""A control for one of the player's settings."""

from collections.abc import Mapping
from typing import Any

from game.settings import CHOICES
from game.ui.panels.controls import Choice
from game.ui.shell.context import Context
from game.words.figures import percent
from game.words.language import _


def setting_choice(
    context: Context, setting: str, name: str, values: Mapping[Any, str] | None = None
) -> Choice:
    """Without `values`, it is a percentage if the setting has a list of choices, and otherwise a switch."""
    values = (
        values
        or {value: percent(value / 100) for value in CHOICES.get(setting, ())}
        or {False: _("Off"), True: _("On")}
    )

    def choose(value: object) -> None:
        context.change(**{setting: value})

    current = getattr(context.settings, setting)
    return Choice(
        context.theme, setting, name, values, current if current in values else next(iter(values)), choose
    )

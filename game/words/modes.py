"""What the ways to play are called."""

from game.play.modes import Mode
from game.words.language import _


def mode_name(mode: Mode) -> str:
    return {Mode.CLASSIC: _("Classic"), Mode.DAILY: _("Daily"), Mode.TIME_ATTACK: _("Time Attack")}[mode]

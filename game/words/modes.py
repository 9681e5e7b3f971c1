"""What the ways to play are called."""

from game.play.modes import Mode
from game.words.language import _


def mode_name(mode: Mode) -> str:
    return {
        Mode.CLASSIC: _("Classic"),
        Mode.DAILY: _("Daily"),
        Mode.TIME_ATTACK: _("Time Attack"),
        Mode.ASCENT: _("Ascent"),
        Mode.SLOW_TIME_ATTACK: _("Slow Time Attack"),
        Mode.SLOW_ASCENT: _("Slow Ascent"),
    }[mode]

"""What the window says when something goes wrong."""

from game.storage.error_log import Logged
from game.words.language import _


def error_report(logged: Logged, game_saved: bool) -> str:
    if game_saved and logged.written:
        words = _("Your game is saved. The details are in {path}")
    elif game_saved:
        words = _("Your game is saved. {path} could not be written, so the details went to the terminal.")
    elif logged.written:
        words = _("The details are in {path}")
    else:
        words = _("{path} could not be written, so the details went to the terminal.")
    return words.format(path=logged.path)

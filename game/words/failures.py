"""What the player is told when the program or its analysis process fails."""

from game.analysis.process.questions import Failed, Trouble
from game.storage.error_log import Logged
from game.words.language import _


def describe_failure(failed: Failed) -> str:
    match failed.reason:
        case Trouble.CANNOT_START:
            words = _("the analysis process could not start: {detail}")
        case Trouble.DIED:
            words = _("the analysis process ended with status {detail}")
        case Trouble.STUCK:
            words = _("the analysis process stopped answering")
    return words.format(detail=failed.detail)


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

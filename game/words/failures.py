"""Why the analysis process gave no answer, as clauses."""

from game.analysis.process.questions import Failed, Trouble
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

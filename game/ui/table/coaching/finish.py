"""The offer to finish a game that is as good as won."""

from game.play.gestures import finishing_moves
from game.play.session import Session
from game.rules import Move, Outcome
from game.ui.draw.theme import GOLD
from game.ui.input.actions import Action
from game.ui.shell.context import Context
from game.ui.table.picture.hud import Message
from game.ui.table.picture.prompts import Prompt
from game.words.language import _


def finish_prompt() -> Prompt:
    return Prompt(Action.HINT, _("Finish"), urged=True, glyph="star")


def finish_message() -> Message:
    return Message(_("The rest plays itself: choose Finish"), GOLD)


class Finish:
    """Foundation plays alone are found at once. A line with pours is looked for in the background."""

    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self.moves: tuple[Move, ...] = ()
        self.searching = self._asked = False
        self.look()

    def look(self) -> None:
        """At a new position."""
        session = self._session
        self.moves = tuple(finishing_moves(session.position) or ())
        all_face_up = session.outcome is Outcome.PLAYING and not any(session.position.face_down)
        self.searching = all_face_up and session.may_finish_with_pours and not self.moves
        self.interrupt()

    def interrupt(self) -> None:
        """The analysis process has been given another question."""
        self._asked = False

    def update(self) -> bool:
        """Says whether an answer has just come."""
        if not self.searching:
            return False
        from game.analysis.process.questions import AskFinish
        from game.analysis.solver.verdicts import Solution

        if not self._asked:
            self._context.analysis.ask(AskFinish(self._session.position))
            self._asked = True
        if (answer := self._context.analysis.poll()) is None:
            return False
        self.searching, self.moves = False, answer.moves if isinstance(answer, Solution) else ()
        return True

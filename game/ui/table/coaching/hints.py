"""Asking the coach for a move, without ever waiting for it."""

from typing import TYPE_CHECKING

from game.play.session import Session
from game.rules import PILES, Move
from game.ui.draw.theme import CYAN
from game.ui.shell.context import Context
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Marks, pointings
from game.words.language import _

if TYPE_CHECKING:
    from game.analysis.coach.hints import Hint

_PLAN_SHOWN = 2  # More arrows than this would be a tangle.


class Hints:
    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self.hint: Hint | None = None
        self.waiting = False
        self.trouble = ""  # Why there is no hint, after an answer without one.

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.hint.move,) * self.hint.count if self.hint else ()

    def ask(self) -> None:
        from game.analysis.process.questions import AskHint

        self._context.analysis.ask(AskHint(self._session.position))
        self.waiting, self.trouble = True, ""

    def forget(self) -> None:
        if self.waiting:
            self._context.analysis.cancel()
        self.hint, self.waiting = None, False

    def update(self) -> bool:
        """Says whether an answer has just come."""
        if not self.waiting or (answer := self._context.analysis.poll()) is None:
            return False
        from game.analysis.process.questions import Advice, Failed
        from game.words.failures import describe_failure

        self.waiting = False
        if isinstance(answer, Failed):
            self.trouble = describe_failure(answer)
        elif isinstance(answer, Advice) and answer.hint:
            self.hint = answer.hint
        else:
            self.trouble = _("the coach sees no way forward from here: try Undo or Rewind")
        return True

    def marked(self, marks: Marks) -> Marks:
        if not (hint := self.hint):
            return marks
        first, *plan = pointings(self._session.position, [(hint.move, hint.count), *hint.plan[:_PLAN_SHOWN]])
        return marks._replace(hint=first, plan=plan)

    def message(self) -> Message | None:
        if not (hint := self.hint):
            return None
        from game.words.hints import describe_hint

        named = {*hint.move, hint.reason.pile, *(hint.reason.rival[0] if hint.reason.rival else ())}
        return Message(
            describe_hint(self._session.position, hint), CYAN, [pile for pile in PILES if pile in named]
        )

"""Asking the coach for a move, without ever waiting for it."""

from typing import TYPE_CHECKING

from game.play.session import Session
from game.ui import timing
from game.ui.shell.context import Context

if TYPE_CHECKING:
    from game.analysis.coach.reasons import Hint


class Hints:
    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self.hint: Hint | None = None
        self.waiting = False
        self.trouble = ""  # Why there is no hint, after an answer without one.
        self._idle = 0.0  # Since the last move.

    def ask(self) -> None:
        from game.analysis.process.questions import AskHint

        self._context.analyst.ask(AskHint(self._session.position))
        self.waiting, self.trouble = True, ""

    def forget(self) -> None:
        if self.waiting:
            self._context.analyst.cancel()
        self.hint, self.waiting, self._idle = None, False, 0.0

    def update(self, seconds: float) -> bool:
        """Says whether an answer has just come."""
        self._idle += seconds
        if not self.waiting or (answer := self._context.analyst.poll()) is None:
            return False
        from game.analysis.process.questions import Advice, Failed

        self.waiting = False
        if isinstance(answer, Failed):
            self.trouble = f"no hint: {answer.reason}"
        elif isinstance(answer, Advice) and answer.hint:
            self.hint = answer.hint
        else:
            self.trouble = "the coach sees no way forward from here: try Undo or Rewind"
        return True

    def due(self) -> "Hint | None":
        """For letting the coach play: lets the last move land, shows the next, and then gives it."""
        beats = self._idle * self._context.settings.animation_speed / 100 / timing.AUTOPLAY_GAP
        if not (self.hint or self.waiting) and beats >= 0.5:
            self.ask()
        return self.hint if beats >= 1.3 else None

"""Asking the coach for a move, without ever waiting for it."""

from typing import TYPE_CHECKING

from game.session import Session
from game.ui import timing
from game.ui.context import Context

if TYPE_CHECKING:
    from game.analysis.reasons import Hint


class Hints:
    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self.hint: Hint | None = None
        self.waiting = False
        self.trouble = ""  # Why there is no hint, after an answer without one.
        self._since_asked = 0.0

    def ask(self) -> None:
        from game.analysis.questions import AskHint

        self._context.analyst.ask(AskHint(self._session.position, self._session.deal.open_cards))
        self.waiting, self.trouble, self._since_asked = True, "", 0.0

    def forget(self) -> None:
        if self.waiting:
            self._context.analyst.cancel()
        self.hint, self.waiting = None, False

    def update(self, seconds: float) -> bool:
        """Says whether an answer has just come."""
        self._since_asked += seconds
        if not self.waiting or (answer := self._context.analyst.poll()) is None:
            return False
        from game.analysis.questions import Advice, Failed

        self.waiting = False
        if isinstance(answer, Failed):
            self.trouble = f"no hint: {answer.reason}"
        elif isinstance(answer, Advice) and answer.hint:
            self.hint = answer.hint
        else:
            self.trouble = "the coach sees no way forward from here: try Undo or Rewind"
        return True

    def due(self) -> "Hint | None":
        """For letting the coach play: keeps asking, and gives each hint once it has been on show."""
        if not (self.hint or self.waiting):
            self.ask()
        shown_for = timing.AUTOPLAY_GAP * 100 / self._context.settings.animation_speed
        return self.hint if self._since_asked >= shown_for else None

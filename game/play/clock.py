"""When time counts. No thinking is free: while the clock is stopped, the cards must be covered."""

from game.play.session import Session
from game.rules import Outcome

GRACE = 10.0  # Seconds that the clock runs on, with the cards in view, after the player turns away.


class Clock:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._away = 0.0
        self._since_loss = 0.0  # A lost table stays in view, so this is charged if the game goes on.

    def is_stopped(self, paused: bool) -> bool:
        return self._session.outcome is Outcome.PLAYING and (paused or self._away >= GRACE)

    def advance(self, seconds: float, paused: bool, attended: bool) -> None:
        session = self._session
        if not session.clock_started:
            return
        self._away = 0.0 if attended else self._away + seconds
        if session.outcome is Outcome.LOST:
            self._since_loss += seconds
        elif session.outcome is Outcome.PLAYING and not self.is_stopped(paused):
            session.tick(seconds + self._since_loss)
            self._since_loss = 0.0

    def stall(self, seconds: float) -> None:
        """Holding the title bar freezes the window with its cards in view. A countdown pays for that."""
        if self._session.mode.terms.countdown:
            self.advance(seconds, paused=False, attended=True)

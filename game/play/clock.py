"""The clock decides when time counts. While it is stopped, the cards must be covered."""

from game.play.session import Session
from game.rules import Outcome

GRACE = 10.0  # Seconds that the clock runs on, with the cards in view, after the player turns away.
LONGEST_STALL = 60.0  # After a longer freeze the computer was probably asleep. Only a countdown charges more.
_A_GLANCE = 0.001  # A lead-in charges this, so that a resumed game does not get another lead-in.


class Clock:
    def __init__(self, session: Session, lead_in: float = 0.0) -> None:
        """A game that has not begun has `lead_in` seconds free. A move ends them."""
        self._session = session
        self.is_fresh = not (
            session.seconds or session.steps
        )  # The game had not begun when it got this clock.
        self._lead_in = lead_in if self.is_fresh else 0.0
        if self._lead_in:
            session.tick(_A_GLANCE)
        self._away = 0.0
        self._since_loss = 0.0  # A lost table stays in view, so this is charged if the game goes on.

    @property
    def lead_in(self) -> float:
        """Return the seconds until the clock starts."""
        return 0.0 if self._session.steps else self._lead_in

    def is_stopped(self, paused: bool) -> bool:
        return self._session.outcome is Outcome.PLAYING and (paused or self._away >= GRACE)

    def advance(self, seconds: float, paused: bool, attended: bool) -> None:
        session = self._session
        if not session.clock_started:
            return
        self._away = 0.0 if attended else self._away
        stopped = self.is_stopped(paused)
        self._away += 0.0 if attended else seconds
        if session.outcome is Outcome.LOST:
            self._since_loss += seconds
        elif session.outcome is Outcome.PLAYING and not stopped:
            free = min(seconds, self.lead_in)
            self._lead_in -= free
            session.tick(seconds - free + self._since_loss)
            self._since_loss = 0.0

    def stall(self, seconds: float, paused: bool) -> None:
        """Holding the title bar freezes the window with its cards in view, so that time is charged."""
        limit = seconds if self._session.mode.terms.countdown else LONGEST_STALL
        if not self.is_stopped(paused):
            self.advance(min(seconds, limit), paused, attended=True)

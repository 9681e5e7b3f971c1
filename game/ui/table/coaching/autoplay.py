"""The coach playing by itself: it shows each move with its reason, and then makes it."""

from game.play.session import Session
from game.rules import Outcome
from game.ui.shell.context import Context
from game.ui.table.coaching.hints import Hints
from game.ui.table.coaching.pace import Pace
from game.ui.table.view import TableView


class Autoplay:
    def __init__(self, context: Context, session: Session, view: TableView, gap: float) -> None:
        self._session, self._view = session, view
        self.hints, self.pace = Hints(context, session), Pace(gap)

    @property
    def over(self) -> bool:
        return self._session.outcome is not Outcome.PLAYING or bool(self.hints.trouble)

    def step(self) -> bool:
        """Make the move on show, if there is one."""
        if moves := self.hints.moves:
            self._session.play(*moves)
            self.hints.forget()
            self._view.follow(self._session.now)
        return bool(moves)

    def update(self, seconds: float) -> bool:
        """Says whether it moved. The last move lands before the next is shown."""
        if self.hints.update():
            self._view.invalidate()
        if self.hints.hint:
            return self.pace.due(seconds) and self.step()
        if not (self.over or self.hints.waiting or self._view.cards_moving):
            self.hints.ask()
        return False

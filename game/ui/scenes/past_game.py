"""One game from the history: resume it, try it again or watch it."""

from collections.abc import Callable
from functools import partial

from game.play.session import Session
from game.rules import Outcome
from game.storage.store import GameSummary
from game.ui import wording
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Figure, Row, Text
from game.ui.shell import dealer, sharing
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToReplay, ToTable, Transition, go, push


class PastGameScene(PanelScene):
    width = 660

    def __init__(self, context: Context, game: GameSummary) -> None:
        super().__init__(context)
        self.title = wording.deal_name(game.number, game.day)
        self._game = game
        self._news = ""

    def rows(self) -> list[Row]:
        theme, game = self.theme, self._game
        uses: dict[str, Callable[[Session], Transition | None]] = {}
        if game.resumable:
            uses["Resume"] = lambda session: go(ToTable(session))
        if not (
            game.mode.terms.countdown and game.outcome is Outcome.PLAYING
        ):  # Or its cards could be studied off the clock.
            uses["Retry"] = dealer.same_deal_again
            uses["Watch"] = lambda session: push(ToReplay(session.record(), 0))
            uses["Copy"] = self._copy
        about = f"{wording.kind_of_game(game.mode, game.grade, game.open_cards)} · {wording.result(game)}"
        return [
            [Text(theme, self._news or about, colour=theme.muted)],
            [
                Figure(theme, f"{game.score:,}", "score"),
                Figure(theme, wording.clock(game.seconds), "time"),
                Figure(theme, f"{game.moves:,}", "moves"),
            ],
            [self.button(name, partial(self._load, use)) for name, use in uses.items()],
        ]

    def _load(self, use: Callable[[Session], Transition | None]) -> Transition | None:
        session = self.context.store.load(self._game.id)
        return use(session) if session else None

    def _copy(self, session: Session) -> None:
        self._news = f"{sharing.copy(session)}."

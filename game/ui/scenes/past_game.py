"""One game or climb from the history: resume it, try it again or review it."""

from collections.abc import Callable
from functools import partial

from game.play.session import Session
from game.rules import Outcome
from game.storage.store import GameSummary
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Figure, Row, Text
from game.ui.shell import dealer, sharing
from game.ui.shell.assistance import resume, review
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition
from game.words import arcade, figures, games
from game.words.language import _, capitalised

_Use = Callable[[Session], Transition | None]


class PastGameScene(PanelScene):
    width = 660

    def __init__(self, context: Context, game: GameSummary) -> None:
        super().__init__(context)
        self._game = game
        self._news = ""

    def title(self) -> str:
        game = self._game
        return games.climb_name(game) if game.mode.terms.climbs else games.deal_name(game.number, game.day)

    def rows(self) -> list[Row]:
        theme, game, terms = self.theme, self._game, self._game.mode.terms
        uses = [self.button("resume", _("Resume"), partial(resume, self.context, game))] * game.resumable
        facts = {_("score"): figures.number(game.score)}
        if game.is_timed:
            facts[_("time")] = figures.clock(game.seconds)
        if terms.climbs:
            about = arcade.describe_ending(game.ending) if game.ending else games.result(game)
        else:
            about = games.side_by_side(games.listed_as(game)[1], games.result(game))
            facts[_("moves")] = figures.number(game.moves)
            # An unfinished timed game offers none of these, or it could be studied off the clock.
            if terms.allows_help or game.outcome is not Outcome.PLAYING:
                uses += [
                    self._use("retry", _("Retry"), dealer.same_deal_again),
                    self._use("review", _("Review"), partial(review, self.context)),
                    self._use("copy", _("Copy"), self._copy),
                ]
        return [
            [Text(theme, self._news or about, colour=theme.muted)],
            [Figure(theme, value, caption) for caption, value in facts.items()],
            uses,
        ]

    def _use(self, key: str, words: str, use: _Use) -> Button:
        return self.button(key, words, partial(self._load, use))

    def _load(self, use: _Use) -> Transition | None:
        session = self.context.store.load(self._game.id)
        return use(session) if session else None

    def _copy(self, session: Session) -> None:
        self._news = capitalised(sharing.copy(session))

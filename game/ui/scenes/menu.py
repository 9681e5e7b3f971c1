"""The title screen."""

from datetime import date
from functools import partial

from pygame import Rect

from game.play.ladder import Rung
from game.rules import Outcome
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.scenery import TitleArt
from game.ui.draw.theme import Theme
from game.ui.input.actions import Input
from game.ui.input.bindings import Label
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row
from game.ui.shell import dealer
from game.ui.shell.assistance import resume
from game.ui.shell.context import Context
from game.ui.shell.transitions import (
    QUIT,
    Handler,
    Page,
    Reply,
    ToTutorial,
    Transition,
    ask,
    go,
    push,
)
from game.words import games
from game.words.games import rung_name
from game.words.language import _


class MenuScene(PanelScene):
    width = 480
    padding = 0
    has_back_button = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._art: tuple[Theme, TitleArt] | None = None
        self._breeze = 0.0  # The picture's own clock, which stops when the picture does.
        self._idle = 0.0
        self._today = date.today()

    @property
    def art(self) -> TitleArt:
        if not self._art or self._art[0] is not self.theme:
            self._art = (self.theme, TitleArt(self.theme))
        return self._art[1]

    def room(self) -> Rect:
        return self.art.menu_room

    def rows(self) -> list[Row]:
        context, settings, button = self.context, self.context.settings, self.button

        def opens(page: Page) -> Handler:
            return partial(push, page)

        kind = games.with_open_cards(rung_name(Rung(settings.grade)), settings.open_cards)
        won_today = Outcome.WON in context.store.daily_results(self._today, self._today).values()
        done = Label(_("Won"), "star") if won_today else None
        return [
            self._continue_row(),
            [button("new game", _("New Game"), partial(dealer.new_game, context), note=kind)],
            [
                Button(self.theme, "daily", _("Daily"), opens(Page.DAILY), badge=done),
                button("more games", _("More games"), opens(Page.MORE_GAMES)),
            ],
            [
                button("records", _("Records"), opens(Page.HISTORY)),
                button("options", _("Options"), opens(Page.OPTIONS)),
                button("quit", _("Quit"), lambda: QUIT),
            ],
        ]

    def _continue_row(self) -> Row:
        if not (game := self.context.store.to_continue()):
            return []
        return [
            self.button(
                "continue", _("Continue"), partial(resume, self.context, game), note=games.so_far(game)
            )
        ]

    def enter(self) -> Transition | None:
        self._idle = 0.0
        super().enter()
        if self.context.settings.tutorial_offered:
            return None
        self.context.change(tutorial_offered=True)
        return ask(
            _("New to Box Kite?"),
            _("Four quick lessons, then a small table to win."),
            Reply("teach", _("Teach me"), partial(go, ToTutorial())),
            Reply("not now", _("Not now")),
        )

    def dismiss(self) -> None:
        self.focus = "quit"
        self.arrange()

    def handle(self, event: Input) -> Transition | None:
        self._idle = 0.0
        return super().handle(event)

    @property
    def animating(self) -> bool:
        return self.on_top and self.theme.moves_freely and self.context.window.attended

    def update(self, seconds: float) -> Transition | None:
        if (today := date.today()) != self._today:
            self._today = today
            self.arrange()
        self._breeze += seconds if self.animating else 0
        self._idle = self._idle + seconds if self.animating else 0.0
        return push(Page.DEMO) if self._idle > timing.ATTRACT_AFTER else None

    def draw_ground(self, canvas: Canvas, blend: float) -> None:
        self.art.draw(canvas, self._breeze + (blend * timing.STEP if self.animating else 0))

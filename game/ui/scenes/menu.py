"""The title screen."""

from datetime import date
from functools import partial

from pygame import Rect

from game.play.ladder import Rung
from game.play.modes import Mode
from game.play.school import next_to_play
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.scenery import TitleArt
from game.ui.draw.theme import Theme
from game.ui.input.actions import Input
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.title_buttons import NewGameButton, PictureButton
from game.ui.panels.widgets import Row
from game.ui.shell import dealer
from game.ui.shell.assistance import resume
from game.ui.shell.context import Context
from game.ui.shell.transitions import (
    QUIT,
    Handler,
    Page,
    Reply,
    ToSchool,
    ToTutorial,
    Transition,
    ask,
    go,
    push,
)
from game.words import daily, figures, games, school
from game.words.language import _


class MenuScene(PanelScene):
    width = TitleArt.MENU_WIDTH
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
        context, theme = self.context, self.theme
        deal, time_attack = (
            partial(dealer.new_game, context, mode) for mode in (Mode.CLASSIC, Mode.TIME_ATTACK)
        )

        def small(key: str, words: str, handler: Handler) -> Button:
            return Button(theme, key, words, handler, slim=True)

        return [
            self._continue_row(),
            [NewGameButton(theme, Rung(context.settings.grade), self._choose_rung, deal)],
            [
                PictureButton(
                    theme, "school", _("Flight School"), partial(push, ToSchool()), self._about_school()
                ),
                PictureButton(
                    theme,
                    "daily",
                    _("Daily"),
                    partial(push, Page.DAILY),
                    self._about_daily(),
                    str(self._today.day),
                ),
                PictureButton(
                    theme, "ascent", _("Ascent"), partial(dealer.ascent, context), self._about_ascent()
                ),
            ],
            [
                small("time attack", _("Time Attack"), time_attack),
                small("choose a deal", _("Choose a deal"), partial(push, Page.CHOOSE_DEAL)),
            ],
            [
                small("records", _("Records"), partial(push, Page.HISTORY)),
                small("options", _("Options"), partial(push, Page.OPTIONS)),
                small("quit", _("Quit"), lambda: QUIT),
            ],
        ]

    def _choose_rung(self, rung: Rung) -> None:
        self.context.remember(grade=rung.value)

    def _about_school(self) -> str:
        progress = self.context.store.stars()
        return school.whats_next(next_to_play(progress)) if progress else _("Learn to play")

    def _about_daily(self) -> str:
        store, today = self.context.store, self._today
        streak = store.daily_streak(today)
        state = daily.state_today(store.daily_results(today, today).get(today))
        return f"{state}\n{daily.streak(streak)}" if streak else state

    def _about_ascent(self) -> str:
        store = self.context.store
        best = store.top_ten(Mode.ASCENT.at_speed(self.context.settings.clock_speed))[:1]
        notes = [_("Best {points}").format(points=figures.number(entry.score)) for entry in best]
        if saved := store.climb_summary():
            notes.insert(0, games.side_by_side(_("Continue"), games.depth_name(saved.depth)))
        return "\n".join(notes) or _("Race the clock")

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

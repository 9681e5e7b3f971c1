"""Attract mode: the coach plays an Ascent that is never stored."""

from game.play.ascent import Climb, any_deal
from game.play.clock import Clock
from game.play.modes import Mode
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Hover, Input, is_deliberate
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.transitions import Transition, back
from game.ui.table.coaching import Autoplay
from game.ui.table.picture.countdown import Banner, band_height
from game.ui.table.picture.hud import Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.race import Ascent, Race, lead_in
from game.ui.table.view import Display, TableView
from game.words import arcade
from game.words.games import depth_name, mode_name
from game.words.language import _, pgettext

_LAST_DEPTH = 4  # The higher skies are for the player to find.


class DemoScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.climb = Climb.begin(Mode.ASCENT, any_deal)
        self._course = Ascent(self.climb)
        self._lay(Banner(mode_name(Mode.ASCENT), arcade.ascent_in_brief()))

    def _lay(self, opening: Banner) -> None:
        self.session = table = self.climb.table
        self.view = TableView(self.context, table.now, self.invalidate, silent=True)
        self._clock = Clock(table, lead_in(self.context.settings))
        self._race = Race(self.view, table, self._clock, opening)
        self._coach = Autoplay(self.context, table, self.view, timing.DEMO_GAP)
        self._over_for = 0.0

    def arrange(self) -> None:
        self.view.arrange(self.prompts(), band=band_height(self.theme))

    def enter(self) -> Transition | None:
        if not self.age:
            self.view.deal()
        return None

    def leave(self) -> None:
        self._coach.hints.forget()

    def handle(self, event: Input) -> Transition | None:
        return back() if isinstance(event, Hover) or is_deliberate(event) else None

    def interrupt(self, unplugged: bool) -> Transition | None:
        return back()

    def update(self, seconds: float) -> Transition | None:
        self.view.update(seconds)
        self._clock.advance(seconds, paused=not self.on_top, attended=True)
        self._race.update(seconds)
        if not self.on_top or self._clock.lead_in:
            return None
        if not self._coach.over:
            self._coach.update(seconds)
        elif not self.view.cards_moving:
            if not self._over_for:
                self.invalidate()
            self._over_for += seconds
        return self._go_on() if self._over_for >= timing.VERDICT else None

    def _go_on(self) -> Transition | None:
        climb = self.climb
        if not climb.cleared or climb.depth == _LAST_DEPTH:
            return back()
        self._lay(self._course.deal_next())
        self.arrange()
        self.view.deal()
        self.invalidate()
        return None

    @property
    def animating(self) -> bool:
        return self.view.animating or self._race.animating

    def prompts(self) -> Prompts:
        return Prompts(confirm=Prompt(Action.CONFIRM, pgettext("a game", "Play"), urged=True))

    def draw(self, canvas: Canvas, blend: float) -> None:
        demo = Readout(_("The coach"), _("Demo"), depth_name(self.climb.depth))
        display = Display(demo, self.prompts(), self._coach.hints.marked(Marks()))
        self.view.draw(canvas, blend, self._course.dress(self.theme, display, self._race, self._over_for > 0))

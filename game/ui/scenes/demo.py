"""Attract mode: the coach plays a game that is never stored."""

from itertools import count
from random import randrange

from game.play.deals import LAST_DEAL, numbered_deal
from game.play.session import Session
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Hover, Input, is_deliberate
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.transitions import Transition, back
from game.ui.table.coaching.autoplay import Autoplay
from game.ui.table.picture.hud import Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.view import Display, TableView
from game.words import figures
from game.words.language import _, pgettext


class DemoScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # Not from the catalogue, so that it cannot show the cards of a deal that the player will get.
        deals = (numbered_deal(randrange(LAST_DEAL) + 1) for _try in count())
        self.session = Session(next(deal for deal in deals if deal.has_tether))
        self.view = TableView(context, self.session.now, self.invalidate, silent=True)
        self._coach = Autoplay(context, self.session, self.view, timing.DEMO_GAP)

    def arrange(self) -> None:
        self.view.arrange(self.prompts())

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
        if self.on_top and self.age >= timing.ANALYSIS_WARM_UP:
            self._coach.update(seconds)
        return back() if self._coach.over and not self.animating else None

    @property
    def animating(self) -> bool:
        return self.view.animating

    def prompts(self) -> Prompts:
        return Prompts(confirm=Prompt(Action.CONFIRM, pgettext("a game", "Play"), urged=True))

    def draw(self, canvas: Canvas, blend: float) -> None:
        session, hints = self.session, self._coach.hints
        demo = Readout(_("The coach"), _("Demo"), figures.moves(session.now.move_count))
        self.view.draw(canvas, blend, Display(demo, self.prompts(), hints.marked(Marks()), hints.message()))

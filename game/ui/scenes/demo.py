"""The title screen's demonstration: the coach plays a climb that is never stored."""

from game.play.ascent import Climb, any_deal
from game.play.modes import Mode
from game.ui import timing
from game.ui.input.actions import Action, Hover, Input, is_deliberate
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition, back
from game.ui.table.coaching import Autoplay
from game.ui.table.picture.countdown import Banner, band_height
from game.ui.table.picture.hud import Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.race import RaceScene
from game.words import arcade
from game.words.games import depth_name, mode_name
from game.words.language import _, pgettext

_LAST_DEPTH = 4  # The higher skies are for the player to find.


class DemoScene(RaceScene):
    takes_moves = False
    silent = True

    def __init__(self, context: Context) -> None:
        self.climb = Climb.begin(Mode.ASCENT, any_deal)
        opening = Banner(mode_name(Mode.ASCENT), arcade.ascent_in_brief())
        super().__init__(context, self.climb, is_saved=False, opening=opening)
        self._coach = Autoplay(self, timing.DEMO_GAP)

    def arrange(self) -> None:
        self.make_room(band=band_height(self.theme))

    def handle(self, event: Input) -> Transition | None:
        return back() if isinstance(event, Hover) or is_deliberate(event) else None

    def interrupt(self, unplugged: bool) -> Transition | None:
        return back()

    def update(self, seconds: float) -> Transition | None:
        if self.clock and not self.clock.lead_in:
            self._coach.update(seconds)
        return back() if self._coach.hints.trouble else super().update(seconds)

    def ending(self) -> Transition | None:
        if self.ended_for < timing.VERDICT:
            return None
        return self.deal_next() if self.climb.cleared and self.climb.depth < _LAST_DEPTH else back()

    def readout(self) -> Readout:
        return Readout(_("The coach"), _("Demo"), depth_name(self.climb.depth))

    def message(self) -> None:
        return None

    def own_prompts(self) -> Prompts:
        return Prompts(confirm=Prompt(Action.CONFIRM, pgettext("a game", "Play"), urged=True))

    def marks(self) -> Marks:
        return self._coach.hints.marked(Marks())

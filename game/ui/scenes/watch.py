"""Watching the coach play on from the player's game."""

from game.play.session import Session
from game.rules import Outcome
from game.ui import timing
from game.ui.draw.theme import CORAL
from game.ui.input.actions import Action
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToTable, Transition, go
from game.ui.table.coaching import Autoplay
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.scene import TableScene
from game.words import figures
from game.words.language import _, capitalised


class WatchScene(TableScene):
    takes_moves = False

    def __init__(self, context: Context, session: Session) -> None:
        session.accept_help()
        super().__init__(context, session, saved_as=session)
        self.coach = Autoplay(self, timing.READING)

    def arrange(self) -> None:
        self.make_room(*map(self.coach.pace.prompts, (False, True)))

    def act(self, action: Action) -> Transition | None:
        if action in (Action.BACK, Action.PAUSE):
            return go(ToTable(self.session))
        if action in (Action.REDO, Action.RIGHT):
            self.coach.pace.playing = False
            self.coach.step()
        self.coach.pace.act(action)
        self.invalidate()
        return None

    def interrupt(self, unplugged: bool) -> Transition | None:
        self.coach.pace.playing = False
        return super().interrupt(unplugged)

    def update(self, seconds: float) -> Transition | None:
        coach = self.coach
        if (
            self.on_top
            and coach.pace.playing
            and self.session.outcome is Outcome.PLAYING
            and not coach.hints.trouble
        ):
            self.session.tick(seconds)
        coach.update(seconds)
        return super().update(seconds)

    def ending(self) -> Transition | None:
        return go(ToTable(self.session))

    def readout(self) -> Readout:
        return Readout(
            _("The coach"), f"×{self.coach.pace.speed}", figures.moves(self.session.now.move_count)
        )

    def message(self) -> Message | None:
        hints = self.coach.hints
        if hints.trouble:
            return Message(capitalised(hints.trouble), CORAL)
        return hints.message() if hints.hint else None

    def own_prompts(self) -> Prompts:
        return self.coach.pace.prompts()._replace(
            menu=Prompt(Action.BACK, _("Take over")), aside=Prompt(Action.REDO, _("Step"), glyph="right")
        )

    def marks(self) -> Marks:
        return self.coach.hints.marked(Marks())

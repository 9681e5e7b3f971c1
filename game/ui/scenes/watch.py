"""Watching the coach play on from the player's game."""

from game.play.session import Session
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CORAL
from game.ui.input.actions import Action, Input, Press
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.transitions import ToTable, Transition, go
from game.ui.table.coaching import Autoplay
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.view import Display, TableView
from game.words import figures
from game.words.language import _, capitalised


class WatchScene(Scene):
    fades_in = False

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        session.accept_help()
        self.session, self.view = session, TableView(context, session.now, self.invalidate)
        self.coach = Autoplay(context, session, self.view, timing.READING)

    def arrange(self) -> None:
        self.view.arrange(self.prompts(), *map(self.coach.pace.prompts, (False, True)))

    def enter(self) -> Transition | None:
        self.context.store.save(self.session)
        return None

    def leave(self) -> None:
        self.coach.hints.forget()
        self.context.store.save(self.session)

    def handle(self, event: Input) -> Transition | None:
        if not isinstance(press := self.view.through_prompts(event, self.prompts()), Press):
            return None
        if press.action in (Action.BACK, Action.PAUSE):
            return go(ToTable(self.session))
        if press.action in (Action.REDO, Action.RIGHT):
            self.coach.pace.playing = False
            self.coach.step()
            self.context.store.save(self.session)
        self.coach.pace.act(press.action)
        self.invalidate()
        return None

    def interrupt(self, unplugged: bool) -> Transition | None:
        self.coach.pace.playing = False
        self.invalidate()
        return None

    def update(self, seconds: float) -> Transition | None:
        self.view.update(seconds)
        if not self.on_top:
            return None
        if self.coach.over:
            return None if self.view.cards_moving or self.coach.hints.trouble else go(ToTable(self.session))
        if self.coach.pace.playing:
            self.session.tick(seconds)
        if self.coach.update(seconds):
            self.context.store.save(self.session)
        return None

    @property
    def animating(self) -> bool:
        return self.view.animating

    def prompts(self) -> Prompts:
        return self.coach.pace.prompts()._replace(
            help=Prompt(Action.BACK, _("Take over")), aside=Prompt(Action.REDO, _("Step"), glyph="right")
        )

    def draw(self, canvas: Canvas, blend: float) -> None:
        session, hints = self.session, self.coach.hints
        speed = Readout(_("The coach"), f"×{self.coach.pace.speed}", figures.moves(session.now.move_count))
        message = Message(capitalised(hints.trouble), CORAL) if hints.trouble else hints.message()
        self.view.draw(canvas, blend, Display(speed, self.prompts(), hints.marked(Marks()), message))

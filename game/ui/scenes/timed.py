"""Play against the clock, with no help: Time Attack's one table, or Ascent's one after another."""

from game.play.ascent import Game
from game.ui import timing
from game.ui.draw.theme import GOLD
from game.ui.input.actions import Action, Input, Press, is_deliberate
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition, go, push
from game.ui.table.coaching import Finish
from game.ui.table.picture.countdown import band_height
from game.ui.table.picture.hud import Message
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.race import RaceScene
from game.words.language import _

_HELP = (Action.UNDO, Action.REDO, Action.HINT, Action.COPY)


class TimedScene(RaceScene):
    music = "timed"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game, is_saved=True)
        # In a climb, sending the last cards home in time is part of the race.
        self.finish = None if game.mode.terms.climbs else Finish(self)

    def arrange(self) -> None:
        bar = Prompts(
            help=self.finish.prompt() if self.finish else None, menu=Prompt(Action.PAUSE, _("Menu"))
        )
        self.make_room(bar, band=band_height(self.theme))

    def handle(self, event: Input) -> Transition | None:
        if self.playing:
            return super().handle(event)
        wants_menu = isinstance(event, Press) and event.action in (Action.PAUSE, Action.BACK)
        if wants_menu and (pause := self._pause()):
            return pause
        return self._go_on() if is_deliberate(event) else None

    def act(self, action: Action) -> Transition | None:
        if action is Action.HINT and self.finish and self.finish.moves:
            self.play_out(self.finish.moves)
        elif action in _HELP:
            self.view.say(_("there is no undo or other help against the clock"))
        return self._pause() if action is Action.PAUSE else None

    def _pause(self) -> Transition | None:
        return None if self.kind.result() else push(self.kind.pause)

    def interrupt(self, unplugged: bool) -> Transition | None:
        super().interrupt(unplugged)
        return self._pause()

    def update(self, seconds: float) -> Transition | None:
        return super().update(seconds) or (self._go_on() if self.on_top and self.kind.retired else None)

    def ending(self) -> Transition | None:
        return self._go_on() if self.ended_for >= timing.VERDICT else None

    def _go_on(self) -> Transition | None:
        result = self.kind.result(self.view.layout.kite)
        return go(result) if result else self.deal_next()

    def message(self) -> Message | None:
        if not self.playing:
            return None
        calm = not self.hand.held and self.race.seconds > timing.LOW_TIME
        advice = Message(words, GOLD) if calm and (words := self.kind.advice()) else None
        return (self.finish and self.finish.message()) or self.notice() or advice or super().message()

    def own_prompts(self) -> Prompts:
        finish = self.finish.prompt() if self.finish and self.finish.moves else None
        return Prompts(help=finish, menu=Prompt(Action.PAUSE, _("Menu"))) if self.playing else Prompts()

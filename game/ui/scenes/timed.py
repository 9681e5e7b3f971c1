"""Play against the clock, with no help: Time Attack's one table, or Ascent's one after another."""

from game.play.ascent import Game
from game.rules import Outcome
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOLD
from game.ui.input.actions import Action, Input, Press, is_deliberate
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Scene
from game.ui.shell.transitions import ToWin, Transition, go, push
from game.ui.table.coaching import Finish, finish_message, finish_prompt
from game.ui.table.picture.countdown import Banner, band_height
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.race import Race, kind_of, lead_in
from game.ui.table.sitting import Sitting
from game.ui.table.view import Display
from game.words.language import _

_HELP = (Action.UNDO, Action.REDO, Action.HINT, Action.COPY)


class TimedScene(Scene):
    fades_in = False
    music = "timed"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        self._course = kind_of(game)
        self._lay()

    def _lay(self, opening: Banner | None = None) -> None:
        self.session = self._course.table
        self.sitting = Sitting(self, self.session, self._store, lead_in(self.context.settings, not opening))
        self.view, self.field = self.sitting.view, self.sitting.field
        self.finish = Finish(self.context, self.session)
        self._race = Race(self.view, self.session, self.sitting.clock, opening)

    def _store(self) -> None:
        """A run is charged up to the next save, so that being cut off gives no time back."""
        self.finish.look()
        running = self.session.outcome is Outcome.PLAYING and not self.sitting.covered
        self.context.store.save(self.game, timing.COUNTDOWN_SAVE if running else 0.0)

    def arrange(self) -> None:
        finish = Prompts(None if self.session.mode.terms.climbs else finish_prompt())
        self.field.arrange(_menu(Action.BACK), _menu(Action.PAUSE), finish, band=band_height(self.theme))

    def enter(self) -> Transition | None:
        self.sitting.enter()
        return None

    def leave(self) -> None:
        self.field.drop()
        self.context.store.save(self.game)

    def handle(self, event: Input) -> Transition | None:
        if not self.sitting.in_play:
            wants_menu = isinstance(event, Press) and event.action in (Action.PAUSE, Action.BACK)
            return (self._pause() if wants_menu else None) or (
                self._go_on() if is_deliberate(event) else None
            )
        taken = self.sitting.handle(event, self.prompts())
        if not isinstance(taken, Action):
            return taken
        if taken is Action.HINT and self._finishes:
            self.sitting.play_out(self.finish.moves)
        elif taken in _HELP:
            self.view.say(_("there is no undo or other help against the clock"))
        return self._pause() if taken is Action.PAUSE else None

    @property
    def _finishes(self) -> bool:
        """In a run, sending the last cards home in time is part of the race."""
        return bool(self.finish.moves) and not self.session.mode.terms.climbs

    def _pause(self) -> Transition | None:
        return None if self._course.result() else push(self._course.pause)

    def interrupt(self, unplugged: bool) -> Transition | None:
        self.field.let_go()
        return self._pause()

    def lose_time(self, seconds: float) -> None:
        self.sitting.stall(seconds)

    def update(self, seconds: float) -> Transition | None:
        ended_for = self.sitting.ended_for
        self.sitting.update(seconds)
        self._race.update(seconds)
        if self.sitting.ended_for and not ended_for:
            self._judge()
        retired = self._course.retired
        return (
            self._go_on() if self.on_top and (retired or self.sitting.ended_for >= timing.VERDICT) else None
        )

    def _judge(self) -> None:
        self.field.drop()
        self.view.hush()
        self.sitting.save()
        if self.session.outcome is Outcome.WON:
            self.view.cue("cleared")
            return
        self.view.cue(self._course.loss_sound)
        if self.theme.moves_freely:
            self.view.kite.fall()

    def _go_on(self) -> Transition | None:
        if result := self._course.result():
            return go(
                result._replace(foundations=self.view.layout.kite) if isinstance(result, ToWin) else result
            )
        self._lay(self._course.deal_next())
        self.arrange()
        self.invalidate()
        return self.enter()

    @property
    def animating(self) -> bool:
        return self.view.animating or self._race.animating

    def focused(self) -> Focus | None:
        return self.sitting.focus()

    def message(self) -> Message | None:
        if not self.sitting.in_play:
            return None
        if self._finishes and not (self.sitting.covered or self.field.hand.held):
            return finish_message()
        calm = not self.field.hand.held and self._race.seconds > timing.LOW_TIME
        advice = Message(words, GOLD) if calm and (words := self._course.advice()) else None
        return self.sitting.notice() or advice or self.field.message()

    def prompts(self) -> Prompts:
        if not self.sitting.in_play:
            return Prompts()
        prompts = _menu(self.field.menu_action) | self.field.prompts()
        return prompts._replace(help=finish_prompt()) if self._finishes else prompts

    def draw(self, canvas: Canvas, blend: float) -> None:
        sitting = self.sitting
        marks = self.field.marks() if sitting.in_play else Marks()
        display = Display(None, self.prompts(), marks, self.message(), sitting.covered)
        self.view.draw(
            canvas, blend, self._course.dress(self.theme, display, self._race, sitting.ended_for > 0)
        )


def _menu(action: Action) -> Prompts:
    return Prompts(menu=Prompt(action, _("Menu")))

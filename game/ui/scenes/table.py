"""A game with no countdown, and the help that it allows."""

from game.play.session import Session
from game.rules import Outcome
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CORAL, CYAN, GOLD
from game.ui.input.actions import Action, Input, Press, is_deliberate
from game.ui.shell import sharing
from game.ui.shell.assistance import with_help
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Scene
from game.ui.shell.transitions import ToLost, ToPause, ToWin, Transition, go, push
from game.ui.table.coaching import Finish, Hints, finish_message, finish_prompt
from game.ui.table.picture import hud
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.sitting import Sitting
from game.ui.table.view import Display
from game.words import table as words
from game.words.language import _


class TableScene(Scene):
    fades_in = False

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        session.reopen()
        self.session, self.sitting = session, Sitting(self, session, self._store)
        self.view, self.field = self.sitting.view, self.sitting.field
        self.hints, self.finish = Hints(context, session), Finish(context, session)
        self._advised_at, self._play_hint_on_arrival = session.now, False

    def arrange(self) -> None:
        hints = (Prompts(Prompt(Action.HINT, name)) for name in (_("Hint"), _("Play it"), _("Finish")))
        self.field.arrange(*hints, self._game_prompts(Action.BACK), self._game_prompts(Action.PAUSE))

    def enter(self) -> Transition | None:
        session = self.session
        went_back = session.now.move_count < self.view.board.shown.move_count
        self.sitting.enter()
        if went_back and not session.can_redo:
            self.view.say(words.went_back(session.now.move_count))
        return None

    def leave(self) -> None:
        self.field.drop()
        self.hints.forget()
        self.finish.interrupt()
        self.sitting.save()

    def handle(self, event: Input) -> Transition | None:
        if self.session.outcome is Outcome.LOST and isinstance(event, Press) and event.action is Action.UNDO:
            return self._act(Action.UNDO)
        if not self.sitting.in_play:  # The last cards are still flying.
            return self._end() if is_deliberate(event) else None
        taken = self.sitting.handle(event, self.prompts())
        return self._act(taken) if isinstance(taken, Action) else taken

    def _act(self, action: Action) -> Transition | None:
        session = self.session
        if action is Action.PAUSE:
            return push(ToPause(session))
        if action is Action.HINT and self.finish.moves:
            self.sitting.play_out(self.finish.moves)
        elif action is Action.COPY:
            self.view.say(sharing.copy(session))
        elif action is Action.HINT:
            return with_help(self.context, session, self._hint)
        elif action is Action.UNDO:
            return with_help(self.context, session, self._undo, needed=session.undo_would_peek)
        elif action is Action.REDO:
            session.redo()
            self.sitting.follow()
        return None

    def _undo(self) -> None:
        self.session.undo()
        self.sitting.follow()

    def _store(self) -> None:
        self.context.store.save(self.session)
        if self._advised_at is not self.session.now:
            self._advised_at = self.session.now
            self.hints.forget()
            self.finish.look()

    def _hint(self) -> None:
        if self.hints.moves:
            self.sitting.play(self.hints.moves)
        elif self.hints.waiting:
            self._play_hint_on_arrival = True
        else:
            self.field.drop()
            self.view.hush()
            self.session.accept_help()
            self.sitting.save()
            self.hints.ask()
            self.finish.interrupt()
            self._play_hint_on_arrival = False

    def _hint_arrived(self) -> None:
        self.view.hush()
        if self.hints.trouble:
            self.view.say(self.hints.trouble, CORAL)
        elif self._play_hint_on_arrival:
            self.sitting.play(self.hints.moves)
        else:
            self.context.cue("hint")

    def interrupt(self, unplugged: bool) -> Transition | None:
        self.field.let_go()
        self.sitting.save()
        return push(ToPause(self.session)) if unplugged and self.sitting.in_play else None

    def lose_time(self, seconds: float) -> None:
        self.sitting.stall(seconds)

    def update(self, seconds: float) -> Transition | None:
        second = int(self.session.seconds)
        self.sitting.update(seconds)
        if second != int(self.session.seconds) and not self.theme.settings.hide_clock:
            self.invalidate()
        if not self.sitting.in_play:
            pause = timing.WIN_HOLD if self.session.outcome is Outcome.WON else timing.END_PAUSE
            return self._end() if self.on_top and self.sitting.ended_for >= pause else None
        if self.age - seconds < timing.ANALYSIS_WARM_UP <= self.age:
            self.context.analysis.warm_up()
        if self.hints.update():
            self._hint_arrived()
        elif not self.hints.waiting and self.finish.update():
            self.invalidate()
        return None

    def _end(self) -> Transition:
        if self.session.outcome is Outcome.WON:
            return go(ToWin(self.session, self.view.layout.kite))
        self.view.jump(self.session.now)
        return push(ToLost(self.session, lambda: self.view.layout.bars.footer))

    @property
    def animating(self) -> bool:
        return self.view.animating

    def focused(self) -> Focus | None:
        return self.sitting.focus()

    def message(self) -> Message | None:
        session = self.session
        if not self.on_top:
            return Message(words.describe_loss(session), GOLD) if session.outcome is Outcome.LOST else None
        if self.sitting.covered:
            return self.sitting.notice()
        if self.hints.waiting:
            return Message(_("Thinking…"), CYAN)
        if self.finish.moves and self.sitting.in_play and not self.field.hand.held:
            return finish_message()
        return self.hints.message() or self.sitting.notice() or self.field.message()

    def prompts(self) -> Prompts:
        if not self.sitting.in_play:
            return Prompts()
        prompts = self._game_prompts(self.field.menu_action) | self.field.prompts()
        return prompts._replace(help=finish_prompt()) if self.finish.moves else prompts

    def _game_prompts(self, menu: Action) -> Prompts:
        return Prompts(
            help=Prompt(Action.HINT, _("Play it") if self.hints.hint else _("Hint")),
            undo=Prompt(Action.UNDO, _("Undo"), self.session.can_undo),
            redo=Prompt(Action.REDO, _("Redo"), self.session.can_redo),
            menu=Prompt(menu, _("Menu")),
        )

    def marks(self) -> Marks:
        return self.hints.marked(self.field.marks()) if self.sitting.in_play else Marks()

    def draw(self, canvas: Canvas, blend: float) -> None:
        readout = hud.clock_readout(self.session, self.theme.settings)
        display = Display(readout, self.prompts(), self.marks(), self.message(), self.sitting.covered)
        self.view.draw(canvas, blend, display)

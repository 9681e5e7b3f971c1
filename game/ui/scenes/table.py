"""A game with no countdown, and the help that it allows."""

from game.play.clock import Clock
from game.play.session import Session
from game.rules import Outcome
from game.ui import timing
from game.ui.draw.theme import GOLD
from game.ui.input.actions import Action, Input, Press, is_deliberate
from game.ui.shell import sharing
from game.ui.shell.assistance import with_help
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToLost, ToPause, ToWin, Transition, go, push
from game.ui.table.coaching import Finish, Hints
from game.ui.table.picture import hud
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.scene import TableScene
from game.words import table as words
from game.words.language import _


class UntimedScene(TableScene):
    def __init__(self, context: Context, session: Session) -> None:
        session.reopen()
        super().__init__(context, session, Clock(session), saved_as=session)
        self.hints, self.finish = Hints(self), Finish(self)

    def arrange(self) -> None:
        self.make_room(*self.hints.every_prompt(), Prompts(help=self.finish.prompt()), self._game_prompts())

    def enter(self) -> Transition | None:
        session = self.session
        went_back = session.now.move_count < self.view.board.shown.move_count
        super().enter()
        if went_back and not session.can_redo:
            self.view.say(words.went_back(session.now.move_count))
        return None

    def leave(self) -> None:
        self.hints.forget()
        super().leave()

    def handle(self, event: Input) -> Transition | None:
        """While a game's last cards are flying, a press skips to its ending or takes a loss back."""
        is_undo = isinstance(event, Press) and event.action is Action.UNDO
        if self.playing or (is_undo and self.session.outcome is Outcome.LOST):
            return super().handle(event)
        return self._end() if is_deliberate(event) else None

    def act(self, action: Action) -> Transition | None:
        session = self.session
        if action is Action.PAUSE:
            return push(ToPause(session))
        if not session.mode.terms.allows_help:
            return None
        if action is Action.HINT and self.finish.moves:
            self.play_out(self.finish.moves)
        elif action is Action.COPY:
            self.view.say(sharing.copy(session))
        elif action is Action.HINT:
            return with_help(self.context, session, self.hints.press)
        elif action is Action.UNDO:
            return with_help(self.context, session, self._undo, needed=session.undo_would_peek)
        elif action is Action.REDO:
            session.redo()
            self.follow()
        return None

    def _undo(self) -> None:
        self.session.undo()
        self.follow()

    def interrupt(self, unplugged: bool) -> Transition | None:
        super().interrupt(unplugged)
        return push(ToPause(self.session)) if unplugged and self.playing else None

    def update(self, seconds: float) -> Transition | None:
        second = int(self.session.seconds)
        transition = super().update(seconds)
        if second != int(self.session.seconds) and not self.theme.settings.hide_clock:
            self.invalidate()
        if self.playing and self.age - seconds < timing.ANALYSIS_WARM_UP <= self.age:
            self.context.analysis.warm_up()
        return transition

    def ending(self) -> Transition | None:
        pause = timing.WIN_HOLD if self.session.outcome is Outcome.WON else timing.END_PAUSE
        return self._end() if self.ended_for >= pause else None

    def _end(self) -> Transition:
        if self.session.outcome is Outcome.WON:
            return go(ToWin(self.session, self.view.layout.kite))
        self.view.jump(self.session.now)
        return push(ToLost(self.session, lambda: self.view.layout.bars.footer))

    def readout(self) -> Readout:
        return hud.clock_readout(self.session, self.theme.settings)

    def message(self) -> Message | None:
        session = self.session
        if not self.on_top:
            return Message(words.describe_loss(session), GOLD) if session.outcome is Outcome.LOST else None
        if self.covered:
            return self.notice()
        return self.finish.message() or self.hints.message() or super().message()

    def own_prompts(self) -> Prompts:
        return self._game_prompts() if self.playing else Prompts()

    def _game_prompts(self) -> Prompts:
        menu = Prompt(Action.PAUSE, _("Menu"))
        if not self.session.mode.terms.allows_help:
            return Prompts(menu=menu)
        return Prompts(
            help=self.finish.prompt() if self.finish.moves else self.hints.prompt(),
            undo=Prompt(Action.UNDO, _("Undo"), self.session.can_undo),
            redo=Prompt(Action.REDO, _("Redo"), self.session.can_redo),
            menu=menu,
        )

    def marks(self) -> Marks:
        return self.hints.marked(super().marks())

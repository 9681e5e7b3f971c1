"""The game itself: moves, hints, the clock, saving and the end."""

from functools import partial
from math import ceil

from game.play.clock import Clock
from game.play.gestures import gives_up_tether
from game.play.session import Session
from game.rules import Move, Outcome
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CORAL, CYAN, GOLD
from game.ui.input.actions import Action, Input, Press, is_deliberate
from game.ui.shell import sharing
from game.ui.shell.assistance import with_help
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Scene
from game.ui.shell.transitions import Reply, ToLost, ToPause, ToWin, Transition, ask, go, push
from game.ui.table.coaching.finish import Finish
from game.ui.table.coaching.hints import Hints
from game.ui.table.handling.hand import Play
from game.ui.table.picture import hud
from game.ui.table.picture.hud import Message
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.playfield import Playfield
from game.ui.table.view import Display, TableView
from game.words import table as words
from game.words.language import _

_HELP = (Action.UNDO, Action.REDO, Action.HINT, Action.COPY)


class TableScene(Scene):
    fades_in = False

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        session.reopen()
        self.session, self._clock = session, Clock(session)
        self.view = TableView(context, session.now, self.invalidate)
        self.field = Playfield(context, self.view)
        self.hints, self.finish = Hints(context, session), Finish(context, session)
        self._play_hint_on_arrival = False
        self._asking = False  # Its own question is over it, about cards that must stay in view.
        self._tethers_waived: set[int] = set()
        self._saved_at, self._still_for = session.seconds, 0.0

    def arrange(self) -> None:
        hints = (Prompts(Prompt(Action.HINT, name)) for name in (_("Hint"), _("Play it"), _("Finish")))
        self.field.arrange(*hints, self._game_prompts(Action.BACK), self._game_prompts(Action.PAUSE))

    def enter(self) -> Transition | None:
        session, self._asking = self.session, False
        if not self.age and not session.steps and not session.seconds:
            self.view.deal()
        went_back = session.now.move_count < self.view.board.shown.move_count
        self._follow()
        if went_back and not session.can_redo:
            self.view.say(words.went_back(session.now.move_count))
        return None

    def leave(self) -> None:
        self.field.drop()
        self.hints.forget()
        self.finish.interrupt()
        self._save()

    def handle(self, event: Input) -> Transition | None:
        if self.session.outcome is not Outcome.PLAYING:  # The last cards are still flying.
            if (
                isinstance(event, Press)
                and event.action is Action.UNDO
                and self.session.outcome is Outcome.LOST
            ):
                return self._act(Action.UNDO)
            return self._end() if is_deliberate(event) else None
        match self.field.handle(event, self.prompts()):
            case Play(moves):
                return self._request(moves)
            case Press(action=Action() as action):
                return self._act(action)
        return None

    def _act(self, action: Action) -> Transition | None:
        session = self.session
        if action in (Action.PAUSE, self.field.menu_action):
            return push(ToPause(session))
        if action is Action.HINT and self.finish.moves:
            session.play(*self.finish.moves)
            self._save()
            self.field.drop()
            self.hints.forget()
            self.view.cascade(session.now)
        elif action in _HELP and not session.mode.terms.allows_help:
            self.view.say(_("there is no undo or other help against the clock"))
        elif action is Action.COPY:
            self.view.say(sharing.copy(session))
        elif action is Action.HINT:
            return with_help(self.context, session, self._hint)
        elif action is Action.UNDO:
            return with_help(self.context, session, self._undo, needed=session.undo_would_peek)
        elif action is Action.REDO:
            session.redo()
            self._follow()
        return None

    def _request(self, moves: tuple[Move, ...]) -> Transition | None:
        position, pile = self.session.position, moves[0].source
        if pile in self._tethers_waived or not gives_up_tether(position, moves):
            self._play(moves)
            return None
        self._asking = True
        return ask(
            _("Give up your tether?"),
            words.only_tether(position.piles[pile][0]),
            Reply("keep", _("Keep it")),
            Reply("play", _("Play it"), partial(self._waive_tether, moves)),
        )

    def _waive_tether(self, moves: tuple[Move, ...]) -> None:
        self._tethers_waived.add(moves[0].source)
        if not self.session.out_of_time:
            self._play(moves)

    def _play(self, moves: tuple[Move, ...]) -> None:
        self.session.play(*moves)
        self._follow()

    def _undo(self) -> None:
        self.session.undo()
        self._follow()

    def _follow(self) -> None:
        """Save the game, and bring the table up to date with it."""
        self._save()
        if self.view.board.shown is not self.session.now:
            self.hints.forget()
            self.finish.look()
            self.field.follow(self.session.now)

    def _hint(self) -> None:
        if self.hints.moves:
            self._play(self.hints.moves)
        elif self.hints.waiting:
            self._play_hint_on_arrival = True
        else:
            self.field.drop()
            self.view.hush()
            self.session.accept_help()
            self._save()
            self.hints.ask()
            self.finish.interrupt()
            self._play_hint_on_arrival = False

    def _hint_arrived(self) -> None:
        self.view.hush()
        if self.hints.trouble:
            self.view.say(self.hints.trouble, CORAL)
        elif self._play_hint_on_arrival:
            self._play(self.hints.moves)
        else:
            self.context.cue("hint")

    def interrupt(self, unplugged: bool) -> Transition | None:
        self.field.let_go()
        self._save()
        pauses = unplugged or self.session.mode.terms.countdown
        return push(ToPause(self.session)) if pauses and self.session.outcome is Outcome.PLAYING else None

    def lose_time(self, seconds: float) -> None:
        self._clock.stall(seconds)

    def update(self, seconds: float) -> Transition | None:
        self.view.update(seconds)
        self._run_clock(seconds)
        if not self.on_top:
            return None
        if self.session.outcome is not Outcome.PLAYING:
            self._still_for = 0.0 if self.view.cards_moving else self._still_for + seconds
            return self._end() if self._still_for >= timing.END_PAUSE else None
        if self.age - seconds < timing.ANALYSIS_WARM_UP <= self.age and self.session.mode.terms.allows_help:
            self.context.analysis.warm_up()
        if self.hints.update():
            self._hint_arrived()
        elif not self.hints.waiting and self.finish.update():
            self.invalidate()
        return None

    def _run_clock(self, seconds: float) -> None:
        session, countdown = self.session, self.session.mode.terms.countdown
        second, covered = int(session.seconds), self.covered
        self._clock.advance(seconds, self._paused, self.context.window.attended)
        ticked = second != int(session.seconds)
        if covered != self.covered or (ticked and (countdown or not self.theme.settings.hide_clock)):
            self.invalidate()
        if ticked and 0 < ceil(session.seconds_left if countdown else 0) <= timing.LOW_TIME:
            self.context.cue("warning")
        if session.seconds - self._saved_at >= (timing.COUNTDOWN_SAVE if countdown else timing.CLOCK_SAVE):
            self._save()

    def _end(self) -> Transition:
        if self.session.outcome is Outcome.WON:
            return go(ToWin(self.session))
        self.view.jump(self.session.now)
        return push(ToLost(self.session, lambda: self.view.layout.bars.footer))

    def _save(self) -> None:
        self.context.store.save(self.session)
        self._saved_at = self.session.seconds

    @property
    def _paused(self) -> bool:
        return not (self.on_top or self._asking)

    @property
    def covered(self) -> bool:
        return self._clock.is_stopped(self._paused)

    @property
    def animating(self) -> bool:
        return self.view.animating

    def focused(self) -> Focus | None:
        return None if self.covered else self.field.focus()

    def message(self) -> Message | None:
        session, idle = self.session, not self.field.hand.held
        if not self.on_top:
            return Message(words.describe_loss(session), GOLD) if session.outcome is Outcome.LOST else None
        if self.covered:
            return Message(_("The clock has stopped. The cards will be back when you are."))
        if self.hints.waiting:
            return Message(_("Thinking…"), CYAN)
        if self.finish.moves and idle and session.outcome is Outcome.PLAYING:
            return Message(_("The rest plays itself: choose Finish"), GOLD)
        if not self.context.store.saving and idle:
            return self.hints.message() or Message(_("This game is not being saved"), CORAL)
        if (countdown := session.mode.terms.countdown) and not session.position.cards_home and idle:
            return Message(words.beat_the_clock(countdown), GOLD)
        return self.hints.message() or self.field.message()

    def prompts(self) -> Prompts:
        if not self.on_top or self.session.outcome is not Outcome.PLAYING:
            return Prompts()
        prompts = self._game_prompts(self.field.menu_action) | self.field.prompts()
        if not self.session.mode.terms.allows_help:
            prompts = prompts._replace(help=None, undo=None, redo=None)
        finish = Prompt(Action.HINT, _("Finish"), urged=True, glyph="star")
        return prompts._replace(help=finish) if self.finish.moves else prompts

    def _game_prompts(self, menu: Action) -> Prompts:
        return Prompts(
            help=Prompt(Action.HINT, _("Play it") if self.hints.hint else _("Hint")),
            undo=Prompt(Action.UNDO, _("Undo"), self.session.can_undo),
            redo=Prompt(Action.REDO, _("Redo"), self.session.can_redo),
            menu=Prompt(menu, _("Menu")),
        )

    def marks(self) -> Marks:
        in_play = self.on_top and self.session.outcome is Outcome.PLAYING
        return self.hints.marked(self.field.marks()) if in_play else Marks()

    def draw(self, canvas: Canvas, blend: float) -> None:
        session, settings, countdown = self.session, self.theme.settings, self.session.mode.terms.countdown
        readout = hud.clock_readout(session, settings)
        fuse = [hud.fuse_piece(self.theme, ceil(session.seconds_left), countdown.start)] if countdown else []
        self.view.draw(
            canvas, blend, Display(readout, self.prompts(), self.marks(), self.message(), self.covered, fuse)
        )

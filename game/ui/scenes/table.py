"""The game itself: the clock, saving, hints and the end."""

from functools import partial
from math import ceil

from game.play.gestures import finishing_moves, gives_up_tether
from game.play.session import Session
from game.rules import Move, Outcome
from game.ui import timing
from game.ui.draw.theme import CORAL, CYAN, GOLD
from game.ui.input.actions import Action, Input, is_deliberate
from game.ui.shell import sharing
from game.ui.shell.context import Context
from game.ui.shell.transitions import Reply, ToLost, ToPause, ToWin, Transition, ask, go, push
from game.ui.table.hints import Hints
from game.ui.table.hud import Message, Prompt
from game.ui.table.marks import Marks
from game.ui.table.play_scene import PlayScene
from game.words.hints import describe_hint

_HELP = (Action.UNDO, Action.REDO, Action.HINT, Action.COPY)


class TableScene(PlayScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.hints = Hints(context, session)
        self.watching = False
        self._play_hint_on_arrival = False
        self._outcome = session.outcome
        session.reopen()
        self._finish = finishing_moves(session.position)
        self._tethers_waived: set[int] = set()
        self._saved_at = session.seconds

    def enter(self) -> Transition | None:
        if not self.age and not self.session.steps and not self.session.seconds:
            self.deal()
        session, went_back = self.session, self.session.now.move_count < self.board.shown.move_count
        self.catch_up()
        if went_back and not session.can_redo:
            place = f"move {session.now.move_count}" if session.now.move_count else "the deal"
            self.say(f"back to {place}: Undo returns to where you were")
        self._save()
        return self._announce_loss()

    def leave(self) -> None:
        super().leave()
        self._stop_coach()
        self._save()

    def catch_up(self) -> None:
        if self.board.shown is not self.session.now:
            self.hints.forget()
            self._play_hint_on_arrival = False
            self._outcome, self._finish = self.session.outcome, finishing_moves(self.session.position)
            self._save()
        super().catch_up()

    def request(self, move: Move, count: int) -> Transition | None:
        position = self.session.position
        if move.source in self._tethers_waived or not gives_up_tether(position, move, count):
            return super().request(move, count)
        return ask(
            "Give up your tether?",
            f"A win must end on an ace or a king at the bottom of a pile, "
            f"and the {position.piles[move.source][0]} is the only one showing.",
            Reply("keep", "Keep it"),
            Reply("play", "Play it", partial(self._waive_tether, move, count)),
        )

    def _waive_tether(self, move: Move, count: int) -> Transition | None:
        self._tethers_waived.add(move.source)
        return self.request(move, count) or self._announce_loss()

    def handle(self, event: Input) -> Transition | None:
        if self._outcome is Outcome.WON:  # The last cards are still flying home.
            return go(ToWin(self.session)) if is_deliberate(event) else None
        if self.watching:
            if is_deliberate(event):
                self._stop_coach()
            return None
        return super().handle(event) or self._announce_loss()

    def act(self, action: Action) -> Transition | None:
        if action in (Action.PAUSE, self.menu_action):
            return self._pause()
        if action is Action.HINT and self._finish:
            self.play(*self._finish)
        elif action in _HELP and self.session.mode.terms.countdown:
            self.say("there is no undo or other help in Time Attack")
        elif action is Action.COPY:
            self.say(sharing.copy(self.session))
        elif action is Action.HINT:
            self._hint()
        else:
            return super().act(action)
        return None

    def interrupt(self, unplugged: bool) -> Transition | None:
        super().interrupt(unplugged)
        if self.watching:
            self._stop_coach()
        self._save()
        return (
            self._pause()
            if self._outcome is Outcome.PLAYING and (unplugged or self.session.mode.terms.countdown)
            else None
        )

    def update(self, seconds: float) -> Transition | None:
        super().update(seconds)
        if not self.on_top:
            return None
        if self._outcome is Outcome.WON:
            return None if self.board.active else go(ToWin(self.session))
        if self.age - seconds < timing.ANALYST_WARM_UP <= self.age and not self.session.mode.terms.countdown:
            self.context.analyst.warm_up()
        if self.context.window.attended and (self.session.steps or self.session.mode.terms.countdown):
            self._run_clock(seconds)
        if self.hints.update(seconds):
            self._hint_arrived()
        if self.watching and (hint := self.hints.due()):
            self.play(*[hint.move] * hint.count)
        return self._announce_loss()

    def _run_clock(self, seconds: float) -> None:
        session, timed = self.session, self.session.mode.terms.countdown
        before = session.seconds
        session.tick(seconds)
        if int(before) == int(session.seconds):
            return
        if timed or not self.theme.settings.hide_clock:
            self.invalidate()
        if session.out_of_time:
            self._outcome = Outcome.LOST
        elif timed and ceil(session.seconds_left) <= timing.LOW_TIME:
            self.context.cue("warning")
        if session.seconds - self._saved_at >= timing.CLOCK_SAVE:
            self._save()

    def _hint(self) -> None:
        if hint := self.hints.hint:
            self.play(*[hint.move] * hint.count)
        elif self.hints.waiting:
            self._play_hint_on_arrival = True
        else:
            self.drop()
            self._accept_help()
            self.hints.ask()

    def _hint_arrived(self) -> None:
        self.forget_message()
        if not self.hints.hint:
            self._stop_coach()
            self.say(self.hints.trouble, CORAL)
        elif self._play_hint_on_arrival:
            self._hint()
        elif not self.watching:
            self.context.cue("hint")

    def _watch(self) -> None:
        self._accept_help()
        self.watching = True

    def _accept_help(self) -> None:
        self.session.accept_help()
        self.forget_message()
        self._save()

    def _stop_coach(self) -> None:
        self.watching = self._play_hint_on_arrival = False
        self.hints.forget()
        self.invalidate()

    def _pause(self) -> Transition:
        return push(ToPause(self.session, self._watch))

    def _announce_loss(self) -> Transition | None:
        lost = self._outcome is Outcome.LOST
        return push(ToLost(self.session, lambda: self.board.layout.strip)) if lost else None

    def _save(self) -> None:
        self.context.store.save(self.session)
        self._saved_at = self.session.seconds

    @property
    def hides_cards(self) -> bool:
        """A stopped clock must not buy time to think."""
        stopped = not (self.on_top and self.context.window.attended)
        return stopped and bool(self.session.mode.terms.countdown) and self._outcome is Outcome.PLAYING

    def marks(self) -> Marks:
        hint = self.hints.hint
        marks = Marks() if self.watching or self._outcome is Outcome.WON else super().marks()
        return marks._replace(hint=self.pointing(hint.move, hint.count)) if hint else marks

    def standing_message(self) -> Message | None:
        if hint := self.hints.hint:
            return Message(describe_hint(self.session.position, hint), CYAN)
        if self.hints.waiting and not self.watching:
            return Message("Thinking…", CYAN)
        if self._finish and not self.hand.held:
            return Message("Every card can go straight home: choose Finish", GOLD)
        if not self.context.store.saving and not self.hand.held:
            return Message("This game is not being saved", CORAL)
        if self.session.mode.terms.countdown and not self.session.position.cards_home and not self.hand.held:
            return Message("Beat the clock: each card home adds 10 seconds", GOLD)
        return super().standing_message()

    def prompts(self) -> list[Prompt | None]:
        if self._outcome is Outcome.WON:
            return [None] * 8
        if self.watching:
            return [*[None] * 7, Prompt(Action.CONFIRM, "Stop")]
        finish = Prompt(Action.HINT, "Finish", urged=True, glyph="star") if self._finish else None
        menu = Prompt(self.menu_action, "Menu")
        if self.session.mode.terms.countdown:
            return [None, None, finish, menu, *self.card_prompts()]
        hint = Prompt(Action.HINT, "Play it" if self.hints.hint else "Hint")
        return [finish or hint, *self.history_prompts(), menu, *self.card_prompts()]

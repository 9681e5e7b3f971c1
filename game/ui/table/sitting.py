"""A real game on a playfield: its moves, its clock and its saving, whatever the mode."""

from collections.abc import Callable
from functools import partial

from game.play.clock import Clock
from game.play.gestures import gives_up_tether
from game.play.session import Session
from game.rules import Move, Outcome
from game.ui import timing
from game.ui.draw.theme import CORAL
from game.ui.input.actions import Action, Input, Press
from game.ui.shell.scene import Focus, Scene
from game.ui.shell.transitions import Reply, Transition, ask
from game.ui.table.picture.hud import Message
from game.ui.table.picture.prompts import Prompts
from game.ui.table.playfield import Playfield
from game.ui.table.selection import Play
from game.ui.table.view import TableView
from game.words import table as words
from game.words.language import _


class Sitting:
    def __init__(
        self, scene: Scene, session: Session, store: Callable[[], None], lead_in: float = 0.0
    ) -> None:
        """`store` is called after every change, before the table shows it, and now and then for the clock."""
        self._scene, self._context, self._store = scene, scene.context, store
        self._undealt = not (session.steps or session.seconds)
        self.session, self.clock = session, Clock(session, lead_in)
        self.view = TableView(scene.context, session.now, scene.invalidate)
        self.field = Playfield(scene.context, self.view)
        self.ended_for = 0.0  # Since the last card of a game that has ended landed.
        self._asking = False  # Its own question is over it, about cards that must stay in view.
        self._tethers_waived: set[int] = set()
        self._saved_at = session.seconds

    @property
    def in_play(self) -> bool:
        return self._scene.on_top and self.session.outcome is Outcome.PLAYING

    @property
    def covered(self) -> bool:
        return self.clock.is_stopped(self._paused)

    @property
    def _paused(self) -> bool:
        return not (self._scene.on_top or self._asking)

    def enter(self) -> None:
        if self._undealt:
            self.view.deal()
        self._asking = self._undealt = False
        self.follow()

    def handle(self, event: Input, prompts: Prompts) -> Transition | Action | None:
        """Gives back a question, or a press that is not about the cards. Any that means the menu is PAUSE."""
        match self.field.handle(event, prompts):
            case Play(moves):
                return self._request(moves)
            case Press(action=Action() as action):
                return Action.PAUSE if action is self.field.menu_action else action
        return None

    def _request(self, moves: tuple[Move, ...]) -> Transition | None:
        position, pile = self.session.position, moves[0].source
        if pile in self._tethers_waived or not gives_up_tether(position, moves):
            self.play(moves)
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
            self.play(moves)

    def play(self, moves: tuple[Move, ...]) -> None:
        self.session.play(*moves)
        self.follow()

    def play_out(self, moves: tuple[Move, ...]) -> None:
        """A winning line, shown move by move."""
        self.session.play(*moves)
        self.save()
        self.field.drop()
        self.view.cascade(self.session.now)

    def follow(self) -> None:
        """Save the game, and bring the table up to date with it."""
        self.save()
        self.field.follow(self.session.now)

    def save(self) -> None:
        self._store()
        self._saved_at = self.session.seconds

    def update(self, seconds: float) -> None:
        session, covered = self.session, self.covered
        self.view.update(seconds)
        self.clock.advance(seconds, self._paused, self._context.window.attended)
        if covered != self.covered:
            self._scene.invalidate()
        gap = timing.COUNTDOWN_SAVE if session.mode.terms.countdown else timing.CLOCK_SAVE
        if session.seconds - self._saved_at >= gap:
            self.save()
        if session.outcome is Outcome.PLAYING or self.view.cards_moving:
            self.ended_for = 0.0
        elif self._scene.on_top:
            self.ended_for += seconds

    def stall(self, seconds: float) -> None:
        self.clock.stall(seconds, self._paused)

    def focus(self) -> Focus | None:
        return None if self.covered else self.field.focus()

    def notice(self) -> Message | None:
        if self.covered:
            return Message(_("The clock has stopped. The cards will be back when you are."))
        if not self._context.store.saving and not self.field.hand.held:
            return Message(_("This game is not being saved"), CORAL)
        return None

"""The one kind of scene that holds a table. It owns the view, the input, the clock, saving and drawing.

A subclass supplies what is its own: `own_prompts`, `act`, `readout`, `message` and `ending`.
"""

from collections.abc import Callable
from functools import partial

from game.play.ascent import Game
from game.play.clock import Clock
from game.play.gestures import gives_up_tether, pours_from, sending
from game.play.session import Session
from game.play.snapshot import Snapshot
from game.rules import Move, Outcome
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import CORAL
from game.ui.input.actions import Action, Device, Input, Press
from game.ui.shell.context import Context
from game.ui.shell.scene import Focus, Role, Scene
from game.ui.shell.transitions import Reply, Transition, ask
from game.ui.table.picture.hud import Message, Readout
from game.ui.table.picture.marks import Marks
from game.ui.table.picture.prompts import Prompt, Prompts
from game.ui.table.selection import Hand, PickedUp, Play, Refused, Selection
from game.ui.table.view import Display, TableView
from game.words import refusals
from game.words import table as words
from game.words.language import _


class TableScene(Scene):
    fades_in = False
    takes_moves = True  # A table that is only watched does not.
    silent = False
    scored = True

    def __init__(
        self, context: Context, session: Session, clock: Clock | None = None, saved_as: Game | None = None
    ) -> None:
        """Without a `clock` no time passes, and without `saved_as` nothing is stored."""
        super().__init__(context)
        self.saved_as = saved_as
        self.position_listeners: list[Callable[[], None]] = []  # Each is called when the position changes.
        self.lay(session, clock)

    def lay(self, session: Session, clock: Clock | None) -> None:
        """Put a game on the table, in place of any that is there."""
        self.session, self.clock = session, clock
        self.view = TableView(self.context, self.to_show(), self.invalidate, self.silent)
        self.ended_for = 0.0  # The seconds since the last card of a game that has ended landed.
        self._selection = Selection(self.view.board.position)
        self.hand = self._selection.hand
        self._undealt = clock is not None and clock.is_fresh
        self._asking = False  # The question about the tether is open, and the cards stay in view for it.
        self._tethers_given_up: set[int] = set()
        self._saved_at = session.seconds
        self._tell_listeners()

    # What a subclass supplies.

    def own_prompts(self) -> Prompts:
        """Give the bar's buttons for this scene. Those for picking up and putting down cards are added."""
        return Prompts()

    def act(self, action: Action) -> Transition | None:
        """Answer a press, or a click on a prompt, that is not about the cards."""
        return None

    def readout(self) -> Readout | None:
        """Gives the right-hand panel. With one, the left-hand panel shows the score."""
        return None

    def message(self) -> Message | None:
        if notice := self.notice():
            return notice
        hand = self.hand
        if hand.held and hand.held.depth > 1:
            return Message(words.describe_pour(hand.position, *hand.held))
        if self.context.settings.status_line:
            held = hand.position.top(hand.held.slot) if hand.held else None
            return Message(words.status(self.view.board.shown, held, hand.focus.slot), is_status=True)
        return None

    def ending(self) -> Transition | None:
        """It is called at every step once the game has ended and its last card has landed."""
        return None

    def arrange(self) -> None:
        self.make_room()

    def make_room(self, *bars: Prompts, message: str = "", header: int = 0, band: int = 0) -> None:
        """Lay the table out, with room for every bar of prompts and the longest message that may show."""
        bars = (*bars, self.own_prompts())
        bars += tuple(_with_menu_on(Action.BACK, bar) for bar in bars)
        self.hand.put_back()
        self.view.board.raised = None
        if self.takes_moves:
            bars += (
                _empty_handed(self.hand),
                _holding(self.hand),
                Prompts(fewer=Prompt(Action.FEWER, _("Fewer"))),
            )
        self.view.arrange(*bars, message=message, header=header, band=band)
        self._selection.arrange(self.view.layout, self.context.settings.one_click)

    # From an input to a move.

    @property
    def playing(self) -> bool:
        """Whether the cards take moves now."""
        return self.takes_moves and self.on_top and self.session.outcome is Outcome.PLAYING

    def handle(self, event: Input) -> Transition | None:
        match self.view.through_prompts(event, self.prompts()):
            case Press(action=action) as press if not (self.playing and self._selection.takes(press)):
                return self.act(Action.PAUSE if action is self._menu_action else action) if action else None
            case taken if taken and self.playing:
                return self._handle_cards(taken)
        return None

    def _handle_cards(self, event: Input) -> Transition | None:
        before = self.marks(), self._selection.pointer.drag
        intent = self._selection.handle(event)
        if isinstance(intent, Play):
            return self.request(intent.moves)
        if (self.marks(), self._selection.pointer.drag) != before:
            self._show_selection()
        if isinstance(intent, Refused):
            self._refuse(intent)
        elif isinstance(intent, PickedUp):
            self.context.cue("pick")
            self.view.hush()
            if intent.must_choose:
                self.view.say(_("both foundations take it: choose one"))
        return None

    def _refuse(self, refused: Refused) -> None:
        position, (cards, onto, homeward) = self.hand.position, refused
        if homeward:
            why = refusals.not_home(position, cards.slot)
        elif onto is None:
            why = refusals.stuck(position, *cards)
        else:
            why = refusals.not_onto(position, *cards, onto)
        if self.theme.moves_freely:
            self.view.board.shake(cards)
        self.context.cue("refuse")
        self.view.say(why, CORAL)

    def request(self, moves: tuple[Move, ...]) -> Transition | None:
        """The player has chosen legal moves. A saved game asks first if they give up its only tether."""
        position, pile = self.session.position, moves[0].source
        if not self.saved_as or pile in self._tethers_given_up or not gives_up_tether(position, moves):
            self.play(moves)
            return None
        self._asking = True
        return ask(
            _("Give up your tether?"),
            words.only_tether(position.piles[pile][0]),
            Reply("keep", _("Keep it")),
            Reply("play", _("Play it"), partial(self._give_up_tether, moves)),
        )

    def _give_up_tether(self, moves: tuple[Move, ...]) -> None:
        self._tethers_given_up.add(moves[0].source)
        if not self.session.out_of_time:
            self.play(moves)

    def play(self, moves: tuple[Move, ...]) -> None:
        self.session.play(*moves)
        self.follow()

    def play_out(self, moves: tuple[Move, ...]) -> None:
        """Play a winning line at once, and show it move by move."""
        self.session.play(*moves)
        self.save()
        self.put_back()
        self.view.cascade(self.session.now)
        self._tell_listeners()

    def follow(self) -> None:
        """Save the game, and then bring the table up to date with it. Call this after any change."""
        self.save()
        if self.view.board.shown is not (now := self.to_show()):
            self._selection.follow(now.position)
            self.view.follow(now)
            self._tell_listeners()

    def to_show(self) -> Snapshot:
        return self.session.now

    def _tell_listeners(self) -> None:
        for listener in self.position_listeners:
            listener()

    def put_back(self) -> None:
        self._selection.drop()
        self._show_selection()

    def _show_selection(self) -> None:
        self.view.board.hold(self.hand.held, self._selection.pointer.drag)
        self.invalidate()

    # The clock, and saving.

    def save(self, clock_runs_on: bool = True) -> None:
        """A running countdown is stored as it will be at the next save, so a crash gives no time back."""
        if self.saved_as:
            running = clock_runs_on and self.session.outcome is Outcome.PLAYING and not self.covered
            self.context.store.save(self.saved_as, timing.COUNTDOWN_SAVE if running else 0.0)
        self._saved_at = self.session.seconds

    @property
    def covered(self) -> bool:
        """Whether the cards are hidden, as they are while the clock is stopped."""
        return self.clock is not None and self.clock.is_stopped(self._paused)

    @property
    def _paused(self) -> bool:
        return not (self.on_top or self._asking)

    def enter(self) -> Transition | None:
        if self._undealt:
            self.view.deal()
        self._asking = self._undealt = False
        self.follow()
        return None

    def leave(self) -> None:
        self.put_back()
        self.save(clock_runs_on=False)

    def interrupt(self, unplugged: bool) -> Transition | None:
        self._selection.pointer.reset()  # Its button may never be released.
        self._show_selection()
        self.save()
        return None

    def lose_time(self, seconds: float) -> None:
        if self.clock:
            self.clock.stall(seconds, self._paused)

    def update(self, seconds: float) -> Transition | None:
        session, covered = self.session, self.covered
        self.view.update(seconds)
        if self.clock:
            self.clock.advance(seconds, self._paused, self.context.window.attended)
        if covered != self.covered:
            self.invalidate()
        gap = timing.COUNTDOWN_SAVE if session.mode.terms.countdown else timing.CLOCK_SAVE
        if session.seconds - self._saved_at >= gap:
            self.save()
        if session.outcome is Outcome.PLAYING or self.view.cards_moving:
            self.ended_for = 0.0
        elif self.on_top:
            self.ended_for += seconds
            return self.ending()
        return None

    # The picture.

    def notice(self) -> Message | None:
        """Gives the message that matters more than any other, if there is one."""
        if self.covered:
            return Message(_("The clock has stopped. The cards will be back when you are."))
        if self.saved_as and not self.context.store.saving and not self.hand.held:
            return Message(_("This game is not being saved"), CORAL)
        return None

    def prompts(self) -> Prompts:
        return _with_menu_on(self._menu_action, self.own_prompts()) | self.card_prompts()

    def card_prompts(self) -> Prompts:
        """A pointer handles the cards themselves, and needs none of these."""
        if not self.playing or self.context.devices.in_hand is Device.MOUSE:
            return Prompts()
        return _holding(self.hand) if self.hand.held else _empty_handed(self.hand)

    @property
    def _menu_action(self) -> Action:
        """Escape opens the menu too, once there is nothing left for it to put back."""
        by_keys = self.context.devices.in_hand is Device.KEYS
        return Action.BACK if by_keys and not self.hand.held else Action.PAUSE

    def marks(self) -> Marks:
        if not self.playing:
            return Marks()
        off_the_cards = self.context.devices.in_hand is Device.MOUSE and not self._selection.pointer.on_cards
        return Marks(None if off_the_cards else self.hand.focus, self.hand.held, self.hand.targets)

    def focused(self) -> Focus | None:
        if self.covered or not self.takes_moves:
            return None
        slot = self.hand.focus.slot
        return Focus(Role.PILE, words.slot_name(slot), words.slot_contents(self.hand.position, slot))

    @property
    def animating(self) -> bool:
        return self.view.animating

    def display(self) -> Display:
        """Gives all that is shown with the cards. A subclass may add pieces of its own."""
        return Display(
            self.readout(), self.prompts(), self.marks(), self.message(), self.covered, scored=self.scored
        )

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.view.draw(canvas, blend, self.display())


def _with_menu_on(action: Action, prompts: Prompts) -> Prompts:
    return Prompts(
        *(each._replace(action=action) if each and each.action is Action.PAUSE else each for each in prompts)
    )


def _empty_handed(hand: Hand) -> Prompts:
    position, pile = hand.position, hand.focus.slot
    goes_home = any(move.goes_home for move in position.moves_from(pile))
    return Prompts(
        aside=Prompt(Action.SEND_ALL, _("Send all"), goes_home and len(sending(position, pile, 2)) > 1),
        fewer=Prompt(Action.FEWER, _("Take all"), bool(pours_from(position, pile, 2))),
        more=Prompt(Action.SEND, _("Send"), goes_home),
        confirm=Prompt(Action.CONFIRM, _("Pick up")),
    )


def _holding(hand: Hand) -> Prompts:
    pile, depth = hand.held or hand.focus
    pours = bool(pours_from(hand.position, pile, 2))
    return Prompts(
        aside=Prompt(Action.BACK, _("Put back")),
        fewer=Prompt(Action.FEWER, _("Fewer") if depth > 1 else _("Take all"), pours),
        more=Prompt(Action.POUR, _("More"), pours),
        confirm=Prompt(Action.CONFIRM, _("Place")),
    )

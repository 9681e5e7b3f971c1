"""A table that takes moves, from keys and pads directly and from the pointer through `Pointer`."""

from game.play.session import Session
from game.rules import PILES, Move
from game.ui import wording
from game.ui.draw.theme import CORAL
from game.ui.input.actions import DIRECTIONS, Action, Aim, Click, Device, Hover, Input, Press, Release
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition
from game.ui.table import fan
from game.ui.table.board_scene import BoardScene
from game.ui.table.fan import Hit
from game.ui.table.hand import Hand, why_not_home, why_stuck
from game.ui.table.hud import Message, Prompt
from game.ui.table.marks import Marks
from game.ui.table.pointer import Pointer


class PlayScene(BoardScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.hand = Hand()
        self.spread: int | None = None
        self._pointer = Pointer(self)

    def request(self, move: Move, count: int) -> Transition | None:
        """The player has asked for a legal move or pour."""
        self.play(*[move] * count)
        return None

    def play(self, *moves: Move) -> None:
        self.session.play(*moves)
        self.catch_up()

    def catch_up(self) -> None:
        """Any change of position drops the selection."""
        if self.board.shown is not self.session.now:
            self.drop()
        super().catch_up()

    def drop(self) -> None:
        self.hand.put_back()
        self.hand.focus, self.spread = Hit(self.hand.focus.slot), None
        self._pointer.reset()

    def refuse(self, cards: Hit, why: str) -> None:
        if self.theme.moves_freely:
            self.board.shake(cards)
        self.context.cue("refuse")
        self.say(why, CORAL)

    def pick_up(self, cards: Hit, why_not: str = "") -> bool:
        position = self.session.position
        self.hand.put_back()
        if cards.slot in PILES and self.hand.pick_up(position, cards):
            self.context.cue("pick")
            return True
        self.refuse(cards, why_not or why_stuck(position, cards))
        return False

    def place(self, slot: int) -> Transition | None:
        assert self.hand.held
        return self.request(self.hand.targets[slot], self.hand.held.depth)

    def only_target(self) -> int | None:
        """Where the cards in hand go unasked, with one-click moves on."""
        one_click = self.theme.settings.one_click and len(self.hand.targets) == 1
        return next(iter(self.hand.targets)) if one_click else None

    def send(self, cards: Hit) -> Transition | None:
        """To a foundation. If both of the suit's take it, they light up and the player chooses."""
        hand, position = self.hand, self.session.position
        if hand.focus.slot in hand.targets and all(move.goes_home for move in hand.targets.values()):
            return self.place(hand.focus.slot)
        if not any(hand.pick_up(position, some, homeward=True) for some in (cards, Hit(cards.slot))):
            self.refuse(Hit(cards.slot), why_not_home(position, cards.slot))
            return None
        if len(hand.targets) == 1:
            return self.place(*hand.targets)
        self.context.cue("pick")
        self.say("both foundations take it: choose one")
        hand.focus_nearest_target(self.board.layout)
        return None

    def handle(self, event: Input) -> Transition | None:
        hand, before = self.hand, self._selection()
        on_prompt = isinstance(event, Click) and self.prompt_at(event.at)
        if isinstance(event, Press | Aim):
            self._pointer.reset()
        transition = super().handle(event)
        if isinstance(event, Aim):
            hand.aim(self.board.layout, *event)
            self._close_spread_left_behind()
        elif isinstance(event, Hover | Click | Release) and not on_prompt:
            transition = self._pointer.handle(event)
        if self._selection() != before:
            self._show_selection()
        return transition

    def update(self, seconds: float) -> Transition | None:
        if self._pointer.rest(seconds):
            self._show_selection()
        return super().update(seconds)

    def arrange(self) -> None:
        self.drop()
        self.board.raised = self.board.spread = None
        super().arrange()

    def leave(self) -> None:
        super().leave()
        self.drop()
        self._show_selection()

    def interrupt(self, unplugged: bool) -> Transition | None:
        self._pointer.reset()  # The button's release may never arrive.
        return None

    def act(self, action: Action) -> Transition | None:
        hand = self.hand
        cards = hand.held or Hit(hand.focus.slot)
        match action:
            case Action.CONFIRM:
                return self._confirm()
            case Action.SEND:
                return self.send(cards)
            case Action.BACK:
                self.drop()
            case Action.POUR:
                self._take_one_more()
            case Action.SPREAD:
                squeezed = fan.is_squeezed(self.board.layout, self.session.position, cards.slot)
                self.spread = cards.slot if squeezed and self.spread != cards.slot else None
            case Action.UNDO | Action.REDO:
                self.hand.put_back()
                (self.session.undo if action is Action.UNDO else self.session.redo)()
                self.catch_up()
            case _ if action in DIRECTIONS:
                hand.step(self.board.layout, DIRECTIONS[action])
                self._close_spread_left_behind()
        return None

    def _confirm(self) -> Transition | None:
        hand = self.hand
        if hand.focus.slot in hand.targets:
            return self.place(hand.focus.slot)
        if hand.held or self.pick_up(Hit(hand.focus.slot)):
            if (slot := self.only_target()) is not None:
                return self.place(slot)
            hand.focus_nearest_target(self.board.layout)
        return None

    def _take_one_more(self) -> None:
        hand = self.hand
        if hand.held:
            hand.take_one_more(self.session.position)
            pile, depth = hand.held
            self.spread = (
                pile if depth > fan.readable(self.board.layout, self.session.position, pile) else None
            )
            self.context.cue("pick")
        else:
            self.pick_up(Hit(hand.focus.slot))
        hand.focus_nearest_target(self.board.layout)

    def _close_spread_left_behind(self) -> None:
        if self.spread != self.hand.focus.slot:
            self.spread = None

    def _selection(self) -> tuple[object, ...]:
        return self.hand.focus, self.hand.held, tuple(self.hand.targets), self.spread

    def _show_selection(self) -> None:
        self.board.show(self.hand.held, self.spread)
        self.invalidate()

    def marks(self) -> Marks:
        return Marks(self.hand.focus, self.hand.held, self.hand.targets)

    def standing_message(self) -> Message | None:
        position, held = self.session.position, self.hand.held
        if held and held.depth > 1:
            run = position.run(held.slot)
            return Message(f"Pouring {held.depth} cards: the {run[-1]} first, the {run[-held.depth]} last")
        if self.theme.settings.status_line:
            latest = (
                f"Holding the {position.top(held.slot)}" if held else wording.describe_move(self.session.now)
            )
            return Message(f"{latest}. {wording.describe_slot(position, self.hand.focus.slot)}")
        return None

    @property
    def menu_action(self) -> Action:
        """Escape opens the menu too, once there is nothing left for it to put back."""
        by_keys = self.context.devices.in_hand is Device.KEYS
        return Action.BACK if by_keys and not self.hand.held and self.spread is None else Action.PAUSE

    def history_prompts(self) -> list[Prompt | None]:
        session = self.session
        return [Prompt(Action.UNDO, "Undo", session.can_undo), Prompt(Action.REDO, "Redo", session.can_redo)]

    def card_prompts(self) -> list[Prompt | None]:
        position, held = self.session.position, self.hand.held
        pile = (held or self.hand.focus).slot
        if held:
            first = Prompt(Action.BACK, "Put back")
        else:
            first = Prompt(Action.SPREAD, "Spread", fan.is_squeezed(self.board.layout, position, pile))
        return [
            first,
            Prompt(Action.POUR, "Pour", len(position.run(pile)) > 1),
            Prompt(Action.SEND, "Send", any(move.goes_home for move in position.moves_from(pile))),
            Prompt(Action.CONFIRM, "Place" if held else "Pick up"),
        ]

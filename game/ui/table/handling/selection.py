"""Input from any device in, intents out. It needs no window."""

from math import dist

from game.rules import PILES, Position
from game.ui.input.actions import DIRECTIONS, Action, Aim, Click, Hover, Input, Jump, Press, Release
from game.ui.table.fan import Hit
from game.ui.table.handling.hand import Hand, Intent, Refused
from game.ui.table.handling.pointer import Pointer
from game.ui.table.layout import TableLayout

_CARD_ACTIONS = {*DIRECTIONS, Action.CONFIRM, Action.SEND, Action.SEND_ALL, Action.POUR, Action.FEWER}


class Selection:
    def __init__(self, position: Position) -> None:
        self.hand = Hand(position)
        self.pointer = Pointer(self.hand)

    def arrange(self, layout: TableLayout, one_click: bool) -> None:
        self.hand.layout, self.hand.one_click = layout, one_click
        self.drop()

    def follow(self, position: Position) -> None:
        """Any change of position drops the selection, and a pile that closes gives up the focus."""
        self.drop()
        hand, cells = self.hand, self.hand.layout.cells
        hand.position, here = position, cells[hand.focus.slot].center
        still_open = [pile for pile in PILES if position.piles[pile]]
        hand.focus = Hit(min(still_open, key=lambda pile: dist(cells[pile].center, here), default=0))

    def drop(self) -> None:
        self.hand.put_back()
        self.pointer.reset()

    def takes(self, press: Press) -> bool:
        return press.action in _CARD_ACTIONS or (press.action is Action.BACK and self.hand.held is not None)

    def handle(self, event: Input) -> Intent | None:
        if isinstance(event, Hover | Click | Release):
            return self.pointer.handle(event)
        if isinstance(event, Press | Aim | Jump):
            self.pointer.reset()
        if isinstance(event, Jump):
            return self._jump(*event)
        if isinstance(event, Aim):
            self.hand.aim(*event)
        return self._press(event) if isinstance(event, Press) else None

    def _press(self, press: Press) -> Intent | None:
        hand = self.hand
        cards = hand.held or Hit(hand.focus.slot)
        match press.action:
            case Action.CONFIRM:
                return self._confirm()
            case Action.SEND:
                return hand.send(cards)
            case Action.SEND_ALL:
                return hand.send(Hit(cards.slot, max(1, len(hand.position.run(cards.slot)))))
            case Action.POUR | Action.FEWER:
                return hand.take(1 if press.action is Action.POUR else -1, wrap=not press.repeated)
            case Action.BACK:
                hand.put_back()
            case action if action in DIRECTIONS:
                hand.step(DIRECTIONS[action])
        return None

    def _jump(self, slot: int, press: bool) -> Intent | None:
        """With cards in hand, their own pile puts them back, and one that is no target refuses them."""
        hand = self.hand
        if hand.held and slot == hand.held.slot:
            hand.put_back()
            return None
        if hand.held and slot not in hand.targets:
            return Refused(hand.held, slot)
        if not hand.held and not (slot in PILES and hand.position.piles[slot]):
            return Refused(Hit(slot))
        hand.focus = Hit(slot)
        return self._confirm() if press else None

    def _confirm(self) -> Intent | None:
        hand = self.hand
        if hand.focus.slot in hand.targets:
            return hand.place(hand.focus.slot)
        intent = None if hand.held else hand.pick_up(Hit(hand.focus.slot))
        hand.focus_nearest_target()
        return hand.place_unasked() or intent

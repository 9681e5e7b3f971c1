"""Choosing cards and where they go, on any device. Input comes in and intents go out; no window is needed."""

from math import atan2, dist, pi, tau
from typing import NamedTuple

from game.play.gestures import pours_from, sending
from game.play.slots import landing_slot
from game.rules import PILES, Move, Position
from game.ui.input.actions import (
    DIRECTIONS,
    Action,
    Aim,
    Click,
    Hover,
    Input,
    Jump,
    Point,
    Press,
    Release,
    neighbour,
)
from game.ui.table import fan
from game.ui.table.fan import Hit
from game.ui.table.layout import TableLayout

_STRAIGHT_ACROSS = 2.0  # This makes down from pile 2 go to pile 9, not to the nearer pile 12.
_SHAKY = 0.11  # A press that moves less than this, in card widths, is a click and not a drag.
_CARD_ACTIONS = {*DIRECTIONS, Action.CONFIRM, Action.SEND, Action.SEND_ALL, Action.POUR, Action.FEWER}


class Play(NamedTuple):
    """The player asks for these legal moves, all off one pile."""

    moves: tuple[Move, ...]


class PickedUp(NamedTuple):
    must_choose: bool = False  # The card was sent home, and both of its foundations take it.


class Refused(NamedTuple):
    """The cards cannot go `onto` a slot, or `homeward`. If neither is set, they cannot go anywhere."""

    cards: Hit
    onto: int | None = None
    homeward: bool = False


Intent = Play | PickedUp | Refused


class Hand:
    """The hand holds the focus and the cards picked up. It returns intents, and never changes the game."""

    layout: TableLayout
    one_click = False

    def __init__(self, position: Position) -> None:
        self.position = position
        self.focus = Hit(0)
        self.held: Hit | None = None
        self.targets: dict[int, Move] = {}  # By slot. The rules' one predicate decides what is here.

    def put_back(self) -> None:
        self.focus, self.held, self.targets = Hit((self.held or self.focus).slot), None, {}

    def pick_up(self, cards: Hit) -> Intent:
        """Cards that have nowhere to go stay down."""
        self.put_back()
        return PickedUp() if cards.slot in PILES and self._hold(cards) else Refused(cards)

    def place(self, slot: int) -> Play:
        assert self.held
        return Play((self.targets[slot],) * self.held.depth)

    def place_unasked(self) -> Play | None:
        """With one-click moves on, cards with one target go there."""
        return self.place(*self.targets) if self.one_click and len(self.targets) == 1 else None

    def send(self, cards: Hit) -> Intent:
        """Send home as many of the cards as will go. If both foundations would do, the player must choose."""
        if self.focus.slot in self.targets and all(move.goes_home for move in self.targets.values()):
            return self.place(self.focus.slot)
        if moves := sending(self.position, *cards):
            return Play(moves)
        if not any(self._hold(some, homeward=True) for some in (cards, Hit(cards.slot))):
            return Refused(Hit(cards.slot), homeward=True)
        if len(self.targets) == 1:
            return self.place(*self.targets)
        self.focus_nearest_target()
        return PickedUp(must_choose=True)

    def take(self, change: int, wrap: bool) -> Intent | None:
        """Hold one card more or fewer. With `wrap`, the count goes round between one and the whole run."""
        focus, (pile, depth) = self.focus, self.held or Hit(self.focus.slot, 0)
        most = len(self.position.run(pile))
        while most and not pours_from(self.position, pile, most):
            most -= 1
        if not most:
            return Refused(Hit(pile)) if wrap else None
        if not 1 <= (depth := depth + change) <= most:
            if not wrap:
                return None
            depth = most if change < 0 else 1
        self._hold(Hit(pile, depth))
        if focus.slot in self.targets:
            self.focus = focus
        self.focus_nearest_target()
        return PickedUp()

    def focus_nearest_target(self) -> None:
        if self.held and self.focus.slot not in self.targets:
            source = self.layout.cells[self.held.slot].center
            self.focus = Hit(min(self.targets, key=lambda slot: dist(self.layout.cells[slot].center, source)))

    def step(self, direction: tuple[int, int]) -> None:
        """With cards in hand the focus goes only among their targets, and wraps round at the last."""
        layout = self.layout
        start, places = layout.cells[self.focus.slot], {slot: layout.cells[slot] for slot in self._stops()}
        found = neighbour(start, places, direction, *([] if self.held else [_STRAIGHT_ACROSS]))
        if found is None and self.held:
            far_side = start.move(-direction[0] * layout.window.width, -direction[1] * layout.window.height)
            found = neighbour(far_side, {s: r for s, r in places.items() if s != self.focus.slot}, direction)
        if found is not None:
            self.focus = Hit(found)

    def aim(self, x: float, y: float) -> None:
        """Focus what lies that way from the middle of the table."""
        middle = self.layout.kite.center

        def off_course(slot: int) -> float:
            cell = self.layout.cells[slot]
            return abs(
                (atan2(cell.centery - middle[1], cell.centerx - middle[0]) - atan2(y, x) + pi) % tau - pi
            )

        self.focus = Hit(min(self._stops(), key=off_course, default=self.focus.slot))

    def _stops(self) -> list[int]:
        """Return the slots that the focus may go to. It skips closed piles."""
        return list(self.targets) or [pile for pile in PILES if self.position.piles[pile]]

    def _hold(self, cards: Hit, homeward: bool = False) -> bool:
        moves = [move for move in pours_from(self.position, *cards) if move.goes_home or not homeward]
        if moves:
            self.held, self.focus = cards, cards
            self.targets = {landing_slot(self.position, move): move for move in moves}
        return bool(moves)


class Pointer:
    """The pointer turns hovers, clicks and drags into what the hand does."""

    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self.drag: Point | None = None  # How far the cards in hand are being carried.
        self.on_cards = False
        self._pressed_at: Point | None = None  # Where the button that is down took hold of the cards.
        self._was_held = False  # The cards were in hand before this press, so a plain click puts them back.
        self._first_click: Hit | None = None  # What the first click of this multi-click picked up.

    def reset(self) -> None:
        self.drag = self._pressed_at = self._first_click = None

    def handle(self, event: Hover | Click | Release) -> Intent | None:
        if isinstance(event, Release):
            return self._release(event.at)
        if isinstance(event, Click):
            return self._click(event)
        if self._pressed_at:
            self._carry(self._pressed_at, event.at)
        else:
            self._focus_on(self._hit(event.at))
        return None

    def _hit(self, at: Point) -> Hit | None:
        return fan.hit(self._hand.layout, self._hand.position, at)

    def _focus_on(self, hit: Hit | None) -> None:
        hand = self._hand
        self.on_cards = bool(hit and hit.slot in (hand.targets or PILES))
        if hit and self.on_cards:
            hand.focus = Hit(hit.slot) if hand.held else hit
        elif not hand.held:
            hand.focus = Hit(hand.focus.slot)

    def _click(self, click: Click) -> Intent | None:
        hand, hit, first_click = self._hand, self._hit(click.at), self._first_click
        self.reset()
        self._focus_on(hit)
        if click.secondary:
            if hand.held and hit and hit.slot in PILES and hit.slot != hand.held.slot:
                hand.put_back()
                hand.focus = Hit(hit.slot)
            if not (cards := hand.held or hit) or cards.slot not in PILES:
                return None
            # Cards that slid under a pointer that is clicking away are not what it meant.
            return hand.send(cards if click.nth == 1 else Hit(cards.slot))
        if click.nth > 1:
            # Only a double-click on the card just picked up counts, never the card it uncovered.
            if not (first_click and hand.held in (first_click, None)):
                return None
            hand.put_back()
            return hand.send(first_click)
        if hit and hit.slot in hand.targets:
            return hand.place(hit.slot)
        if hit:
            return self._take_hold(hit, click.at)
        hand.put_back()
        return None

    def _take_hold(self, hit: Hit, at: Point) -> Intent | None:
        hand, held = self._hand, self._hand.held
        self._was_held = held is not None and held.slot == hit.slot and hit.depth in (1, held.depth)
        if held and (hit.slot not in PILES or not hand.position.piles[hit.slot]):
            return Refused(held, hit.slot)
        if self._was_held:
            self._pressed_at = at
            return None
        intent = hand.pick_up(hit)
        if hand.held:
            self._pressed_at, self._first_click = at, hit
        elif hit.slot in PILES:
            hand.focus, self._first_click = Hit(hit.slot), hit if hit.depth > 1 else None
        return Refused(held, hit.slot) if held and held.slot != hit.slot and not hand.held else intent

    def _carry(self, start: Point, at: Point) -> None:
        hand = self._hand
        if self.drag is not None or dist(start, at) > _SHAKY * hand.layout.card[0]:
            self.drag, self._first_click = (at[0] - start[0], at[1] - start[1]), None
            target = self._drop_target(at)
            self.on_cards = target is not None
            hand.focus = (hand.held or hand.focus) if target is None else Hit(target)

    def _drop_target(self, at: Point) -> int | None:
        """Find the target under the pointer, or else the one that the dragged card covers most."""
        hand, hit = self._hand, self._hit(at)
        layout, held = hand.layout, hand.held
        if not (held and self.drag and layout.window.collidepoint(at)) or (hit and hit.slot == held.slot):
            return None
        if hit and hit.slot in hand.targets:
            return hit.slot
        card = fan.places(layout, hand.position, held.slot)[-1].rect.move(self.drag)
        overlaps = {slot: card.clip(layout.cells[slot]) for slot in hand.targets}
        best = max(overlaps, key=lambda slot: overlaps[slot].width * overlaps[slot].height)
        return best if overlaps[best].width * overlaps[best].height > card.width * card.height / 4 else None

    def _release(self, at: Point) -> Intent | None:
        hand, pressed_at, self._pressed_at = self._hand, self._pressed_at, None
        if not (pressed_at and hand.held):
            return None
        if self.drag is not None:
            self._carry(pressed_at, at)
            return self._end_drag(hand.held, at)
        if self._was_held:
            hand.put_back()
        return hand.place_unasked()

    def _end_drag(self, held: Hit, at: Point) -> Intent | None:
        hand, hit, target = self._hand, self._hit(at), self._drop_target(at)
        self.reset()
        if target is not None:
            return hand.place(target)
        if hit and hit.slot == held.slot and not self._was_held:
            return None  # Letting go over the cards' own pile counts as a click.
        hand.put_back()
        return Refused(held, hit.slot) if hit and hit.slot != held.slot else None


class Selection:
    """The selection gives pointer input to the `Pointer`, and works the `Hand` for keys and pads."""

    def __init__(self, position: Position) -> None:
        self.hand = Hand(position)
        self.pointer = Pointer(self.hand)

    def arrange(self, layout: TableLayout, one_click: bool) -> None:
        self.hand.layout, self.hand.one_click = layout, one_click
        self.drop()

    def follow(self, position: Position) -> None:
        """Any change of position drops the selection, and a pile that closes gives up the focus."""
        self.drop()
        self.pointer.on_cards = False  # The focus shows again once the pointer moves.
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
        """With cards in hand, a jump to their own pile puts them back, and one to a non-target is refused."""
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

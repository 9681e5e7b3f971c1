"""Clicks, double-clicks, drags and hovering on the table."""

from math import dist
from typing import TYPE_CHECKING

from pygame import Rect

from game.rules import PILES
from game.ui import timing
from game.ui.input.actions import Click, Hover, Point, Release
from game.ui.shell.transitions import Transition
from game.ui.table import fan
from game.ui.table.fan import Hit
from game.ui.table.hand import why_not_onto

if TYPE_CHECKING:
    from game.ui.table.play_scene import PlayScene

_SHAKY = 12  # A press that moves less than this, in layout units, is a click and not a drag.


class Pointer:
    def __init__(self, table: "PlayScene") -> None:
        self._table = table
        self._pressed_at: Point | None = None  # Where the button that is down took hold of the cards.
        self._dragging = False
        self._was_held = False  # The cards were in hand before this press, so a plain click puts them back.
        self._first_click: Hit | None = None  # What the first click of this multi-click picked up.
        self._spread_in: float | None = None
        self._at: Point = (0, 0)
        self._resting_on: tuple[Point, Hit] | None = None  # What it was on when a pile spread under it.

    def reset(self) -> None:
        if self._dragging:
            self._table.board.drag(None)
        self._pressed_at = self._first_click = self._spread_in = self._resting_on = None
        self._dragging = False

    def handle(self, event: Hover | Click | Release) -> Transition | None:
        self._at = event.at
        if isinstance(event, Release):
            return self._release(event.at)
        if isinstance(event, Click):
            return self._click(event)
        if self._pressed_at:
            self._carry(self._pressed_at, event.at)
        else:
            self._hover(event.at)
        return None

    def rest(self, seconds: float) -> bool:
        """Let time pass. Says whether the pile under the pointer has just spread."""
        if self._spread_in is None:
            return False
        self._spread_in -= seconds
        if self._spread_in > 0:
            return False
        focus = self._table.hand.focus
        self._spread_in, self._resting_on, self._table.spread = None, (self._at, focus), focus.slot
        return True

    def _hit(self, at: Point) -> Hit | None:
        table = self._table
        if self._resting_on and dist(at, self._resting_on[0]) < table.theme.px(_SHAKY):
            return self._resting_on[1]  # Cards that slid under a still pointer are not what it meant.
        self._resting_on = None
        return fan.hit(table.board.layout, table.session.position, at, table.spread)

    def _focus_on(self, hit: Hit | None) -> None:
        hand = self._table.hand
        if hit and hit.slot in (hand.targets or PILES):
            hand.focus = Hit(hit.slot) if hand.held else hit
        elif not hand.held:
            hand.focus = Hit(hand.focus.slot)

    def _hover(self, at: Point) -> None:
        table, hit = self._table, self._hit(at)
        self._focus_on(hit)
        if not hit or hit.slot != table.spread:
            table.spread = None
        layout, position, held = table.board.layout, table.session.position, table.hand.held
        wanted = hit and hit.slot in PILES and table.spread is None and not held
        if not (hit and wanted and fan.is_squeezed(layout, position, hit.slot)):
            self._spread_in = None
        elif fan.depth_at(layout, position, hit.slot, at) == 1:
            self._spread_in = timing.SPREAD_OVER_TOP_CARD
        else:
            self._spread_in = min(self._spread_in or timing.SPREAD_OVER_FAN, timing.SPREAD_OVER_FAN)

    def _click(self, click: Click) -> Transition | None:
        table, hand, hit = self._table, self._table.hand, self._hit(click.at)
        first_click = self._first_click
        self.reset()
        self._focus_on(hit)
        if click.nth > 1:
            # Only a double-click on the card just picked up counts, never the card it uncovered.
            if not (first_click and hand.held == first_click):
                return None
            hand.put_back()
            return table.send(first_click)
        if hit and hit.slot in hand.targets and not click.secondary:
            return table.place(hit.slot)
        if click.secondary:
            cards = hand.held or hit
            return table.send(cards) if cards and cards.slot in PILES else None
        if hit:
            self._take_hold(hit, click.at)
        else:
            table.drop()
        return None

    def _take_hold(self, hit: Hit, at: Point) -> None:
        table, held, position = self._table, self._table.hand.held, self._table.session.position
        self._was_held = held is not None and held.slot == hit.slot and hit.depth in (1, held.depth)
        why_not = why_not_onto(position, held, hit.slot) if held and held.slot != hit.slot else ""
        if held and (hit.slot not in PILES or not position.piles[hit.slot]):
            table.refuse(held, why_not)
        elif self._was_held:
            self._pressed_at = at
        elif table.pick_up(hit, why_not):
            self._pressed_at, self._first_click = at, hit
        elif hit.slot in PILES:
            table.hand.focus = Hit(hit.slot)

    def _carry(self, start: Point, at: Point) -> None:
        table = self._table
        if self._dragging or dist(start, at) > table.theme.px(_SHAKY):
            if not self._dragging and table.spread is not None:
                table.spread = None
                table.board.show(table.hand.held, None)
            self._dragging, self._first_click = True, None
            table.board.drag((at[0] - start[0], at[1] - start[1]))
            target = self._drop_target(at)
            table.hand.focus = (table.hand.held or table.hand.focus) if target is None else Hit(target)

    def _drop_target(self, at: Point) -> int | None:
        """The target under the pointer, or failing that the one most covered by the dragged card."""
        table, hit = self._table, self._hit(at)
        layout, held = table.board.layout, table.hand.held
        if not held or not layout.window.collidepoint(at) or (hit and hit.slot == held.slot):
            return None
        if hit and hit.slot in table.hand.targets:
            return hit.slot
        card = Rect(table.board.stacks[held.slot][-1].rest, layout.card)
        overlaps = {slot: card.clip(layout.cells[slot]) for slot in table.hand.targets}
        best = max(overlaps, key=lambda slot: overlaps[slot].width * overlaps[slot].height)
        return best if overlaps[best].width * overlaps[best].height > card.width * card.height / 4 else None

    def _release(self, at: Point) -> Transition | None:
        table, held = self._table, self._table.hand.held
        pressed_at, self._pressed_at = self._pressed_at, None
        if not (pressed_at and held):
            return None
        if self._dragging:
            self._carry(pressed_at, at)
            return self._end_drag(held, at)
        if self._was_held:
            table.drop()
        elif (slot := table.only_target()) is not None:
            return table.place(slot)
        else:
            table.spread = None
        return None

    def _end_drag(self, held: Hit, at: Point) -> Transition | None:
        table, hit = self._table, self._hit(at)
        if (slot := self._drop_target(at)) is not None:
            return table.place(slot)
        if hit and hit.slot == held.slot and not self._was_held:
            self.reset()  # Let go over its own pile: as good as a click.
            return None
        table.drop()
        if hit and hit.slot != held.slot:
            table.refuse(held, why_not_onto(table.session.position, held, hit.slot))
        return None

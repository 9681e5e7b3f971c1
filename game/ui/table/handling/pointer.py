"""Clicks, double-clicks, drags and hovering on the table."""

from math import dist

from game.rules import PILES
from game.ui.input.actions import Click, Hover, Point, Release
from game.ui.table import fan
from game.ui.table.fan import Hit
from game.ui.table.handling.hand import Hand, Intent, Refused

_SHAKY = 0.11  # A press that moves less than this, in card widths, is a click and not a drag.


class Pointer:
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
        """The target under the pointer, or failing that the one most covered by the dragged card."""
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
            return None  # Let go over its own pile: as good as a click.
        hand.put_back()
        return Refused(held, hit.slot) if hit and hit.slot != held.slot else None

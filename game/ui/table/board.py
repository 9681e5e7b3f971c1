"""The 104 sprites. A move changes the position at once; here the sprites are told where to go."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from pygame import Rect, Vector2

from game.play.slots import SLOTS, cards_in, landing_slot
from game.play.snapshot import Snapshot
from game.rules import PILES, Position
from game.ui import timing
from game.ui.input.actions import Point
from game.ui.table import fan
from game.ui.table.layout import TableLayout
from game.ui.table.sprite import Sprite

_PACKET = 4  # Cards dealt to a pile at a time.
_RAISE = 0.055  # How far a card that is picked up rises, in card heights.


class Landing(NamedTuple):
    """A card has just been played, and will arrive in `slot` after `delay` seconds."""

    after: Snapshot
    slot: int
    delay: float


class Board:
    layout: TableLayout

    def __init__(self, shown: Snapshot) -> None:
        self.shown = shown
        # Sprites only ever travel along moves, so one twin of a card can never give the other away.
        self.stacks = [
            [Sprite(card, self._is_face_up(slot, i)) for i, card in enumerate(cards_in(self.position, slot))]
            for slot in SLOTS
        ]
        self.active: set[Sprite] = set()
        self._disturbed = set(SLOTS)
        self.raised: fan.Hit | None = None
        self._drag: Vector2 | None = None  # From where the raised cards lie to where the pointer has them.

    @property
    def position(self) -> Position:
        return self.shown.position

    def arrange(self, layout: TableLayout) -> None:
        self.layout = layout
        self._drag = None
        self._aim(SLOTS)
        self.skip_animations()

    def skip_animations(self) -> None:
        for stack in self.stacks:
            for sprite in stack:
                sprite.dragged = False
                sprite.stop()
        self.active.clear()
        self._disturbed.update(SLOTS)

    def deal(self) -> None:
        """Fly the piles out from the middle of the table."""
        deck = Rect((0, 0), self.layout.card).move_to(center=self.layout.kite.center)
        self._disturbed.update(SLOTS)
        gap = timing.DEAL / (ceil(max(map(len, self.position.piles)) / _PACKET) * len(PILES))
        for pile in PILES:
            for level, sprite in enumerate(self.stacks[pile]):
                sprite.place, sprite.before, sprite.turned = Vector2(deck.topleft), Vector2(deck.topleft), 0.0
                sprite.tile = None
                sprite.fly(wait := gap * (level // _PACKET * len(PILES) + pile))
                sprite.turn_wait = wait + timing.FLIGHT * 0.6
                self.active.add(sprite)

    def follow(self, now: Snapshot) -> list[Landing]:
        """Take back and play moves until the sprites show `now`. Return the cards that were played."""
        taken_back, played = _route(self.shown, now)
        count = len(taken_back) + len(played)
        gap = min(
            timing.POUR_GAP, (timing.LONGEST_JUMP if taken_back else timing.LONGEST_POUR) / max(count, 1)
        )
        waits: dict[Sprite, float] = {}
        uncovered: dict[int, float] = {}
        landings, touched = [], self._lifted()
        for i, snapshot in enumerate([*taken_back, *played]):
            assert snapshot.parent and snapshot.move
            source, target = snapshot.move.source, landing_slot(snapshot.parent.position, snapshot.move)
            if i < len(taken_back):
                source, target = target, source
            else:
                landings.append(Landing(snapshot, target, i * gap + timing.FLIGHT * 0.6))
            touched |= {source, target}
            self.stacks[target].append(sprite := self.stacks[source].pop())
            waits[sprite] = uncovered[source] = i * gap
        for sprite, wait in waits.items():
            sprite.fly(wait)
            self.active.add(sprite)
        self.shown, self.raised = now, None
        self._release()
        for slot in touched:
            for i, sprite in enumerate(self.stacks[slot]):
                if sprite.face_up != self._is_face_up(slot, i) or sprite in waits:
                    sprite.face_up = self._is_face_up(slot, i)
                    sprite.turn_wait = waits.get(
                        sprite, uncovered.get(slot, 0) + 0.04 if sprite.face_up else 0
                    )
                    self.active.add(sprite)
        self._aim(touched)
        return landings

    def hold(self, raised: fan.Hit | None, drag: Point | None) -> None:
        """Raise the cards in hand, and carry them this far from their pile."""
        if raised != self.raised or drag is None:
            self._release()
        before = self._lifted()
        self.raised, self._drag = raised, None if drag is None else Vector2(drag)
        self._aim(before | self._lifted())

    def shake(self, cards: fan.Hit) -> None:
        self._disturbed.add(cards.slot)
        for sprite in self.sprites_of(cards):
            sprite.shake = timing.SHAKE
            self.active.add(sprite)

    def sprites_of(self, cards: fan.Hit) -> list[Sprite]:
        return self.stacks[cards.slot][-cards.depth :]

    def take_disturbed(self) -> set[int]:
        """Return the slots that may have changed their look since the last call."""
        moving = {slot for slot in SLOTS if not self.active.isdisjoint(self.stacks[slot])}
        disturbed, self._disturbed = self._disturbed | moving, moving
        return disturbed

    def update(self, seconds: float, lively: bool) -> None:
        if self.active:
            self.active = {
                sprite for sprite in self.active if sprite.update(seconds, self.layout.card[0], lively)
            }

    def _is_face_up(self, slot: int, level: int) -> bool:
        return slot not in PILES or level >= self.position.face_down[slot]

    def _release(self) -> None:
        if self._drag is not None:
            self._drag = None
            for sprite in (sprite for stack in self.stacks for sprite in stack if sprite.dragged):
                sprite.fly()
                self.active.add(sprite)

    def _lifted(self) -> set[int]:
        return {self.raised.slot} if self.raised else set()

    def _aim(self, slots: Iterable[int]) -> None:
        for slot in slots:
            self._disturbed.add(slot)
            places = fan.places(self.layout, self.position, slot)
            in_hand = self.raised.depth if self.raised and self.raised.slot == slot else 0
            for depth, (sprite, (rect, tile)) in enumerate(
                zip(self.stacks[slot][::-1], places[::-1], strict=True)
            ):
                rest = Vector2(rect.topleft)
                if depth < in_hand and self._drag is not None:
                    rest += self._drag
                    sprite.dragged, sprite.flight = True, None
                elif depth < in_hand and not places[-1].tile:  # A folded run would rise over its own rows.
                    rest.y -= round(self.layout.card[1] * _RAISE)
                if sprite.aim(rest, tile, Vector2(places[-1].rect.topleft) if tile else rest):
                    self.active.add(sprite)


def _route(start: Snapshot, end: Snapshot) -> tuple[list[Snapshot], list[Snapshot]]:
    """Return the moves to take back and the moves to play, each in order, as the snapshots they lead to."""
    taken_back, played = [], []
    while start is not end:
        if start.parent and start.move_count >= end.move_count:
            taken_back.append(start)
            start = start.parent
        else:
            assert end.parent, "snapshots of different games"
            played.append(end)
            end = end.parent
    return taken_back, played[::-1]

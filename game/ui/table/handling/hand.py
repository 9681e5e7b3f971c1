"""Which pile has the focus, which cards are in hand, and what the player means to do with them."""

from math import atan2, dist, pi, tau
from typing import NamedTuple

from game.play.gestures import pours_from, sending
from game.play.slots import landing_slot
from game.rules import PILES, Move, Position
from game.ui.input.navigation import neighbour
from game.ui.table.fan import Hit
from game.ui.table.layout import TableLayout

_STRAIGHT_ACROSS = 2.0  # So that down from pile 2 is pile 9, not the nearer pile 12.


class Play(NamedTuple):
    """Legal moves, all off one pile."""

    moves: tuple[Move, ...]


class PickedUp(NamedTuple):
    must_choose: bool = False  # It was sent, and both of its foundations take it.


class Refused(NamedTuple):
    """The cards cannot go on to a slot, or home, or with neither named, anywhere."""

    cards: Hit
    onto: int | None = None
    homeward: bool = False


Intent = Play | PickedUp | Refused


class Hand:
    """It changes no game. It says what the player asked for, and hears of the new position."""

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
        """As many of the cards as will go home. If both foundations would do, they light up to be chosen."""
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
        """One card more or fewer. With `wrap`, fewer than one is the whole run, and more than that is one."""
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
        """Where the focus may go. It skips closed piles."""
        return list(self.targets) or [pile for pile in PILES if self.position.piles[pile]]

    def _hold(self, cards: Hit, homeward: bool = False) -> bool:
        moves = [move for move in pours_from(self.position, *cards) if move.goes_home or not homeward]
        if moves:
            self.held, self.focus = cards, cards
            self.targets = {landing_slot(self.position, move): move for move in moves}
        return bool(moves)

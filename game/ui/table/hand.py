"""The selection: which pile has the focus, which cards are in hand, and where they may go."""

from math import atan2, dist, pi, tau

from game.play.gestures import pours_from
from game.play.slots import landing_slot, row_and_suit, top_of
from game.rules import PILES, ROWS, Move, Position
from game.ui.input.navigation import neighbour
from game.ui.table.fan import Hit
from game.ui.table.layout import TableLayout
from game.words.refusals import illegal

_STRAIGHT_ACROSS = 2.0  # So that down from pile 2 is pile 9, not the nearer pile 12.


class Hand:
    def __init__(self) -> None:
        self.focus = Hit(0)
        self.held: Hit | None = None
        self.targets: dict[int, Move] = {}  # By slot. The rules' one predicate decides what is here.

    def pick_up(self, position: Position, cards: Hit, homeward: bool = False) -> bool:
        """Cards that have nowhere to go stay down. `homeward` leaves out the piles as targets."""
        moves = [move for move in pours_from(position, *cards) if move.goes_home or not homeward]
        if moves:
            self.held, self.focus = cards, cards
            self.targets = {landing_slot(position, move): move for move in moves}
        return bool(moves)

    def put_back(self) -> None:
        if self.held:
            self.focus = Hit(self.held.slot)
        self.held, self.targets = None, {}

    def take_one_more(self, position: Position) -> None:
        """Past the end of the run, or of what can be poured, it wraps back to one card."""
        assert self.held
        focus, (pile, depth) = self.focus, self.held
        if not self.pick_up(position, Hit(pile, depth + 1)):
            self.pick_up(position, Hit(pile))
        if focus.slot in self.targets:
            self.focus = focus

    def focus_nearest_target(self, layout: TableLayout) -> None:
        if self.held and self.focus.slot not in self.targets:
            source = layout.cells[self.held.slot].center
            self.focus = Hit(min(self.targets, key=lambda slot: dist(layout.cells[slot].center, source)))

    def step(self, layout: TableLayout, direction: tuple[int, int]) -> None:
        """With cards in hand the focus goes only among their targets, and wraps round at the last."""
        start = layout.cells[self.focus.slot]
        places = {slot: layout.cells[slot] for slot in self.targets or PILES}
        found = neighbour(start, places, direction, *([] if self.held else [_STRAIGHT_ACROSS]))
        if found is None and self.held:
            far_side = start.move(-direction[0] * layout.window.width, -direction[1] * layout.window.height)
            found = neighbour(far_side, {s: r for s, r in places.items() if s != self.focus.slot}, direction)
        if found is not None:
            self.focus = Hit(found)

    def aim(self, layout: TableLayout, x: float, y: float) -> None:
        """Focus what lies that way from the middle of the table."""
        middle = layout.kite.center

        def off_course(slot: int) -> float:
            cell = layout.cells[slot]
            return abs(
                (atan2(cell.centery - middle[1], cell.centerx - middle[0]) - atan2(y, x) + pi) % tau - pi
            )

        self.focus = Hit(min(self.targets or PILES, key=off_course))


def why_stuck(position: Position, cards: Hit) -> str:
    """Why cards cannot be picked up."""
    if cards.slot not in PILES:
        return "cards on a foundation stay there"
    if not position.piles[cards.slot]:
        return f"pile {cards.slot + 1} is closed: an empty pile stays empty"
    if cards.depth > 1 and position.moves_from(cards.slot):
        return f"there is nowhere to pour {cards.depth} cards"
    return f"the {top_of(position, cards.slot)} has nowhere to go"


def why_not_onto(position: Position, cards: Hit, slot: int) -> str:
    """Why cards in hand cannot go to a slot."""
    card = top_of(position, cards.slot)
    if slot in PILES:
        return illegal(position.refusal(Move(cards.slot, slot)))
    row, suit = row_and_suit(slot)
    if suit != card.suit:
        return f"the {card} needs a foundation of its own suit"
    if position.allows(Move(cards.slot, row)):
        return f"not all {cards.depth} cards fit that foundation"
    return illegal(position.refusal(Move(cards.slot, row)))


def why_not_home(position: Position, pile: int) -> str:
    """Why a pile's top card cannot be sent to a foundation."""
    if not (card := position.top(pile)):
        return why_stuck(position, Hit(pile))
    wanted = " or the ".join(dict.fromkeys(str(w) for row in ROWS if (w := position.wanted(row, card.suit))))
    return f"the {card} must wait: its foundations need the {wanted}"

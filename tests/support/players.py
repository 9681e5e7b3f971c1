"""Three players who each use one device alone, for menus and for moves."""

from collections import deque
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import groupby
from math import hypot

from game.play.gestures import can_pour
from game.play.slots import landing_slot
from game.rules import Move, Position
from game.ui.input.actions import DIRECTIONS, Action, Device, Point
from game.ui.table import fan
from game.ui.table.fan import Hit
from tests.support.driver import Driver


def gestures(position: Position, moves: Iterable[Move]) -> Iterator[tuple[Move, int]]:
    """The moves as a player would make them: repeats of one move become pours, where they can."""
    for move, repeats in groupby(moves):
        left = len(list(repeats))
        while left:
            count = next(count for count in range(left, 0, -1) if can_pour(position, move, count))
            yield move, count
            for _ in range(count):
                position = position.play(move)
            left -= count


class Player:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver

    def do(self, action: Action) -> None:
        raise NotImplementedError

    def reach(self, name: str) -> None:
        """Put the focus on a panel's control, on whichever page it is."""
        raise NotImplementedError

    def press(self) -> None:
        raise NotImplementedError

    def make(self, move: Move, count: int = 1) -> None:
        raise NotImplementedError

    def choose(self, *names: str) -> None:
        """Press controls one after another, giving each scene time to arrive."""
        for name in names:
            self.driver.wait(0.5)
            self.reach(name)
            self.press()

    def play(self, moves: Iterable[Move]) -> None:
        for move, count in gestures(self.driver.scene.session.position, moves):
            self.make(move, count)
            if self.driver.page == "question":
                self.choose("Play it")


class MousePlayer(Player):
    def do(self, action: Action) -> None:
        scene = self.driver.scene
        places = zip(scene.prompts(), scene.board.layout.prompts, strict=True)
        self.driver.click(next(rect.center for prompt, rect in places if prompt and prompt.action is action))

    def reach(self, name: str) -> None:
        scene = self.driver.scene
        for _ in range(scene.page_count):
            if name not in scene.controls:
                self.driver.click(scene.controls["Next page"].rect.center)
        self.driver.hover(scene.controls[name].rect.center)

    def press(self) -> None:
        scene = self.driver.scene
        self.driver.click(scene.controls[scene.focus].rect.center)

    def spot(self, cards: Hit) -> Point:
        """A point on the part of a card that shows."""
        scene = self.driver.scene
        layout = scene.board.layout
        if cards.depth == 1:
            stack = scene.board.stacks[cards.slot]
            left = stack[-1].rest.x if stack else layout.cells[cards.slot].left
            return round(left) + layout.card[0] // 2, layout.cells[cards.slot].centery
        card = fan.places(layout, scene.session.position, cards.slot, scene.spread == cards.slot)[
            -cards.depth
        ]
        return card.left, card.top + card.height // 4

    def make(self, move: Move, count: int = 1) -> None:
        target = landing_slot(self.driver.scene.session.position, move)
        self.driver.click(self.spot(Hit(move.source, count)))
        self.driver.click(self.spot(Hit(target)))


class KeysPlayer(Player):
    device = Device.KEYS

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self.inputs = 0

    def do(self, action: Action) -> None:
        self.inputs += 1
        code = self.driver.context.devices.bindings[self.device].code(action)
        (self.driver.key if self.device is Device.KEYS else self.driver.button)(code)

    def reach(self, name: str) -> None:
        scene = self.driver.scene
        for _ in range(100):
            if scene.focus == name:
                return
            if name not in scene.controls:
                self.do(Action.REDO)
                continue
            here, there = scene.controls[scene.focus].rect, scene.controls[name].rect
            if here.top == there.top:
                self.do(Action.RIGHT if there.left > here.left else Action.LEFT)
            else:
                self.do(Action.DOWN if there.top > here.top else Action.UP)
        raise LookupError(f"cannot reach {name!r} on the {self.driver.page} scene")

    def press(self) -> None:
        self.do(Action.CONFIRM)

    def route(self, slot: int) -> list[Action]:
        """The fewest directions that take the table's focus to a slot."""
        scene = self.driver.scene
        queue: deque[tuple[int, list[Action]]] = deque([(scene.hand.focus.slot, [])])
        seen = set()
        while queue:
            here, route = queue.popleft()
            if here == slot:
                return route
            for action, direction in DIRECTIONS.items():
                hand = copy(scene.hand)
                hand.focus = Hit(here)
                hand.step(scene.board.layout, direction)
                if hand.focus.slot not in seen:
                    seen.add(hand.focus.slot)
                    queue.append((hand.focus.slot, [*route, action]))
        raise LookupError(f"cannot reach slot {slot}")

    def focus(self, slot: int) -> None:
        for action in self.route(slot):
            self.do(action)

    def make(self, move: Move, count: int = 1) -> None:
        scene = self.driver.scene
        target = landing_slot(scene.session.position, move)
        self.focus(move.source)
        self.do(Action.SEND if move.goes_home and count == 1 else Action.CONFIRM)
        for _ in range(count - 1):
            self.do(Action.POUR)
        if scene.hand.held:
            self.focus(target)
            self.do(Action.CONFIRM)


class PadPlayer(KeysPlayer):
    device = Device.PAD
    points = True  # With the right stick, where that saves presses.

    def focus(self, slot: int) -> None:
        if self.points and len(self.route(slot)) > 1:
            layout = self.driver.scene.board.layout
            x, y = (a - b for a, b in zip(layout.cells[slot].center, layout.kite.center, strict=True))
            self.inputs += 1
            self.driver.flick("right", x / hypot(x, y), y / hypot(x, y))
        super().focus(slot)


PLAYERS: dict[str, type[Player]] = {"mouse": MousePlayer, "keys": KeysPlayer, "pad": PadPlayer}

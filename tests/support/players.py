"""Three players who each use one device alone, for menus and for moves."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from math import hypot

from game.play.deals import numbered_deal
from game.play.gestures import gestures, pours_from, sending
from game.play.session import Session
from game.play.slots import landing_slot
from game.rules import CARDS_TO_PLAY, Move
from game.ui.input.actions import DIRECTIONS, Action, Device, Point
from game.ui.shell.transitions import ToTable, go
from game.ui.table import fan
from game.ui.table.board import Board
from game.ui.table.fan import Hit
from tests.support.driver import Driver


class Player:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver

    def do(self, action: Action) -> None:
        raise NotImplementedError

    def find(self, name: str) -> str | None:
        """The key of the control on this page that has this key, or else this label."""
        controls = self.driver.scene.controls
        labelled = (key for key, control in controls.items() if control.describe().name == name)
        return name if name in controls else next(labelled, None)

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
        self.driver.hover(scene.view.layout.strip.center)
        places = zip(scene.prompts(), scene.view.layout.bars.prompts, strict=True)
        self.driver.click(next(rect.center for prompt, rect in places if prompt and prompt.action is action))

    def reach(self, name: str) -> None:
        scene = self.driver.scene
        for _ in range(scene.page_count):
            if not self.find(name):
                self.driver.click(scene.controls["next page"].rect.center)
        self._pointer = scene.controls[self.find(name) or name].rect.center
        self.driver.hover(self._pointer)

    def press(self) -> None:
        self.driver.click(self._pointer)

    def spot(self, cards: Hit) -> Point:
        """A point on the part of a card that shows."""
        board: Board = self.driver.scene.view.board
        if not (places := fan.places(board.layout, board.position, cards.slot)):
            return board.layout.cells[cards.slot].center
        card = places[-cards.depth]
        return card.rect.center if cards.depth == 1 else fan.index_box(board.layout, card).center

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
            if scene.focus == (key := self.find(name)):
                return
            if not key and scene.focus == "next page":
                self.press()
                continue
            here, there = scene.controls[scene.focus].rect, scene.controls[key or "next page"].rect
            if here.top == there.top:
                self.do(Action.RIGHT if there.left > here.left else Action.LEFT)
            else:
                self.do(Action.DOWN if there.top > here.top else Action.UP)
        raise LookupError(f"cannot reach {name!r} on the {self.driver.page} scene")

    def press(self) -> None:
        self.do(Action.CONFIRM)

    def route(self, slot: int) -> list[Action]:
        """The fewest directions that take the table's focus to a slot."""
        start = self.driver.scene.hand
        queue: deque[tuple[int, list[Action]]] = deque([(start.focus.slot, [])])
        seen = set()
        while queue:
            here, route = queue.popleft()
            if here == slot:
                return route
            for action, direction in DIRECTIONS.items():
                hand = copy(start)
                hand.focus = Hit(here)
                hand.step(direction)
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
        position = scene.session.position
        if count > 1 and sending(position, move.source, CARDS_TO_PLAY) == (move,) * count:
            self.do(Action.SEND_ALL)
            return
        run = max(
            depth
            for depth in range(1, len(position.run(move.source)) + 1)
            if pours_from(position, move.source, depth)
        )
        if count == 1:
            presses = [Action.SEND if move.goes_home else Action.CONFIRM]
        else:
            presses = min([Action.POUR] * count, [Action.FEWER] * (run - count + 1), key=len)
        for action in presses:
            self.do(action)
        if scene.hand.held:
            self.focus(target)
            self.do(Action.CONFIRM)


class PadPlayer(KeysPlayer):
    device = Device.PAD
    points = True  # With the right stick, where that saves presses.

    def focus(self, slot: int) -> None:
        if self.points and len(self.route(slot)) > 1:
            layout = self.driver.scene.view.layout
            x, y = (a - b for a, b in zip(layout.cells[slot].center, layout.kite.center, strict=True))
            self.inputs += 1
            self.driver.flick("right", x / hypot(x, y), y / hypot(x, y))
        super().focus(slot)


def inputs_per_gesture(
    driver: Driver, lines: Mapping[int, Sequence[Move]], right_stick: bool = True
) -> list[int]:
    """A pour counts once here, with all of its inputs, though it is several moves."""
    counts = []
    for number, line in lines.items():
        session, player = Session(numbered_deal(number)), PadPlayer(driver)
        player.points = right_stick
        driver.loop.stage.follow(go(ToTable(session)))
        for move, cards in gestures(session.position, line):
            player.inputs = 0
            player.play([move] * cards)
            counts.append(player.inputs)
        assert not any(session.position.piles)
    return counts


PLAYERS: dict[str, type[Player]] = {"mouse": MousePlayer, "keys": KeysPlayer, "pad": PadPlayer}

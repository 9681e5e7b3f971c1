"""What is in view, as items in words, and how to press one. It holds no card that a player could not see."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from pygame import Rect

from game.play.slots import SLOTS
from game.rules import PILES
from game.ui.draw.text import with_button_names
from game.ui.input.actions import Action, Device, Input, Jump, Press
from game.ui.panels.controls import Control, Tab
from game.ui.panels.panel import PanelScene
from game.ui.shell.scene import Role, Scene
from game.ui.table.picture import hud
from game.ui.table.scene import TableScene
from game.ui.table.view import TableView
from game.words import speech
from game.words.table import slot_name


class Item(NamedTuple):
    key: str
    role: Role
    name: str
    value: str
    rect: Rect
    target: str | int | Action | None = None  # What pressing it means: a control's key, a slot or an action.
    is_stop: bool = False  # Scanning stops here, because a press would do something.
    enabled: bool = True
    selected: bool | None = None


class Outline(NamedTuple):
    scene: Scene
    items: Sequence[Item] = ()
    focus: str = ""
    table: TableView | None = None  # There is none while the cards are covered.

    def find(self, key: str) -> Item | None:
        return next((item for item in self.items if item.key == key), None)

    def texts(self) -> list[str]:
        return [item.name for item in self.items if item.role in (Role.HEADING, Role.TEXT)]


def outline_of(in_view: Sequence[Scene]) -> Outline:
    """Describes the scenes as they were last drawn."""
    ground, top = in_view[0], in_view[-1]
    table = ground.view if isinstance(ground, TableScene) and not ground.view.display.covered else None
    if isinstance(top, PanelScene):
        return Outline(top, [*(_message(table) if table else ()), *_widgets(top)], top.focus, table)
    assert isinstance(top, TableScene), "every scene is a panel or a table"
    items = [*_message(top.view), *(_slots(table) if table else ()), *_prompts(top), *_facts(top, top.view)]
    return Outline(top, items, f"slot {top.hand.focus.slot}" if table and top.focused() else "", table)


def _aloud(words: str) -> str:
    return speech.aloud(with_button_names(words))


def _text(key: str, words: str, rect: Rect, role: Role = Role.TEXT) -> Iterator[Item]:
    if words := _aloud(words):
        yield Item(key, role, words, "", rect)


def _widgets(panel: PanelScene) -> Iterator[Item]:
    for place, widget in enumerate(panel.widgets):
        if isinstance(widget, Control):
            role, *words = widget.describe()
            name, value = map(_aloud, words)
            item = Item(widget.key, role, name, value, widget.rect, widget.key, is_stop=True)
            yield item._replace(role=Role.TAB, selected=widget.current) if isinstance(widget, Tab) else item
        else:
            role = Role.HEADING if not place and panel.title() else Role.TEXT
            yield from _text(f"text {place}", widget.spoken(), widget.rect, role)


def _message(view: TableView) -> Iterator[Item]:
    for place, words in enumerate(view.display.headline):
        yield from _text(f"headline {place}", words, view.layout.strip)
    if message := view.display.message:
        yield from _text("message", message.words, view.layout.strip)


def _slots(view: TableView) -> Iterator[Item]:
    position, marks = view.board.position, view.display.marks
    for slot in SLOTS:
        movable = marks.focus is not None and slot in PILES and bool(position.moves_from(slot))
        is_stop = slot in marks.targets if marks.held else movable
        words = _aloud(speech.contents(position, slot))
        yield Item(f"slot {slot}", Role.PILE, slot_name(slot), words, view.layout.cells[slot], slot, is_stop)


def _prompts(scene: TableScene) -> Iterator[Item]:
    """Scanning moves the focus, so it skips the prompts that act on whatever has the focus."""
    view, devices, bars = scene.view, scene.context.devices, scene.view.layout.bars
    device = Device.PAD if devices.in_hand is Device.PAD else Device.KEYS
    for_cards, holding = scene.card_prompts(), bool(view.display.marks.held)
    for place, (prompt, rect) in enumerate(zip(view.display.prompts, bars.prompts, strict=True)):
        if prompt:
            action, words, enabled = prompt[:3]
            useful = (prompt in for_cards) == holding and not (holding and action is Action.CONFIRM)
            button = devices.label(action, device).name
            yield Item(
                f"prompt {place}", Role.BUTTON, words, button, rect, action, enabled and useful, enabled
            )


def _facts(scene: Scene, view: TableView) -> Iterator[Item]:
    display, shown, bars = view.display, view.board.shown, view.layout.bars
    for place, words in enumerate(scene.place_in_game()):
        yield from _text(f"fact {place}", words, bars.header)
    if display.readout:
        score = hud.score_readout(shown, display.banked + shown.table_points, False, scene.context.settings)
        for place, (readout, rect) in enumerate(zip((score, display.readout), bars.readouts, strict=True)):
            words = speech.listed(speech.labelled(readout.caption, readout.value), readout.note)
            if display.scored or readout is not score:
                yield from _text(f"readout {place}", words, rect)
    if display.seconds_left is not None:
        yield from _text("readout clock", speech.seconds_left(display.seconds_left), bars.header)
    if display.kites is not None:
        yield from _text("readout kites", speech.kites_left(display.kites), bars.header)


class SceneStack(Protocol):
    scenes: list[Scene]

    def handle(self, event: Input) -> None: ...

    def redraw(self) -> None: ...


def _has_gone(stage: SceneStack, item: Item) -> bool:
    """Items are as of the last frame, and another press may have turned the page since."""
    scene = stage.scenes[-1]
    return isinstance(scene, PanelScene) and item.key not in scene.controls


def focus_on(stage: SceneStack, item: Item) -> None:
    """A prompt has no focus to take, and neither has a pile that the cards in hand cannot go to."""
    scene = stage.scenes[-1]
    scene.context.devices.in_hand = Device.KEYS
    if isinstance(scene, PanelScene):
        scene.focus = scene.focus if _has_gone(stage, item) else item.key
    elif isinstance(item.target, int) and item.is_stop:
        stage.handle(Jump(item.target))
    scene.invalidate()


def press(stage: SceneStack, item: Item, action: Action = Action.CONFIRM) -> None:
    if _has_gone(stage, item):
        return
    focus_on(stage, item)
    if isinstance(item.target, int):
        stage.handle(Jump(item.target, press=True))
    else:
        stage.handle(Press(item.target if isinstance(item.target, Action) else action, Device.KEYS))

"""Works an item for the player, with the inputs that keys would give."""

from typing import Protocol

from game.ui.access.outline import Item
from game.ui.input.actions import Action, Device, Input, Jump, Press
from game.ui.panels.panel import PanelScene
from game.ui.shell.scene import Scene


class Stage(Protocol):
    scenes: list[Scene]

    def handle(self, event: Input) -> None: ...

    def redraw(self) -> None: ...


def _has_gone(stage: Stage, item: Item) -> bool:
    """Items are as of the last frame, and another press may have turned the page since."""
    scene = stage.scenes[-1]
    return isinstance(scene, PanelScene) and item.key not in scene.controls


def focus_on(stage: Stage, item: Item) -> None:
    """A prompt has no focus to take, and neither has a pile that the cards in hand cannot go to."""
    scene = stage.scenes[-1]
    scene.context.devices.in_hand = Device.KEYS
    if isinstance(scene, PanelScene):
        scene.focus = scene.focus if _has_gone(stage, item) else item.key
    elif isinstance(item.target, int) and item.is_stop:
        stage.handle(Jump(item.target))
    scene.invalidate()


def press(stage: Stage, item: Item, action: Action = Action.CONFIRM) -> None:
    if _has_gone(stage, item):
        return
    focus_on(stage, item)
    if isinstance(item.target, int):
        stage.handle(Jump(item.target, press=True))
    else:
        stage.handle(Press(item.target if isinstance(item.target, Action) else action, Device.KEYS))

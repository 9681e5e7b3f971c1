"""Remapping the keyboard or the pad."""

from functools import partial

from game.ui import timing
from game.ui.draw.theme import CYAN
from game.ui.input.actions import Action, Device, Input, Press, is_deliberate
from game.ui.input.bindings import BINDABLE, Bindings
from game.ui.panels.controls import RowButton
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Columns, Row, Text
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition

_NAMES = {action: action.title() for action in BINDABLE} | {
    Action.CONFIRM: "Pick up, place",
    Action.BACK: "Put back",
    Action.SEND: "Send home",
}


class ControlsScene(PanelScene):
    width = 860

    def __init__(self, context: Context, device: Device) -> None:
        super().__init__(context)
        self._device_shown = device
        self._thing = "key" if device is Device.KEYS else "button"
        self.title = "Keyboard" if device is Device.KEYS else "Gamepad"
        self._waiting: tuple[Action, float] | None = None  # For which action, and until what age.
        self._news = ""

    def rows(self) -> list[Row]:
        theme, devices = self.theme, self.context.devices
        waiting = self._waiting[0] if self._waiting else None
        controls = [
            RowButton(
                theme,
                action,
                partial(self._listen, action),
                Columns(
                    theme,
                    (name, "…" if action is waiting else devices.label(action, self._device_shown).name),
                    (3, 2),
                ),
                least_width=14 * theme.body.size,
            )
            for action, name in _NAMES.items()
        ]
        if waiting:
            advice = Text(theme, f"Press a {self._thing}, or wait to keep the old one.", colour=CYAN)
        else:
            advice = Text(
                theme,
                self._news or f"Choose an action, then press its new {self._thing}.",
                colour=theme.muted,
            )
        return [[advice], [*controls, self.button("Defaults", self._restore_defaults)]]

    def _listen(self, action: Action) -> None:
        self._waiting = (action, self.age + timing.REBIND_PATIENCE)

    def _restore_defaults(self) -> None:
        self._store(Bindings(self._device_shown))
        self._news = ""

    def _store(self, bindings: Bindings) -> None:
        self.context.change(
            **{"key_bindings" if self._device_shown is Device.KEYS else "pad_bindings": bindings.stored()}
        )

    def handle(self, event: Input) -> Transition | None:
        if not self._waiting:
            return super().handle(event)
        if isinstance(event, Press) and is_deliberate(event) and event.device is self._device_shown:
            self._bind(self._waiting[0], event.code)
        if is_deliberate(event):
            self._stop_listening()
        return None

    def _bind(self, action: Action, code: str) -> None:
        if not code or (code == "escape" and action is not Action.BACK):  # Everyone expects that to cancel.
            return
        devices, device = self.context.devices, self._device_shown
        swapped = devices.bindings[device].bind(action, code)
        self._store(devices.bindings[device])
        self._news = f"{_NAMES[swapped]} is now on {devices.label(swapped, device).name}." if swapped else ""
        devices.let_go()

    def update(self, seconds: float) -> Transition | None:
        if self._waiting and self.age > self._waiting[1]:
            self._stop_listening()
        return None

    def _stop_listening(self) -> None:
        self._waiting = None
        self.arrange()

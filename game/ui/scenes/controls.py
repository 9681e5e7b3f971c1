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
from game.words.controls import action_name
from game.words.language import _


class ControlsScene(PanelScene):
    width = 860

    def __init__(self, context: Context, device: Device) -> None:
        super().__init__(context)
        self._device_shown = device
        self._waiting: tuple[Action, float] | None = (
            None  # The action to bind, and the age at which to give up.
        )
        self._news = ""

    def title(self) -> str:
        return _("Keyboard") if self._device_shown is Device.KEYS else _("Gamepad")

    def _advice(self) -> Text:
        keys = self._device_shown is Device.KEYS
        if self._waiting:
            words = (
                _("Press a key, or wait to keep the old one.")
                if keys
                else _("Press a button, or wait to keep the old one.")
            )
            return Text(self.theme, words, colour=CYAN)
        words = (
            _("Choose an action, then press its new key.")
            if keys
            else _("Choose an action, then press its new button.")
        )
        return Text(self.theme, self._news or words, colour=self.theme.muted)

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
                    (
                        action_name(action),
                        "…" if action is waiting else devices.label(action, self._device_shown).name,
                    ),
                    (3, 2),
                ),
                least_width=14 * theme.body.size,
            )
            for action in BINDABLE
        ]
        return [[self._advice()], [*controls, self.button("defaults", _("Defaults"), self._restore_defaults)]]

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
            self._bind(self._waiting[0], event)
        if is_deliberate(event):
            self._stop_listening()
        return None

    def _bind(self, action: Action, press: Press) -> None:
        cancels = action is not Action.BACK and (press.action is Action.BACK or press.code == "escape")
        if cancels or not press.code:
            return
        devices, device = self.context.devices, self._device_shown
        swapped = devices.bindings[device].bind(action, press.code)
        self._store(devices.bindings[device])
        self._news = (
            _("{action} is now on {button}.").format(
                action=action_name(swapped), button=devices.label(swapped, device).name
            )
            if swapped
            else ""
        )
        devices.let_go()

    def update(self, seconds: float) -> Transition | None:
        if self._waiting and self.age > self._waiting[1]:
            self._stop_listening()
        return None

    def _stop_listening(self) -> None:
        self._waiting = None
        self.arrange()

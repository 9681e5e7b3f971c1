"""Entering a short text by typing it, or on screen by pointer or pad."""

from functools import partial

from game.ui.draw.theme import CORAL
from game.ui.input.actions import Action, Device, Input, Press, Typed
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition


class KeypadScene(PanelScene):
    takes_text = True
    keys: tuple[str, ...] = ()  # One string for each row.
    also_typed = ""  # Characters that can be typed but have no key on screen.
    longest = 0
    accept_name = "OK"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.entry = ""
        self.problem = ""

    def accept(self) -> Transition | None:
        raise NotImplementedError

    def shown(self) -> str:
        return self.entry + "_" * (len(self.entry) < self.longest)

    def rows(self) -> list[Row]:
        theme = self.theme
        return [
            [Text(theme, self.shown(), theme.heading)],
            [Text(theme, self.problem, colour=CORAL)] * bool(self.problem),
            *([Button(theme, key, partial(self._type, key)) for key in row] for row in self.keys),
            [self.button("Delete", self._erase), self.button(self.accept_name, self.accept)],
        ]

    def handle(self, event: Input) -> Transition | None:
        match event:
            case Typed(text):
                self._type(text.upper())
                self.focus = self.accept_name
            case Press(action=Action.ERASE) | Press(action=Action.SEND, device=Device.PAD):
                self._erase()
            case _:
                return super().handle(event)
        self.arrange()
        return None

    def _type(self, text: str) -> None:
        known = "".join(self.keys) + self.also_typed
        self.entry = (self.entry + "".join(key for key in text if key in known))[: self.longest]
        self.problem = ""
        if len(self.entry) == self.longest:
            self.focus = self.accept_name

    def _erase(self) -> None:
        self.entry, self.problem = self.entry[:-1], ""

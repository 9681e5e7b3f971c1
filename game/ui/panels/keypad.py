"""Entering a short text by typing it, or on screen by pointer or pad."""

from functools import partial
from unicodedata import normalize

from game.ui.draw.theme import CORAL
from game.ui.input.actions import Action, Device, Input, Press, Typed
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Row, Text
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition
from game.words.language import _, capitalised


class KeypadScene(PanelScene):
    takes_text = True
    keys: tuple[str, ...] = ()  # One string for each row.
    also_typed = ""  # Characters that can be typed but have no key on screen.
    longest = 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.entry = ""
        self.problem = ""

    def accept_words(self) -> str:
        raise NotImplementedError

    def accept(self) -> Transition | None:
        raise NotImplementedError

    def takes(self, character: str) -> bool:
        return character in "".join(self.keys) + self.also_typed

    def shown(self) -> str:
        return f"{self.entry}_"[: self.longest]

    def rows(self) -> list[Row]:
        theme, by_pad = self.theme, self.context.devices.in_hand is Device.PAD
        return [
            [Text(theme, self.shown(), theme.heading)],
            [Text(theme, self.problem, colour=CORAL)] if self.problem else [],
            *([Button(theme, key, key, partial(self._type, key)) for key in row] for row in self.keys),
            [
                self.button("delete", _("Delete"), self._erase, Action.SEND if by_pad else None),
                self.button("accept", self.accept_words(), self.accept, Action.PAUSE if by_pad else None),
            ],
        ]

    def handle(self, event: Input) -> Transition | None:
        match event:
            case Typed(text):
                # An input method types full-width characters.
                self._type("".join(capitalised(letter)[0] for letter in normalize("NFKC", text)))
                self.focus = "accept"
            case Press(action=Action.ERASE) | Press(action=Action.SEND, device=Device.PAD):
                self._erase()
            case Press(action=Action.PAUSE, device=Device.PAD):
                if transition := self.accept():
                    return transition
            case _:
                return super().handle(event)
        self.arrange()
        return None

    def _type(self, text: str) -> None:
        self.entry = (self.entry + "".join(filter(self.takes, text)))[: self.longest]
        self.problem = ""
        if len(self.entry) == self.longest:
            self.focus = "accept"

    def _erase(self) -> None:
        self.entry, self.problem = self.entry[:-1], ""

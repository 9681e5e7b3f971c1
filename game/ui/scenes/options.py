"""The options. Each applies at once and is remembered."""

from functools import partial

from game.settings import DEFAULT_OPTIONS
from game.ui.art.cards import BACKS
from game.ui.art.sky import SKIES
from game.ui.draw.pictures import card_picture
from game.ui.input.actions import Device
from game.ui.panels.controls import Button
from game.ui.panels.panel import PanelScene
from game.ui.panels.setting_choice import setting_choice
from game.ui.panels.widgets import Picture, Row
from game.ui.shell.context import Context
from game.ui.shell.transitions import Reply, ToControls, ask, push

_TABS = {
    "Look": {
        "Sky": "sky",
        "Card back": "card_back",
        "Four-colour suits": "four_colour",
        "High contrast": "high_contrast",
        "Text size": "text_size",
        "Fullscreen": "fullscreen",
    },
    "Play": {
        "Animation speed": "animation_speed",
        "Reduced motion": "reduced_motion",
        "One-click moves": "one_click",
        "Hide the clock": "hide_clock",
        "Hide the score": "hide_score",
        "Status line": "status_line",
    },
    "Sound": {"Effects": "effects_volume", "Ambience": "ambience_volume", "Mute": "mute", "Rumble": "rumble"},
    "Controls": {},
}
_NAMED = {"sky": {name: name.title() for name in SKIES}, "card_back": {name: name.title() for name in BACKS}}


class OptionsScene(PanelScene):
    title = "Options"
    width = 680
    anchored = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = next(iter(_TABS))

    def rows(self) -> list[Row]:
        theme = self.theme
        rows: list[Row] = [
            [Button(theme, tab, partial(self._open, tab), current=tab == self._tab) for tab in _TABS]
        ]
        for name, setting in _TABS[self._tab].items():
            rows.append([setting_choice(self, name, setting, _NAMED.get(setting))])
        if self._tab == "Look":
            rows.append([Picture(theme, theme.px(112), card_picture("? KS QH JC TD"))])
        if self._tab == "Controls":
            reset = partial(
                ask, "Reset to defaults?", "Every option, key and pad button goes back to how it came."
            )
            rows += [
                [self.button("Keyboard", partial(push, ToControls(Device.KEYS)))],
                [self.button("Gamepad", partial(push, ToControls(Device.PAD)))],
                [
                    self.button(
                        "Reset to defaults",
                        partial(reset, Reply("keep", "Keep mine"), Reply("reset", "Reset", self._reset)),
                    )
                ],
            ]
        return rows

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _reset(self) -> None:
        self.context.change(**DEFAULT_OPTIONS)

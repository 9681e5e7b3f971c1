"""The options. Each applies at once and is remembered."""

from functools import partial

from game.settings import CHOICES, DEFAULT_OPTIONS
from game.ui.draw.pictures import card_picture
from game.ui.input.actions import Device
from game.ui.panels.controls import setting_choice
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Picture, Row
from game.ui.shell.context import Context
from game.ui.shell.transitions import Reply, ToControls, Transition, ask, push
from game.words.controls import scanning_speed
from game.words.language import LANGUAGES, _, pgettext


class OptionsScene(PanelScene):
    width = 720
    anchored = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = "look"

    def title(self) -> str:
        return _("Options")

    def rows(self) -> list[Row]:
        names = {
            "look": _("Look"),
            "play": pgettext("options", "Play"),
            "sound": _("Sound"),
            "controls": _("Controls"),
        }
        pages = {"look": self._look, "play": self._play, "sound": self._sound, "controls": self._controls}
        return [self.tabs(names, self._tab, self._open), *pages[self._tab]()]

    def _choices(self, **names: str) -> list[Row]:
        return [[setting_choice(self.context, setting, name)] for setting, name in names.items()]

    def _look(self) -> list[Row]:
        skies = {"day": _("Day"), "dusk": _("Dusk"), "night": _("Night")}
        backs = {"lagoon": _("Lagoon"), "ember": _("Ember"), "midnight": _("Midnight"), "meadow": _("Meadow")}
        return [
            [setting_choice(self.context, "language", _("Language"), {"": _("Automatic")} | LANGUAGES)],
            [setting_choice(self.context, "sky", _("Sky"), skies)],
            [setting_choice(self.context, "card_back", _("Card back"), backs)],
            *self._choices(
                four_colour=_("Four-colour suits"),
                high_contrast=_("High contrast"),
                text_size=_("Text size"),
                fullscreen=_("Fullscreen"),
            ),
            [Picture(self.theme, self.theme.px(84), card_picture("? KS QH JC TD"))],
        ]

    def _play(self) -> list[Row]:
        return self._choices(
            guides=_("Table guides"),
            animation_speed=_("Animation speed"),
            reduced_motion=_("Reduced motion"),
            clock_speed=_("Countdown speed"),
            one_click=_("One-click moves"),
            hide_clock=_("Hide the clock"),
            hide_score=_("Hide the score"),
            status_line=_("Status line"),
        )

    def _sound(self) -> list[Row]:
        return self._choices(
            effects_volume=_("Effects"),
            music_volume=_("Music"),
            ambience_volume=_("Ambience"),
            mute=_("Mute"),
            rumble=_("Rumble"),
        )

    def _controls(self) -> list[Row]:
        speeds = {tenths: scanning_speed(tenths) for tenths in CHOICES["scanning"]}
        return [
            [self.button("keyboard", _("Keyboard"), partial(push, ToControls(Device.KEYS)))],
            [self.button("gamepad", _("Gamepad"), partial(push, ToControls(Device.PAD)))],
            [setting_choice(self.context, "scanning", _("One-switch scanning"), speeds)],
            [self.button("reset", _("Reset to defaults"), self._ask_to_reset)],
        ]

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _ask_to_reset(self) -> Transition:
        return ask(
            _("Reset to defaults?"),
            _("Every option, key and pad button goes back to how it came."),
            Reply("keep", _("Keep mine")),
            Reply("reset", _("Reset"), partial(self.context.change, **DEFAULT_OPTIONS)),
        )

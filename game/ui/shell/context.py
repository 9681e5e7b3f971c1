"""What every scene can reach: the store, the options, the devices, sound and analysis."""

from typing import TYPE_CHECKING, Any

from game.settings import read_settings
from game.storage.store import Store
from game.ui.draw import text
from game.ui.draw.theme import Theme
from game.ui.input.actions import Device
from game.ui.input.devices import Devices
from game.ui.system.audio import Audio
from game.ui.system.sdl import system_locales, usable_screens
from game.ui.system.window import Window, opening_area
from game.words import language

if TYPE_CHECKING:
    from game.analysis.process.client import AnalysisProcess

_RUMBLES = {  # Each sound has a strength and a length in milliseconds.
    "foundation": (0.2, 40),
    "refuse": (0.35, 90),
    "complete": (0.45, 180),
    "win": (0.5, 450),
}


class Context:
    def __init__(self, store: Store, size: tuple[int, int] | None, fullscreen: bool) -> None:
        self.store = store
        stored = read_settings(store.settings())
        self.settings = settings = stored._replace(fullscreen=fullscreen or (stored.fullscreen and not size))
        self._follow_language()
        area = opening_area(settings, size, usable_screens())
        self.window = Window(area, settings.window_maximised and not size, settings.fullscreen)
        self.devices = Devices(self.window.to_surface, settings)
        self.theme = Theme(self.window.surface.get_size(), settings)
        self.audio = Audio()
        self._analysis: AnalysisProcess | None = None

    def start_extras(self) -> None:
        """Start whatever the first frame could do without."""
        self.window.set_icon()
        self.devices.pads.start()
        self._set_volumes()
        self.audio.start()
        self.store.check_in_background()

    @property
    def analysis(self) -> "AnalysisProcess":
        if self._analysis is None:
            from game.analysis.process.client import AnalysisProcess

            self._analysis = AnalysisProcess()
        return self._analysis

    def change(self, **values: Any) -> None:
        """Apply settings at once, and remember them."""
        self.remember(**values)
        self._follow_language()
        self.window.set_fullscreen(self.settings.fullscreen)
        self.devices.read_bindings(self.settings)
        self._set_volumes()
        self.theme = Theme(self.window.surface.get_size(), self.settings)

    def follow_window(self) -> None:
        """Take up the window's size, if that has changed."""
        if (size := self.window.surface.get_size()) != self.theme.window.size:
            self.theme = Theme(size, self.settings)

    def remember(self, **values: Any) -> None:
        """Store settings that change nothing in view."""
        for name, value in values.items():
            if value != getattr(self.settings, name):
                self.store.save_setting(name, value)
        self.settings = self.settings._replace(**values)

    def cue(self, sound: str, step: int = 0, pan: float = 0.0) -> None:
        """Play a sound, with its rumble if it has one."""
        self.audio.play(sound, step, pan)
        if sound in _RUMBLES and self.settings.rumble and self.devices.in_hand is Device.PAD:
            self.devices.pads.rumble(*_RUMBLES[sound])

    def close(self) -> None:
        if self._analysis:
            self._analysis.close()
        self.audio.close()
        self.devices.pads.stop()
        self.store.close()
        self.window.native.destroy()

    def _follow_language(self) -> None:
        code = self.settings.language
        if code not in language.LANGUAGES:
            code = language.preferred(system_locales())
        if code != language.in_use():
            language.use(code)
            text.forget_fonts()

    def _set_volumes(self) -> None:
        scale = 0 if self.settings.mute else 0.01
        volumes = (self.settings.effects_volume, self.settings.ambience_volume, self.settings.music_volume)
        self.audio.set_volumes(*(volume * scale for volume in volumes))

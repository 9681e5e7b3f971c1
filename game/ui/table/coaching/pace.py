"""Play, pause and speed, for moves that are made without the player."""

from game.ui.input.actions import Action
from game.ui.table.picture.prompts import Prompt, Prompts
from game.words.language import _, pgettext

_SPEEDS = (1, 2, 4, 8)
_CHANGES: dict[Action | None, int] = {Action.POUR: 1, Action.FEWER: -1}


class Pace:
    def __init__(self, gap: float, playing: bool = True) -> None:
        """`gap` is the seconds between moves at the first speed."""
        self.playing, self.speed = playing, _SPEEDS[0]
        self._gap, self._waited = gap, 0.0

    def act(self, action: Action | None) -> None:
        if action is Action.CONFIRM:
            self.playing = not self.playing
        index = _SPEEDS.index(self.speed) + _CHANGES.get(action, 0)
        self.speed = _SPEEDS[min(max(index, 0), len(_SPEEDS) - 1)]

    def due(self, seconds: float) -> bool:
        """Let time pass, and say whether the next move should be made now."""
        self._waited += seconds * self.speed if self.playing else 0
        if due := self._waited >= self._gap:
            self._waited = 0.0
        return due

    def prompts(self, playing: bool | None = None) -> Prompts:
        pause = Prompt(Action.CONFIRM, _("Pause"), glyph="pause")
        play = Prompt(Action.CONFIRM, pgettext("a replay", "Play"), glyph="play")
        return Prompts(
            fewer=Prompt(Action.FEWER, _("Slower"), self.speed > _SPEEDS[0], glyph="down"),
            more=Prompt(Action.POUR, _("Faster"), self.speed < _SPEEDS[-1], glyph="up"),
            confirm=pause if (self.playing if playing is None else playing) else play,
        )

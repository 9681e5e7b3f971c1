"""What the loop runs while a screen reader or one-switch scanning is on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from game.ui.access.outline import Outline, SceneStack, outline_of
from game.ui.access.scanner import Scanner
from game.ui.input.actions import READING, Input, Press
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene

if TYPE_CHECKING:
    from game.ui.access.speaker import Speaker


class Aids:
    def __init__(self, context: Context, stage: SceneStack) -> None:
        self._context, self._stage = context, stage
        self.speaker: Speaker | None = None
        self.scanner: Scanner | None = None

    def takes(self, event: Input) -> bool:
        if self.speaker and isinstance(event, Press) and event.action in READING:
            self.speaker.asked = event.action
            return not event.code  # A pad's button goes on, in case it is being given another job.
        return bool(self.scanner and self._context.settings.scanning and self.scanner.takes(event))

    def update(self, requests: Sequence[Any], seconds: float) -> bool:
        """Call this before the frame. It returns whether anything happened."""
        context, stage, reader = self._context, self._stage, self._context.window.reader
        if not reader.active:
            self.speaker = None
        elif not self.speaker or self.speaker.arrival != reader.arrivals:
            from game.ui.access.speaker import Speaker  # Scanning does without AccessKit.

            self.speaker = Speaker(context.window, stage)
        if bool(context.settings.scanning) != bool(self.scanner):
            self.scanner = Scanner(context, stage) if context.settings.scanning else None
            stage.redraw()
        for request in requests:
            if self.speaker:
                self.speaker.obey(request)
        return bool(stage.scenes and self.scanner and self.scanner.advance(seconds)) or bool(requests)

    def after_frame(self, in_view: Sequence[Scene], seconds: float, drew: bool) -> None:
        window, speaker, scanner = self._context.window, self.speaker, self.scanner
        if not (drew or window.minimised or scanner or (speaker and speaker.waiting)):
            return
        # A minimised window is not drawn, so its table may have been covered since it last was.
        outline = Outline(in_view[-1]) if window.minimised else outline_of(in_view)
        if scanner:
            scanner.follow(outline)
            if drew:
                scanner.draw(window.surface)
        if speaker:
            speaker.follow(outline, scanner.stop.key if scanner and scanner.stop else outline.focus, seconds)

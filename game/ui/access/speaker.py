"""Keeps a screen reader's tree up to date, makes the announcements and does what the reader asks."""

from typing import Any

import accesskit

from game.ui.access import working
from game.ui.access.narrator import Narrator, reading
from game.ui.access.outline import Outline
from game.ui.access.tree import Tree
from game.ui.draw.text import with_button_names
from game.ui.input.actions import Action
from game.ui.shell.scene import Scene
from game.ui.system.window import Window
from game.words import speech

_PRESSES = (
    (accesskit.Action.CLICK, Action.CONFIRM),
    (accesskit.Action.INCREMENT, Action.RIGHT),
    (accesskit.Action.DECREMENT, Action.LEFT),
)


class Speaker:
    def __init__(self, window: Window, stage: working.Stage) -> None:
        self._window, self._stage = window, stage
        self.arrival = window.reader.arrivals
        self.asked: Action | None = None  # Answered after the frame, when it is known what is covered.
        self._tree, self._narrator = Tree(), Narrator()
        self._scene: Scene | None = None
        self._subject: object = None

    @property
    def waiting(self) -> bool:
        return bool(self.asked or self._narrator.waiting or not self._scene)

    def obey(self, request: Any) -> None:
        """A request about something that has gone since is dropped."""
        item = self._tree.items.get(request.target)
        if not (item and item.enabled and item.target is not None and self._scene in self._stage.scenes[-1:]):
            return
        if request.action == accesskit.Action.FOCUS:
            working.focus_on(self._stage, item)
        for wanted, action in _PRESSES:
            if request.action == wanted:
                working.press(self._stage, item, action)

    def follow(self, outline: Outline, focus: str, seconds: float) -> None:
        tree, window = self._tree, self._window
        changed = tree.show(outline.items, focus, afresh=outline.scene is not self._scene)
        subject = (outline.scene, outline.table and outline.table.board.shown)
        if subject != self._subject:  # The last announcement may name a card that is now out of sight.
            tree.announce("")
            changed = True
        self._scene, self._subject = outline.scene, subject
        if changed:
            window.reader.send(tree.update())
        window.reader.follow_window(window.native, window.focused)
        # In an update of its own, after the focus: a change of focus cuts speech short.
        news = self._narrator.news(outline, seconds)
        news += reading(self.asked, outline) if self.asked else []
        self.asked = None
        if news:
            tree.announce(speech.sentences(map(with_button_names, news)), window.reader.hears_only_focus)
            window.reader.send(tree.update())

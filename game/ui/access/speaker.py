"""Keeps a screen reader's tree up to date, makes the announcements and does what the reader asks."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import accesskit

from game.ui.access.narrator import Narrator, reading
from game.ui.access.outline import Item, Outline, SceneStack, focus_on, press
from game.ui.draw.text import with_button_names
from game.ui.input.actions import Action
from game.ui.shell.scene import Role, Scene
from game.ui.system.screen_reader import HAS_TEXT_VALUES
from game.ui.system.window import TITLE, Window
from game.words import speech
from game.words.speech import sentences

_WINDOW = 0
_ROLES = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.CHOICE: accesskit.Role.SPIN_BUTTON,
    Role.TAB: accesskit.Role.TAB,
    Role.PILE: accesskit.Role.LIST_ITEM,
    Role.HEADING: accesskit.Role.HEADING,
    Role.TEXT: accesskit.Role.LABEL,
}
_PRESSES = (
    (accesskit.Action.CLICK, Action.CONFIRM),
    (accesskit.Action.INCREMENT, Action.RIGHT),
    (accesskit.Action.DECREMENT, Action.LEFT),
)


class _Tree:
    def __init__(self) -> None:
        self.items: dict[int, Item] = {}
        self._focus = _WINDOW
        self._announcement: tuple[int, str] | None = None
        self._page = _WINDOW  # It holds the items, so that a new scene is one change to a reader, not fifty.
        self._carrier: int | None = None  # The node that was given the announcement as well.
        self._numbers = count(_WINDOW + 1)

    def show(self, items: Sequence[Item], focus: str, afresh: bool) -> bool:
        """Replace the items, and return whether anything changed.

        The focused item becomes a new node when its words change. Every reader speaks a new focus, but they
        differ over a change to the one that they have.
        """
        if afresh:
            self._page = next(self._numbers)
        known = {} if afresh else {item.key: (number, item) for number, item in self.items.items()}
        before, self.items, self._focus = (self.items, self._focus), {}, _WINDOW
        for item in items:
            number, old = known.get(item.key, (_WINDOW, None))
            if not old or (_words(item) != _words(old) if item.key == focus else number == self._carrier):
                number = next(self._numbers)
            self.items[number] = item
            if item.key == focus:
                self._focus = number
        return afresh or (self.items, self._focus) != before

    def announce(self, words: str, in_focus: bool = False) -> None:
        """Each announcement is a new node, so that the same words can be said twice.

        `in_focus` adds them to the focused item too, as a new node, or with none gives them the focus.
        """
        self._announcement = (next(self._numbers), words) if words else None
        if self._focus in self.items and (in_focus or self._focus == self._carrier):
            old, self._focus = self._focus, next(self._numbers)
            self.items = {
                self._focus if number == old else number: item for number, item in self.items.items()
            }
        self._carrier = self._focus if in_focus else None

    def update(self) -> Any:
        focus, items = self._focus, dict(self.items)
        page = accesskit.Node(accesskit.Role.GROUP)
        page.set_children(list(self.items))
        nodes = [(self._page, page)]
        if self._announcement:
            number, words = self._announcement
            label = accesskit.Node(accesskit.Role.LABEL)
            label.set_value(words)
            label.set_live(accesskit.Live.POLITE)
            nodes.append((number, label))
            if focus == self._carrier and (item := items.get(focus)):
                items[focus] = item._replace(value=sentences([item.value, words]))
            elif focus == self._carrier:
                focus = number
        window = accesskit.Node(accesskit.Role.WINDOW)
        window.set_label(TITLE)
        window.set_children([number for number, _node in nodes])
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(_WINDOW)
        update.nodes.extend([(_WINDOW, window), *nodes])
        update.nodes.extend((number, _node(item)) for number, item in items.items())
        return update


def _words(item: Item) -> tuple[object, ...]:
    return item.name, item.value, item.selected


def _node(item: Item) -> Any:
    node = accesskit.Node(_ROLES[item.role])
    node.set_bounds(accesskit.Rect(*item.rect.topleft, *item.rect.bottomright))
    (node.set_value if item.role is Role.TEXT else node.set_label)(item.name)
    if item.value:
        (node.set_value if HAS_TEXT_VALUES else node.set_description)(item.value)
    if item.selected is not None:
        node.set_selected(item.selected)
    if not item.enabled:
        node.set_disabled()
    elif item.target is not None:
        node.add_action(accesskit.Action.CLICK)
        node.add_action(accesskit.Action.FOCUS)
    if item.role is Role.CHOICE:
        node.add_action(accesskit.Action.INCREMENT)
        node.add_action(accesskit.Action.DECREMENT)
    return node


class Speaker:
    def __init__(self, window: Window, stage: SceneStack) -> None:
        self._window, self._stage = window, stage
        self.arrival = window.reader.arrivals
        self.asked: Action | None = None  # This is answered after the frame, once covered cards are known.
        self._tree, self._narrator = _Tree(), Narrator()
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
            focus_on(self._stage, item)
        for wanted, action in _PRESSES:
            if request.action == wanted:
                press(self._stage, item, action)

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

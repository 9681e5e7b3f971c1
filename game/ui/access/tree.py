"""An outline as AccessKit's tree, with a live label for announcements."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import accesskit

from game.ui.access.outline import Item
from game.ui.shell.scene import Role
from game.ui.system.screen_reader import HAS_TEXT_VALUES
from game.ui.system.window import TITLE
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


class Tree:
    def __init__(self) -> None:
        self.items: dict[int, Item] = {}
        self._focus = _WINDOW
        self._announcement: tuple[int, str] | None = None
        self._page = _WINDOW  # It holds the items, so that a new scene is one change to a reader, not fifty.
        self._carrier: int | None = None  # The node that was given the announcement as well.
        self._numbers = count(_WINDOW + 1)

    def show(self, items: Sequence[Item], focus: str, afresh: bool) -> bool:
        """Says whether anything changed.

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
        """A new node each time, so that the same words can be said twice.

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

"""A screen reader for tests: it stands in for AccessKit's adapter, and keeps what it is told."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import pygame
import pytest

from game.ui import timing
from tests.support.driver import Driver

# Wine 8 lacks a library that AccessKit needs.
accesskit = pytest.importorskip("accesskit", exc_type=ImportError)

NUMBER_ROW = "1234567890-="
_SCANCODES = (*range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), pygame.KSCAN_MINUS, pygame.KSCAN_EQUALS)


def words_of(node: Any) -> str:
    return " ".join(filter(None, (node.label, node.value, node.description)))


class Listener:
    def __init__(self, driver: Driver) -> None:
        self.driver, self._reader = driver, driver.context.window.reader
        self.nodes: dict[int, Any] = {}
        self.heard: list[str] = []
        self.trees: list[list[str]] = []
        self._focus = 0
        self._reader.adapter = self
        self._reader.inbox.append(True)

    def update_if_active(self, make: Callable[[], Any]) -> None:
        update = make()
        before, self.nodes = self.nodes, dict(update.nodes)
        if update.focus not in (0, self._focus):
            self.heard.append(f"focus: {words_of(self.nodes[update.focus])}")
        self._focus = update.focus
        new = (node for number, node in self.nodes.items() if number not in before)
        self.heard += [f"said: {node.value}" for node in new if node.live is not None]
        self.trees.append([words_of(node) for node in self.nodes.values()])

    def set_root_window_bounds(self, outer: Any, inner: Any) -> None:
        pass

    def update_window_focus_state(self, focused: bool) -> None:
        pass

    update_view_focus_state = update_window_focus_state

    def listen(self) -> list[str]:
        """What has been heard since the last time."""
        self.driver.wait(timing.SETTLED * 1.5)
        heard, self.heard = self.heard, []
        return heard

    def press(self, key: str) -> list[str]:
        """`return`, say, or `ctrl+t`."""
        chord, _plus, name = key.rpartition("+")
        if chord and name in NUMBER_ROW:
            scancode = _SCANCODES[NUMBER_ROW.index(name)]
            self.driver.post(pygame.KEYDOWN, key=ord(name), scancode=scancode, mod=pygame.KMOD_LCTRL)
            self.driver.frame()
        else:
            self.driver.key(name, mod=pygame.KMOD_LCTRL if chord else 0)
        return self.listen()

    def ask(self, action: str, label: str) -> list[str]:
        """Work a control as a reader's own commands do."""
        number, node = next(pair for pair in self.nodes.items() if pair[1].label == label)
        wanted = getattr(accesskit.Action, action)
        assert node.supports_action(wanted)
        self._reader.inbox.append(SimpleNamespace(action=wanted, target=number))
        self.driver.frame()
        return self.listen()

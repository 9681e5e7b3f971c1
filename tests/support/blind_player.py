"""A player who has only the keys, and what a screen reader says. It knows nothing of the program."""

import re
from collections.abc import Callable
from random import Random

_PILE_KEYS = "1234567890-="
_ARROW = re.compile(r"From pile (\d+) to (?:pile (\d+)|the (ace|king) foundation)")
_WANDER = ("down", "right", "down", "down", "left", "down", "right", "right")
_SEARCH = tuple(Random(0).choices(("up", "down", "left", "right"), k=30))


class BlindPlayer:
    def __init__(self, press: Callable[[str], list[str]], listen: Callable[[], list[str]]) -> None:
        """Both give the lines heard meanwhile, which start with `focus:` or `said:`."""
        self._press, self._listen = press, listen
        self.focus = self.said = ""
        self.moves_made = 0

    def _hear(self, lines: list[str]) -> None:
        for kind, words in (line.split(": ", 1) for line in lines):
            if kind == "focus":
                self.focus = words
            else:
                self.said += f" {words}"

    def press(self, key: str) -> None:
        self.said = ""
        self._hear(self._press(key))

    def wait_for(self, pattern: str) -> str:
        for _ in range(2000):
            if found := re.search(pattern, self.said):
                return found[0]
            self._hear(self._listen())
        raise TimeoutError(f"never heard {pattern}, only {self.said}")

    def reach(self, name: str, keys: tuple[str, ...] = _WANDER) -> None:
        self._hear(self._listen())
        for key in keys * 12:
            if self.focus.startswith(name):
                return
            self.press(key)
        raise LookupError(f"never reached {name}")

    def choose(self, name: str, keys: tuple[str, ...] = _WANDER) -> None:
        self.reach(name, keys)
        self.press("return")

    def deal_a_short_game(self) -> None:
        self.choose("Choose a deal", ("down", "down", "right"))
        self.choose("Depth 2", ("left",))
        self.wait_for("Score")

    def win(self) -> None:
        """It takes the coach's advice, but finds each move among the legal ones, and makes it by hand."""
        while "You won" not in self.said:
            self.press("h")
            heard = self.wait_for(rf"{_ARROW.pattern}|You won|counts as help")
            if heard == "counts as help":
                self.choose("Go on")
                heard = self.wait_for(_ARROW.pattern)
            if arrow := _ARROW.fullmatch(heard):
                pour = re.search(r"Pour (\d+)", self.said)
                place = f"Pile {arrow[2]}" if arrow[2] else f"{arrow[3].title()} foundation"
                self._make(int(arrow[1]), place, int(pour[1]) if pour else 1)

    def _make(self, pile: int, place: str, count: int) -> None:
        self.press("ctrl+l")
        self.wait_for(
            rf"{'Neighbours' if place.startswith('Pile') else 'Can go home'}: .*piles? (\d+, )*{pile}\b"
        )
        self.press(f"ctrl+{_PILE_KEYS[pile - 1]}")
        self.press("return")
        self.wait_for("Holding")
        for _ in range(count - 1):
            self.press("r")
        self.choose(f"{place} ", _SEARCH)
        if self.wait_for(r"to pile|to the \w+ foundation|tether\?") == "tether?":
            self.choose("Play it", ("right",))
        self.moves_made += count

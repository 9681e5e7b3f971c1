"""Signing a top-ten entry."""

from game.play.ascent import Game
from game.storage.store import INITIALS
from game.ui.panels.keypad import KeypadScene
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToTopTen, Transition, back, push
from game.words.language import _, pgettext

_ROWS = 3
_LETTERS = range(0x41, 0x180), range(0x400, 0x492)  # These are Unicode's Latin and Cyrillic letters.


class InitialsScene(KeypadScene):
    width = 640
    longest = INITIALS

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game = game
        alphabet = pgettext("the letters of the alphabet", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        letters = "".join(dict.fromkeys(alphabet + "-"))
        per_row = -(-len(letters) // _ROWS)
        self.keys = tuple(letters[first : first + per_row] for first in range(0, len(letters), per_row))

    def takes(self, character: str) -> bool:
        """Any letter of the two alphabets that the game's languages use can be typed."""
        return character == "-" or (
            character.isalpha() and any(ord(character) in block for block in _LETTERS)
        )

    def accept_words(self) -> str:
        return _("Sign")

    def shown(self) -> str:
        return " ".join(self.entry.ljust(self.longest, "_"))

    def title(self) -> str:
        return _("Your initials")

    def accept(self) -> Transition | None:
        if not self.entry:
            self.problem = _("Choose up to three letters.")
            return None
        self.context.change(initials=self.entry)
        self.context.store.sign(self._game, self.entry)
        return back(lambda: push(ToTopTen(self._game)))

"""Signing a top-ten entry."""

from game.play.ascent import Game
from game.storage.store import INITIALS
from game.ui.panels.keypad import KeypadScene
from game.ui.shell.context import Context
from game.ui.shell.transitions import ToTopTen, Transition, back, push
from game.words.language import _


class InitialsScene(KeypadScene):
    width = 640
    keys = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ-")
    longest = INITIALS

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game = game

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

"""Entering a deal's number."""

from game.play.deals import DEPTHS, FULL_DEPTH, LAST_DEAL
from game.play.notation import RecordError, read_deal_number
from game.play.session import Session
from game.ui.panels.controls import Choice
from game.ui.panels.keypad import KeypadScene
from game.ui.panels.widgets import Row
from game.ui.shell.transitions import ToTable, Transition, go
from game.words.language import _, capitalised
from game.words.records import describe_error


class DealNumberScene(KeypadScene):
    width = 560
    keys = ("12345", "67890")
    also_typed = "#,MS"  # As in #617, 1,000 and PySolFC's ms617.
    longest = len(f"#ms{LAST_DEAL:,}")
    depth = FULL_DEPTH  # A number alone means the full game, whatever New Game deals.

    def rows(self) -> list[Row]:
        *keypad, last = super().rows()
        depths = {depth: str(depth) for depth in DEPTHS} | {FULL_DEPTH: _("Full game")}
        return [*keypad, [Choice(self.theme, "depth", _("Depth"), depths, self.depth, self._set_depth)], last]

    def _set_depth(self, depth: int) -> None:
        self.depth = depth

    def accept_words(self) -> str:
        return _("Deal")

    def title(self) -> str:
        return _("Deal number")

    def accept(self) -> Transition | None:
        if not self.entry:
            self.problem = _("Enter a number first.")
            return None
        try:
            number = read_deal_number(self.entry)
        except RecordError as error:
            self.problem = capitalised(describe_error(error))
            return None
        return go(ToTable(Session.numbered(number, self.context.settings.open_cards, depth=self.depth)))

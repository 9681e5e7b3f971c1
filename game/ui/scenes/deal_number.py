"""Entering a deal's number."""

from game.play.deals import LAST_DEAL
from game.play.notation import RecordError, read_deal_number
from game.play.session import Session
from game.ui.panels.keypad import KeypadScene
from game.ui.shell.transitions import ToTable, Transition, go
from game.words.language import _, capitalised
from game.words.records import describe_error


class DealNumberScene(KeypadScene):
    width = 560
    keys = ("12345", "67890")
    also_typed = "#,MS"  # As in #617, 1,000 and PySolFC's ms617.
    longest = len(f"#ms{LAST_DEAL:,}")

    def accept_words(self) -> str:
        return _("Deal")

    def title(self) -> str:
        return _("Deal number")

    def accept(self) -> Transition | None:
        if not self.entry:
            self.problem = _("Enter a number first.")
            return None
        try:
            return go(
                ToTable(Session.numbered(read_deal_number(self.entry), self.context.settings.open_cards))
            )
        except RecordError as error:
            self.problem = capitalised(describe_error(error))
            return None

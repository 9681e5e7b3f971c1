"""Entering a deal's number."""

from game.play.deals import LAST_DEAL
from game.play.notation import RecordError, read_deal_number
from game.ui import wording
from game.ui.panels.keypad import KeypadScene
from game.ui.shell import dealer
from game.ui.shell.transitions import Transition


class DealNumberScene(KeypadScene):
    title = "Deal number"
    width = 560
    keys = ("12345", "67890")
    also_typed = "#,MS"  # As in #617, 1,000 and PySolFC's ms617.
    longest = len(f"#ms{LAST_DEAL:,}")
    accept_name = "Deal"

    def accept(self) -> Transition | None:
        if not self.entry:
            self.problem = "Enter a number first."
            return None
        try:
            return dealer.numbered_game(self.context, read_deal_number(self.entry))
        except RecordError as error:
            self.problem = f"{wording.sentence(str(error))}."
            return None

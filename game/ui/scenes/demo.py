"""Attract mode: the coach plays a game that is never stored."""

from itertools import count
from random import randrange

from game.play.deals import LAST_DEAL, numbered_deal
from game.play.session import Session
from game.ui import timing, wording
from game.ui.draw.theme import CYAN
from game.ui.input.actions import Action, Hover, Input, is_deliberate
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition, back
from game.ui.table.board_scene import BoardScene
from game.ui.table.hints import Hints
from game.ui.table.hud import Message, Prompt, Readout
from game.ui.table.marks import Marks
from game.words.hints import describe_hint


class DemoScene(BoardScene):
    fades_in = True
    silent = True

    def __init__(self, context: Context) -> None:
        # Not from the catalogue, so that it cannot show the cards of a deal that the player will get.
        deals = (numbered_deal(randrange(LAST_DEAL) + 1) for _ in count())
        super().__init__(context, Session(next(deal for deal in deals if deal.has_tether)))
        self._hints = Hints(context, self.session)

    def enter(self) -> Transition | None:
        if not self.age:
            self.deal()
        return None

    def leave(self) -> None:
        self._hints.forget()

    def handle(self, event: Input) -> Transition | None:
        return back() if isinstance(event, Hover) or is_deliberate(event) else None

    def interrupt(self, unplugged: bool) -> Transition | None:
        return back()

    def update(self, seconds: float) -> Transition | None:
        super().update(seconds)
        if not self.on_top or self.age < timing.ANALYST_WARM_UP:
            return None
        if self._hints.update(seconds):
            self.invalidate()
        if self._hints.trouble or not any(self.session.position.piles):
            return None if self.animating else back()
        if hint := self._hints.due():
            self.session.play(*[hint.move] * hint.count)
            self._hints.forget()
            self.catch_up()
        return None

    def marks(self) -> Marks:
        hint = self._hints.hint
        return Marks(hint=self.pointing(hint.move, hint.count) if hint else None)

    def standing_message(self) -> Message | None:
        hint = self._hints.hint
        return Message(describe_hint(self.session.position, hint), CYAN) if hint else None

    def readouts(self) -> tuple[Readout, Readout]:
        return super().readouts()[0], Readout(
            "The coach", "Demo", wording.counted(self.session.now.move_count, "move")
        )

    def prompts(self) -> list[Prompt | None]:
        return [*[None] * 7, Prompt(Action.CONFIRM, "Play", urged=True)]

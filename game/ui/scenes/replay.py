"""Watching a recorded game, with play, pause and step."""

from game.play.record import Record
from game.play.session import Session
from game.ui import timing, wording
from game.ui.input.actions import Action
from game.ui.shell.context import Context
from game.ui.shell.transitions import Transition, back
from game.ui.table.board_scene import BoardScene
from game.ui.table.hud import Message, Prompt, Readout


class ReplayScene(BoardScene):
    def __init__(self, context: Context, record: Record, first_move: int) -> None:
        session = Session.from_record(record._replace(seconds=None))  # A copy that is never saved.
        session.seek(first_move)
        super().__init__(context, session)
        self.playing = True
        self._next_in = 2 * timing.AUTOPLAY_GAP

    def act(self, action: Action) -> Transition | None:
        session = self.session
        if action in (Action.BACK, Action.PAUSE):
            return back()
        if action is Action.CONFIRM:
            self.playing, self._next_in = not self.playing, timing.AUTOPLAY_GAP
            if not session.can_redo:
                session.seek(0)
        elif action in (Action.UNDO, Action.LEFT, Action.REDO, Action.RIGHT):
            self.playing = False
            (session.undo if action in (Action.UNDO, Action.LEFT) else session.redo)()
        self.catch_up()
        self.invalidate()
        return None

    def update(self, seconds: float) -> Transition | None:
        if self.playing and self.on_top:
            self._next_in -= seconds * self.theme.settings.animation_speed / 100
            if self._next_in <= 0:
                self.session.redo()
                self.catch_up()
                self.playing, self._next_in = self.session.can_redo, timing.AUTOPLAY_GAP
                self.invalidate()
        return super().update(seconds)

    def readouts(self) -> tuple[Readout, Readout]:
        session = self.session
        return super().readouts()[0], Readout("Move", f"{session.cursor:,}", f"of {len(session.steps):,}")

    def standing_message(self) -> Message | None:
        return Message(wording.describe_move(self.session.now))

    def prompts(self) -> list[Prompt | None]:
        session, toggle = self.session, "pause" if self.playing else "play"
        return [
            *[None] * 3,
            Prompt(Action.BACK, "Close"),
            None,
            Prompt(Action.UNDO, "Back", session.can_undo),
            Prompt(Action.REDO, "Step", session.can_redo),
            Prompt(Action.CONFIRM, toggle.title(), glyph=toggle),
        ]

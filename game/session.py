"""One game in progress: its history, clock and result. The window changes a game only through this."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.deals import Deal, Grade, daily_number, numbered_deal
from game.modes import Mode, time_allowed
from game.record import Record
from game.rules import Move, Outcome, Position
from game.scoring import Tally, speed_bonus


class Step(NamedTuple):
    """What one undo takes back: keep the first `keep` moves, then play `moves`.

    A move or a pour keeps everything, a restart keeps nothing, and a rewind keeps some.
    """

    keep: int
    moves: tuple[Move, ...] = ()


class Snapshot:
    """A position and the way there. Snapshots share their past, so a long history stays small."""

    __slots__ = ("depth", "move", "parent", "position", "tally")

    def __init__(
        self, position: Position, tally: Tally, parent: "Snapshot | None" = None, move: Move | None = None
    ) -> None:
        self.position, self.tally, self.parent, self.move = position, tally, parent, move
        self.depth: int = parent.depth + 1 if parent else 0

    def after(self, move: Move) -> "Snapshot":
        position = self.position.play(move)
        return Snapshot(position, self.tally.after(self.position, move, position), self, move)

    def back_to(self, depth: int) -> "Snapshot":
        snapshot = self
        while snapshot.parent and snapshot.depth > depth:
            snapshot = snapshot.parent
        return snapshot

    def moves(self) -> tuple[Move, ...]:
        moves, snapshot = [], self
        while snapshot.parent and snapshot.move:
            moves.append(snapshot.move)
            snapshot = snapshot.parent
        return tuple(reversed(moves))


class Session:
    """`steps[:cursor]` stand and `steps[cursor:]` can be redone. Illegal steps raise IllegalMoveError."""

    def __init__(
        self,
        deal: Deal,
        mode: Mode = Mode.CLASSIC,
        grade: Grade | None = None,
        day: date | None = None,
        steps: Iterable[Step] = (),
        cursor: int | None = None,
        start: Position | None = None,
    ) -> None:
        """`start` is for lessons, which begin in mid-game and are never saved."""
        self.deal, self.mode, self.grade = deal, mode, grade
        self.day = day  # Which day's deal this is, in the daily mode.
        self.seconds = 0.0
        self.assisted = False
        self.steps: list[Step] = []
        self.cursor = 0
        self._snapshots = [Snapshot(start or deal.position(), Tally())]
        for step in steps:
            self._append(step)
        if cursor is not None:
            self.cursor = cursor

    @classmethod
    def from_record(cls, record: Record) -> "Session":
        """Moves that were made elsewhere count as help, and so does a record that spells out every card."""
        session = cls(record.deal, steps=(Step(i, (move,)) for i, move in enumerate(record.moves)))
        session.assisted = bool(record.moves) or record.deal.number is None
        session.seconds = record.seconds or 0.0
        return session

    @classmethod
    def daily(cls, day: date) -> "Session":
        return cls(numbered_deal(daily_number(day)), Mode.DAILY, day=day)

    def record(self) -> Record:
        return Record(self.deal, self.now.moves(), int(self.seconds) if self._timed_win else None)

    @property
    def now(self) -> Snapshot:
        return self._snapshots[self.cursor]

    @property
    def position(self) -> Position:
        return self.now.position

    @property
    def outcome(self) -> Outcome:
        return Outcome.LOST if self.out_of_time else self.position.outcome()

    @property
    def score(self) -> int:
        return self.now.tally.points + (speed_bonus(self.seconds) if self._timed_win else 0)

    @property
    def _timed_win(self) -> bool:
        return self.seconds >= 1 and not any(self.position.piles)

    @property
    def seconds_left(self) -> float:
        return time_allowed(self.position.cards_home) - self.seconds if self.mode.timed else float("inf")

    @property
    def out_of_time(self) -> bool:
        return self.seconds_left <= 0

    def tick(self, seconds: float) -> None:
        """Let time pass. The caller knows when the game is paused or over."""
        self.seconds += min(seconds, self.seconds_left)

    def play(self, *moves: Move) -> None:
        """Make the moves as one step: all of them, or none."""
        self._append(Step(self.now.depth, moves))

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.mode.timed

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def undo(self) -> None:
        if self.can_undo:
            self._go_to(self.cursor - 1)

    def redo(self) -> None:
        if self.can_redo:
            self._go_to(self.cursor + 1)

    def go_back(self, depth: int) -> None:
        """Return to the position after `depth` moves, as a step that can be undone. Zero restarts."""
        if depth < self.now.depth and not self.mode.timed:
            before = self.position
            self._append(Step(depth))
            self._note_peek(before)

    def _go_to(self, cursor: int) -> None:
        before, self.cursor = self.position, cursor
        self._note_peek(before)

    def _note_peek(self, before: Position) -> None:
        """A card that goes face down again is a card the player knows."""
        self.assisted |= any(
            now > then for now, then in zip(self.position.face_down, before.face_down, strict=True)
        )

    def _append(self, step: Step) -> None:
        snapshot = self.now.back_to(step.keep)
        for move in step.moves:
            snapshot = snapshot.after(move)
        del self.steps[self.cursor :], self._snapshots[self.cursor + 1 :]
        self.steps.append(step)
        self._snapshots.append(snapshot)
        self.cursor += 1

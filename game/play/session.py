"""One game in progress: its history, clock and result. The window changes a game only through this."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from math import inf
from typing import NamedTuple

from game.play.catalogue import grade_of_deal
from game.play.daily import daily_deal
from game.play.deals import FULL_DEPTH, Deal, Grade, Record, numbered_deal
from game.play.ladder import Category
from game.play.modes import Mode
from game.play.scoring import Tally, speed_bonus
from game.play.snapshot import Snapshot
from game.rules import Move, Outcome, Position


class Step(NamedTuple):
    """A step is what one undo takes back: keep the first `keep` moves, then play `moves`.

    A move or a pour keeps everything, a restart keeps nothing, and a rewind keeps some.
    """

    keep: int
    moves: tuple[Move, ...] = ()


class Origin(StrEnum):
    DEALT = "dealt"
    PASTED = "pasted"  # It came with moves made, or with its cards spelt out.
    PRACTICE = "practice"  # It was played on from a review, and never counts.


class Session:
    """`steps[:cursor]` stand and `steps[cursor:]` can be redone. Illegal steps raise IllegalMoveError."""

    def __init__(
        self,
        deal: Deal,
        mode: Mode = Mode.CLASSIC,
        grade: Grade | None = None,
        day: date | None = None,
        *,
        origin: Origin = Origin.DEALT,
        steps: Iterable[Step] = (),
        cursor: int | None = None,
        seconds: float = 0.0,
        assisted: bool = False,
        played: bool = False,
        hopeless: bool = False,
        given_up: bool = False,
    ) -> None:
        self.deal, self.mode, self.grade, self.origin = deal, mode, grade, origin
        self.day = day  # Which day's deal this is, in the daily mode.
        self.steps: list[Step] = []
        self._cursor = 0
        self._snapshots = [Snapshot(deal.position(), Tally())]
        for step in steps:
            self._append(step)
        if cursor is not None:
            self._cursor = cursor
        self._seconds, self._assisted, self._played, self._hopeless = seconds, assisted, played, hopeless
        self.given_up = given_up  # The game is then lost, like any other. To go on with it is help.

    @classmethod
    def from_record(cls, record: Record) -> "Session":
        """Moves that were made elsewhere count as help, and so does a record that spells out every card."""
        deal, moves, seconds = record
        pasted = bool(moves) or deal.number is None
        return cls(
            deal,
            grade=grade_of_deal(deal),
            origin=Origin.PASTED if pasted else Origin.DEALT,
            steps=_one_by_one(moves),
            seconds=seconds or 0.0,
            assisted=pasted,
        )

    @classmethod
    def numbered(
        cls, number: int, open_cards: bool = False, mode: Mode = Mode.CLASSIC, depth: int = FULL_DEPTH
    ) -> "Session":
        deal = numbered_deal(number, open_cards, depth)
        return cls(deal, mode, grade_of_deal(deal))

    @classmethod
    def daily(cls, day: date, depth: int = FULL_DEPTH) -> "Session":
        return cls(daily_deal(day, depth), Mode.DAILY, day=day)

    def again(self) -> "Session":
        """Start a new game of the same deal."""
        return Session(self.deal, self.mode, self.grade, self.day)

    def branch(self, move_count: int) -> "Session":
        """Start a practice game that begins with the first `move_count` moves of this one."""
        steps = _one_by_one(self.now.back_to(move_count).moves())
        return Session(self.deal, grade=self.grade, origin=Origin.PRACTICE, steps=steps, assisted=True)

    def record(self) -> Record:
        return Record(self.deal, self.now.moves(), int(self._seconds) if self._clocked_win else None)

    @property
    def category(self) -> Category:
        return Category.of(self.mode, self.deal.depth, self.grade, self.deal.open_cards)

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def seconds(self) -> float:
        return self._seconds

    @property
    def assisted(self) -> bool:
        return self._assisted

    @property
    def played(self) -> bool:
        """Say whether the player has made a move that counts. Pasted moves and practice do not."""
        return self._played

    @property
    def hopeless(self) -> bool:
        """Say whether the player has been told that the deal could never be won."""
        return self._hopeless

    @property
    def now(self) -> Snapshot:
        return self._snapshots[self._cursor]

    @property
    def position(self) -> Position:
        return self.now.position

    @property
    def cards_home(self) -> int:
        """Count the cards played home. Those that a short game's foundations start with do not count."""
        return self.now.progress[0]

    @property
    def outcome(self) -> Outcome:
        return Outcome.LOST if self.out_of_time or self.given_up else self.now.outcome

    @property
    def score(self) -> int:
        return self.now.tally.points + (
            speed_bonus(self._seconds, self.deal.depth) if self._clocked_win else 0
        )

    @property
    def _clocked_win(self) -> bool:
        return self._seconds >= 1 and not any(self.position.piles)

    @property
    def clock_started(self) -> bool:
        """A countdown starts with the deal, and any other clock with the first move."""
        return bool(self.steps or self.mode.terms.countdown)

    @property
    def seconds_left(self) -> float:
        countdown = self.mode.terms.countdown
        return countdown.allowed(self.cards_home) - self._seconds if countdown else inf

    @property
    def out_of_time(self) -> bool:
        return self.seconds_left <= 0

    def tick(self, seconds: float) -> None:
        """Let time pass. The caller knows when the game is paused or over."""
        self._seconds += min(seconds, self.seconds_left)

    def play(self, *moves: Move) -> None:
        """Make the moves as one step: all of them, or none."""
        self._append(Step(self.now.move_count, moves))
        self._played = self.origin is not Origin.PRACTICE

    def accept_help(self) -> None:
        self._assisted = True

    def accept_as_hopeless(self) -> None:
        self._hopeless = True

    @property
    def can_give_up(self) -> bool:
        return self.mode.terms.allows_help and self.now.move_count > 0 and self.outcome is Outcome.PLAYING

    @property
    def can_go_on(self) -> bool:
        return self.mode.terms.can_go_on(self.outcome)

    def reopen(self) -> None:
        """Resuming a lost game counts as help, because the statistics have shown whether it had a tether."""
        if self.outcome is Outcome.LOST and self.can_go_on:
            self.accept_help()
            self.given_up = False

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0 and self.mode.terms.allows_help

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self.steps)

    @property
    def undo_would_peek(self) -> bool:
        return self.given_up or (
            self.can_undo and _hides_a_card(self.position, self._snapshots[self._cursor - 1].position)
        )

    @property
    def restart_would_peek(self) -> bool:
        return self.given_up or _hides_a_card(self.position, self.deal.position())

    def turns_a_card_after(self, step_count: int) -> bool:
        """Say whether any later step turns a card, even one that has been undone."""
        return _hides_a_card(self._snapshots[-1].position, self._snapshots[step_count].position)

    @property
    def may_finish_with_pours(self) -> bool:
        """In a short game or against the clock, the ending is the puzzle, so it is left to the player."""
        return self.deal.depth == FULL_DEPTH and not self.mode.terms.countdown

    def undo(self) -> None:
        """In a game that was given up, it is the giving up that is undone."""
        if self.given_up:
            self.reopen()
        elif self.can_undo:
            self.seek(self._cursor - 1)

    def redo(self) -> None:
        if self.can_redo:
            self.seek(self._cursor + 1)

    def seek(self, cursor: int) -> None:
        """Undo or redo until that many steps stand."""
        before, self._cursor = self.position, cursor
        self._note_peek(before)

    def go_back(self, move_count: int) -> None:
        """Return to the position after so many moves, as a step that can be undone. Zero restarts."""
        if move_count < self.now.move_count and self.mode.terms.allows_help:
            before = self.position
            self._append(Step(move_count))
            self._note_peek(before)

    def _note_peek(self, before: Position) -> None:
        if self.given_up or _hides_a_card(before, self.position):
            self.accept_help()
            self.given_up = False

    def _append(self, step: Step) -> None:
        snapshot = self.now.back_to(step.keep)
        for move in step.moves:
            snapshot = snapshot.after(move)
        del self.steps[self._cursor :], self._snapshots[self._cursor + 1 :]
        self.steps.append(step)
        self._snapshots.append(snapshot)
        self._cursor += 1


def _one_by_one(moves: Iterable[Move]) -> list[Step]:
    return [Step(made, (move,)) for made, move in enumerate(moves)]


def _hides_a_card(before: Position, after: Position) -> bool:
    """Say whether a card goes face down again, which means that the player knows a hidden card."""
    return any(now > then for now, then in zip(after.face_down, before.face_down, strict=True))

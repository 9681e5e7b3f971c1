"""A session as the values that are stored, and back again."""

import os
import time
from binascii import crc32
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any, NamedTuple

from game.play import counting
from game.play.deals import DEPTHS, Deal, Grade
from game.play.ladder import Category
from game.play.modes import Mode
from game.play.session import Origin, Session, Step
from game.rules import DECK, KING, PILES, ROWS, SUITS, Move, Outcome, Pile, Position
from game.storage.faults import NONSENSE

Columns = dict[str, Any]

RESULT = ("result_at", "result_seconds", "result_moves", "result_score", "result_unaided")
INITIALS = 3
LARGEST = 2**62  # A stored number past this is nonsense, and so is text, which SQLite sorts after numbers.


class GameRow(NamedTuple):
    """A game at one moment. Nothing changes it afterwards, so another thread can write it."""

    columns: Columns
    steps: tuple[Step, ...]

    def same_moves(self, other: "GameRow") -> bool:
        return (self.columns["cursor"], self.steps) == (other.columns["cursor"], other.steps)

    def standing_moves(self) -> list[Move]:
        moves: list[Move] = []
        for step in self.steps[: self.columns["cursor"]]:
            moves[step.keep :] = step.moves
        return moves


class GameSummary(NamedTuple):
    id: int
    number: int | None
    mode: Mode
    grade: Grade | None
    day: date | None
    open_cards: bool
    outcome: Outcome
    cards_home: int
    moves: int
    seconds: float
    score: int
    assisted: bool
    played_at: datetime
    depth: int

    @property
    def category(self) -> Category:
        return Category.of(self.mode, self.depth, self.grade, self.open_cards)

    @property
    def cards_to_play(self) -> int:
        return self.depth * len(PILES)

    @property
    def resumable(self) -> bool:
        """A lost game is too, by undoing, unless it was timed."""
        return self.outcome is Outcome.PLAYING or (
            self.outcome is Outcome.LOST and not self.mode.terms.loss_is_final
        )


def new_token() -> int:
    """A number that no other copy will pick, with no need to ask the database."""
    return int.from_bytes(os.urandom(7))


def capture(session: Session, before: GameRow | None) -> GameRow:
    """The session as it stands, with what must be remembered of its past from the capture `before`."""
    outcome, home, moves = session.outcome, session.cards_home, session.now.move_count
    columns = dict(before.columns) if before else _opening_columns(session)
    columns.update(
        played_at=time.time(),
        step_count=len(session.steps),
        cursor=session.cursor,
        seconds=session.seconds,
        assisted=session.assisted,
        played=session.played,
        hopeless=session.hopeless,
        outcome=outcome.value,
        cards_home=home,
        moves=moves,
        score=session.score,
        listed=bool(session.steps),
        most_home=max(columns["most_home"], home),
    )
    if columns["result_at"] is None and counting.is_result(outcome, session.mode, session.played):
        result = (columns["played_at"], session.seconds, moves, session.score, not session.assisted)
        columns.update(zip(RESULT, result, strict=True), won=outcome is Outcome.WON)
    row = GameRow(columns, tuple(session.steps))
    if not (before and row.same_moves(before) and outcome == before.columns["outcome"]):
        columns["revision"] = new_token()
    return row


def _opening_columns(session: Session) -> Columns:
    deal = session.deal
    return {
        **layout_columns(write_layout(deal.piles)),
        "face_down": " ".join(map(str, deal.start.face_down)),
        "foundations": " ".join(map(str, deal.start.foundations)),
        "number": deal.number and str(deal.number),  # Too large for an SQLite integer.
        "depth": deal.depth,
        "open_cards": deal.open_cards,
        "has_tether": deal.has_tether,
        "mode": session.mode.value,
        "grade": session.grade and session.grade.value,
        "rung": session.category.rung.value,
        "day": session.day and session.day.isoformat(),
        "origin": session.origin.value,
        "most_home": 0,
        "won": False,
        "initials": "",
        **dict.fromkeys(RESULT),
    }


def layout_columns(layout: str) -> Columns:
    return {"layout": layout, "fingerprint": crc32(layout.encode())}


def summary(game: Columns) -> GameSummary:
    if not 0 <= game["seconds"] < LARGEST or game["depth"] not in DEPTHS:
        raise ValueError("no game is like this")
    return GameSummary(
        id=game["id"],
        number=int(game["number"]) if game["number"] else None,
        mode=Mode(game["mode"]),
        grade=Grade(game["grade"]) if game["grade"] else None,
        day=date.fromisoformat(game["day"]) if game["day"] else None,
        open_cards=bool(game["open_cards"]),
        outcome=Outcome(game["outcome"]),
        cards_home=int(game["cards_home"]),
        moves=int(game["moves"]),
        seconds=float(game["seconds"]),
        score=int(game["score"]),
        assisted=bool(game["assisted"]),
        played_at=datetime.fromtimestamp(game["played_at"]),
        depth=int(game["depth"]),
    )


def makes_sense(row: GameRow) -> bool:
    """As far as can be told without replaying it. May raise one of NONSENSE instead."""
    game = row.columns
    numbers = ("started", "latest", "most_home", *(RESULT if game["result_at"] is not None else ()))
    return (
        bool(summary(game))
        and layout_columns(game["layout"])["fingerprint"] == game["fingerprint"]
        and 0 <= game["cursor"] <= len(row.steps) == game["step_count"]
        and all(0 <= game[name] < LARGEST for name in numbers)
    )


def restore(row: GameRow) -> Session | None:
    """Replays every step through the rules, so a damaged row gives None rather than a wrong game."""
    with suppress(*NONSENSE):
        return _replay(row)
    return None


def _replay(row: GameRow) -> Session:
    columns, game = row.columns, summary(row.columns)
    start = Position(
        read_layout(columns["layout"]),
        tuple(map(int, columns["face_down"].split())),
        tuple(map(int, columns["foundations"].split())),
    )
    tops_show = all(0 <= n < max(len(pile), 1) for n, pile in zip(start.face_down, start.piles, strict=True))
    if not tops_show or sum(1 <= n <= KING for n in start.foundations) != len(ROWS) * len(SUITS):
        raise ValueError("no game starts like this")
    return Session(
        Deal(start, game.number, game.open_cards, game.depth),
        game.mode,
        game.grade,
        game.day,
        origin=Origin(columns["origin"]),
        steps=row.steps,
        cursor=columns["cursor"],
        seconds=game.seconds,
        assisted=game.assisted,
        played=bool(columns["played"]),
        hopeless=bool(columns["hopeless"]),
    )


def write_layout(piles: Iterable[Pile]) -> str:
    return " ".join("".join(card.code for card in pile) for pile in piles)


def read_layout(text: str) -> tuple[Pile, ...]:
    cards = {card.code: card for card in DECK}
    return tuple(tuple(cards[p[i : i + 2]] for i in range(0, len(p), 2)) for p in text.split(" "))


def write_steps(steps: Iterable[Step]) -> str:
    """`4:3-7,3-7 0:` is a pour of two cards after four moves, and then a restart."""
    return " ".join([f"{keep}:{','.join(map(str, moves))}" for keep, moves in steps])


def read_steps(text: str) -> tuple[Step, ...]:
    return tuple(map(_read_step, text.split()))


@lru_cache(maxsize=20_000)  # A history has the same steps over and over.
def _read_step(word: str) -> Step:
    keep, moves = word.split(":")
    return Step(int(keep), tuple(map(_moves().__getitem__, moves.split(","))) if moves else ())


@cache
def _moves() -> dict[str, Move]:
    return {str(move): move for move in (Move(a, b) for a in PILES for b in (*PILES, *ROWS))}

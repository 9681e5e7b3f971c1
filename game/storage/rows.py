"""A session as the values that are stored, and back again."""

import os
import time
from binascii import crc32
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from game.play.deals import Grade, laid_out
from game.play.modes import Mode
from game.play.notation import CARDS, read_move
from game.play.session import Session, Step
from game.rules import Outcome

STEPS_PER_PART = 32  # Steps are kept in parts, so that a move copies and rewrites only the last.

Columns = dict[str, Any]
Parts = tuple[tuple[Step, ...], ...]

_NO_RESULT = dict.fromkeys(("result_at", "result_seconds", "result_moves", "result_score", "result_unaided"))


class GameRow(NamedTuple):
    """A game at one moment. Nothing changes it afterwards, so another thread can write it."""

    columns: Columns
    parts: Parts

    def steps(self) -> list[Step]:
        return [step for part in self.parts for step in part]


def new_token() -> int:
    """A number that no other copy will pick, with no need to ask the database."""
    return int.from_bytes(os.urandom(7))


def capture(session: Session, before: GameRow | None) -> GameRow:
    """The session as it stands, with what must be remembered of its past from the capture `before`."""
    steps, outcome, home = session.steps, session.outcome, session.position.cards_home
    past = before.columns if before else _opening_columns(session)
    shared = _shared_steps(before, steps) if before else 0
    parts = before.parts if before else ()
    if new_steps := steps[shared:]:
        kept = shared // STEPS_PER_PART
        parts = parts[:kept] + in_parts(steps[kept * STEPS_PER_PART :])
    pasted = not before and session.assisted
    moved = not pasted and any(step.moves for step in new_steps)
    progress = {
        "step_count": len(steps),
        "cursor": session.cursor,
        "assisted": session.assisted,
        "outcome": outcome.value,
    }
    columns = past | progress
    if new_steps or columns != past:
        columns["revision"] = new_token()
    columns.update(
        played_at=time.time(),
        seconds=session.seconds,
        cards_home=home,
        moves=session.now.move_count,
        score=session.score,
        listed=bool(steps),
        played=past["played"] or moved,
        most_home=max(past["most_home"], home),
    )
    ended = outcome is Outcome.WON or (outcome is Outcome.LOST and session.mode.terms.loss_is_final)
    if ended and columns["played"] and past["result_at"] is None:
        columns.update(
            won=outcome is Outcome.WON,
            result_at=columns["played_at"],
            result_seconds=session.seconds,
            result_moves=session.now.move_count,
            result_score=session.score,
            result_unaided=not session.assisted,
        )
    return GameRow(columns, parts)


def _opening_columns(session: Session) -> Columns:
    deal = session.deal
    return {
        **layout_columns("".join(card.code for card in pile) for pile in deal.piles),
        "number": deal.number and str(deal.number),  # Too large for an SQLite integer.
        "open_cards": deal.open_cards,
        "has_tether": deal.has_tether,
        "mode": session.mode.value,
        "grade": session.grade and session.grade.value,
        "day": session.day and session.day.isoformat(),
        "played": False,
        "most_home": 0,
        "won": False,
        "initials": "",
        **_NO_RESULT,
    }


def layout_columns(piles: Iterable[str]) -> Columns:
    layout = " ".join(piles)
    return {"layout": layout, "fingerprint": crc32(layout.encode())}


def restore(row: GameRow) -> Session:
    """Replays every step through the rules, so a damaged row raises rather than giving a wrong game."""
    columns, steps = row.columns, row.steps()
    if layout_columns([columns["layout"]])["fingerprint"] != columns["fingerprint"]:
        raise ValueError("the layout is damaged")
    if not 0 <= columns["cursor"] <= len(steps) == columns["step_count"]:
        raise ValueError("steps are missing")
    piles = tuple(
        tuple(CARDS[pile[i : i + 2]] for i in range(0, len(pile), 2)) for pile in columns["layout"].split()
    )
    deal = laid_out(piles, read_number(columns["number"]), bool(columns["open_cards"]))
    grade, day = read_grade(columns["grade"]), read_day(columns["day"])
    return Session(
        deal,
        Mode(columns["mode"]),
        grade,
        day,
        steps=steps,
        cursor=columns["cursor"],
        seconds=float(columns["seconds"]),
        assisted=bool(columns["assisted"]),
        played=bool(columns["played"]),
    )


def read_number(text: str | None) -> int | None:
    return int(text) if text else None


def read_grade(text: str | None) -> Grade | None:
    return Grade(text) if text else None


def read_day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def in_parts(steps: list[Step]) -> Parts:
    return tuple(tuple(steps[i : i + STEPS_PER_PART]) for i in range(0, len(steps), STEPS_PER_PART))


def _shared_steps(before: GameRow, steps: list[Step]) -> int:
    """How many of a session's steps are still those of an earlier capture.

    A session only ever replaces its last steps with new objects, so the search can start from the end.
    """
    for index in reversed(range(min(before.columns["step_count"], len(steps)))):
        if before.parts[index // STEPS_PER_PART][index % STEPS_PER_PART] is steps[index]:
            return index + 1
    return 0


def write_steps(steps: Iterable[Step]) -> str:
    """`4:3-7,3-7 0:` is a pour of two cards after four moves, and then a restart."""
    return " ".join([f"{keep}:{','.join(map(_move_text, moves))}" for keep, moves in steps])


def read_steps(text: str) -> list[Step]:
    words = (word.split(":") for word in text.split())
    return [
        Step(int(keep), tuple(map(_read_move, moves.split(","))) if moves else ()) for keep, moves in words
    ]


# There are only 156 different moves, and a long game has thousands.
_move_text = cache(str)
_read_move = cache(read_move)

"""A session as the values that are stored, and back again."""

import os
import time
from binascii import crc32
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from game.deals import Deal, Grade
from game.modes import Mode
from game.notation import CARDS, read_move
from game.rules import Outcome
from game.session import Session, Step

Columns = dict[str, Any]

_NO_RESULT = dict.fromkeys(("result_at", "result_seconds", "result_moves", "result_score", "result_unaided"))


class GameRow(NamedTuple):
    """A game at one moment. Nothing changes it afterwards, so another thread can write it."""

    columns: Columns
    steps: tuple[Step, ...]


def new_token() -> int:
    """A number that no other copy will pick, with no need to ask the database."""
    return int.from_bytes(os.urandom(7))


def capture(session: Session, before: GameRow | None) -> GameRow:
    """The session as it stands, with what must be remembered of its past from the capture `before`."""
    steps, outcome, home = tuple(session.steps), session.outcome, session.position.cards_home
    past = before.columns if before else _opening_columns(session)
    new_steps = steps[shared_steps(before.steps, steps) :] if before else steps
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
        moves=session.now.depth,
        score=session.score,
        listed=bool(steps),
        played=past["played"] or moved,
        most_home=max(past["most_home"], home),
    )
    ended = outcome is Outcome.WON or (outcome is Outcome.LOST and session.mode.timed)
    if ended and columns["played"] and past["result_at"] is None:
        columns.update(
            won=outcome is Outcome.WON,
            result_at=columns["played_at"],
            result_seconds=session.seconds,
            result_moves=session.now.depth,
            result_score=session.score,
            result_unaided=not session.assisted,
        )
    return GameRow(columns, steps)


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
    columns = row.columns
    if layout_columns([columns["layout"]])["fingerprint"] != columns["fingerprint"]:
        raise ValueError("the layout is damaged")
    if not 0 <= columns["cursor"] <= len(row.steps) == columns["step_count"]:
        raise ValueError("steps are missing")
    piles = tuple(
        tuple(CARDS[pile[i : i + 2]] for i in range(0, len(pile), 2)) for pile in columns["layout"].split()
    )
    deal = Deal(piles, read_number(columns["number"]), bool(columns["open_cards"]))
    grade, day = read_grade(columns["grade"]), read_day(columns["day"])
    session = Session(deal, Mode(columns["mode"]), grade, day, row.steps, columns["cursor"])
    session.seconds, session.assisted = float(columns["seconds"]), bool(columns["assisted"])
    return session


def read_number(text: str | None) -> int | None:
    return int(text) if text else None


def read_grade(text: str | None) -> Grade | None:
    return Grade(text) if text else None


def read_day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def shared_steps(old: tuple[Step, ...], new: tuple[Step, ...]) -> int:
    """How many steps two captures of one session start with.

    A session only cuts steps off the end and adds new objects, so the search can start from the end.
    """
    count = min(len(old), len(new))
    while count and old[count - 1] is not new[count - 1]:
        count -= 1
    return count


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

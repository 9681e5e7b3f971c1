"""A game or a climb as one row of the `games` table, and back again."""

import os
import re
import time
from binascii import crc32
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from functools import cache, lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.play import counting
from game.play.ascent import KITES, Banked, Climb, Ending, Game, PlayedTable, Table
from game.play.deals import DEPTHS, Deal, Grade, laid_out
from game.play.ladder import Category
from game.play.modes import Mode
from game.play.session import Origin, Session, Step
from game.rules import DECK, KING, PILES, ROWS, SUITS, Move, Outcome, Pile, Position
from game.storage.faults import NONSENSE
from game.storage.formats import FORMAT, TABLES

Row = dict[str, Any]

INITIALS = 3
LARGEST = 2**62  # A stored number past this is nonsense, and so is text, which SQLite sorts after numbers.
_STEP_CHARACTERS = re.compile(r"[-0-9A-Z:, /=]*")
_mode_named, _outcome_named = cache(Mode), cache(Outcome)  # Calling an enum is slow, in a long history.


class GameSummary(NamedTuple):
    """What a list shows of a game or a climb. A climb's depth is that of its latest table."""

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
    practice: bool
    ending: Ending | None

    @property
    def category(self) -> Category:
        if self.mode.terms.climbs:
            return Category(self.mode)
        return Category.of(self.mode, self.depth, self.grade, self.open_cards)

    @property
    def cards_to_play(self) -> int:
        return self.depth * len(PILES)

    @property
    def is_timed(self) -> bool:
        """A climb that ended in version 2.0 kept no time."""
        return bool(self.seconds) or not self.ending

    @property
    def resumable(self) -> bool:
        return self.mode.terms.can_go_on(self.outcome)


def select(connection: Connection, condition: str, *values: object) -> list[Row]:
    names = _columns()
    found = connection.execute(f"SELECT * FROM games WHERE {condition}", values)
    return [dict(zip(names, row, strict=False)) for row in found]


def matching(connection: Connection, column: str, numbers: Iterable[int]) -> list[Row]:
    return select(connection, f"{column} IN ({', '.join(f'{number:d}' for number in numbers)})")


def is_climb(row: Row) -> bool:
    return row["layout"] is None


def fingerprint(text: str) -> int:
    """Rows that are counted together share one. It comes from a deal's layout, or a climb's token."""
    return crc32(text.encode())


def summary(row: Row) -> GameSummary:
    """Raises one of NONSENSE for a damaged row."""
    if not 0 <= row["seconds"] < LARGEST or row["depth"] not in DEPTHS:
        raise ValueError("no game is like this")
    return GameSummary(
        id=row["id"],
        number=int(row["number"]) if row["number"] else None,
        mode=_mode_named(row["mode"]),
        grade=Grade(row["grade"]) if row["grade"] else None,
        day=date.fromisoformat(row["day"]) if row["day"] else None,
        open_cards=bool(row["open_cards"]),
        outcome=_outcome_named(row["outcome"]),
        cards_home=int(row["cards_home"]),
        moves=int(row["moves"] or 0),
        seconds=float(row["seconds"]),
        score=int(row["score"]),
        assisted=bool(row["assisted"]),
        played_at=datetime.fromtimestamp(row["played_at"]),
        depth=int(row["depth"]),
        practice=row["origin"] == Origin.PRACTICE,
        ending=Ending(row["ending"]) if row["ending"] else None,
    )


def readable_summary(row: Row) -> GameSummary | None:
    """Gives None for a row that is damaged, as far as can be told without replaying it."""
    try:
        game, steps = summary(row), row["steps"]
        numbers = [row["started"], row["latest"], row["most_home"] or 0]
        if row["result_at"] is not None:
            numbers += (row["result_at"], row["result_seconds"], row["result_score"])
        sound = (
            game.mode.terms.climbs == is_climb(row)
            and row["fingerprint"] == fingerprint(row["layout"] or row["token"])
            and min(numbers) >= 0
            and max(numbers) < LARGEST
            and _STEP_CHARACTERS.fullmatch(steps)
            and 0 <= (row["cursor"] or 0) <= steps.count(":")
            and (row["initials"] or "").isprintable()
        )
    except NONSENSE:
        return None
    return game if sound else None


def capture(game: Game, before: Row | None, seconds_ahead: float = 0.0) -> Row:
    """The game as it stands. What must be remembered of its past comes from the capture `before`."""
    row = dict(before or _opening_columns(game), played_at=time.time())
    if isinstance(game, Climb):
        row |= _climb_columns(game, 0.0 if game.ending else seconds_ahead)
        has_result = game.ending is not None
    else:
        row |= _session_columns(game)
        row["most_home"] = max(row["most_home"], row["cards_home"])
        has_result = counting.is_result(game.outcome, game.mode, game.played)
    if has_result and row["result_at"] is None:
        row.update(
            won=row["outcome"] == Outcome.WON,
            result_at=row["played_at"],
            result_seconds=row["seconds"],
            result_moves=row["moves"],
            result_score=row["score"],
            result_unaided=not row["assisted"],
        )
    return row


def _opening_columns(game: Game) -> Row:
    token = os.urandom(8).hex()  # It is random, so a game has one before the database can be reached.
    row: Row = dict.fromkeys(_columns()) | {"token": token, "mode": game.mode.value, "won": False}
    if isinstance(game, Climb):
        return row | {"fingerprint": fingerprint(token)}
    deal, layout = game.deal, _write_layout(game.deal.piles)
    return row | {
        "layout": layout,
        "fingerprint": fingerprint(layout),
        "face_down": " ".join(map(str, deal.start.face_down)),
        "foundations": " ".join(map(str, deal.start.foundations)),
        "number": deal.number and str(deal.number),  # It can be too large for an SQLite integer.
        "depth": deal.depth,
        "open_cards": deal.open_cards,
        "has_tether": deal.has_tether,
        "grade": game.grade and game.grade.value,
        "rung": game.category.rung.value,
        "day": game.day and game.day.isoformat(),
        "origin": game.origin.value,
        "most_home": 0,
    }


@cache
def _columns() -> list[str]:
    return re.findall(r"(\w+) (?:INTEGER|REAL|TEXT)", TABLES[FORMAT].partition(";")[0])


def _session_columns(session: Session) -> Row:
    return {
        "steps": _write_steps(session.steps),
        "cursor": session.cursor,
        "seconds": session.seconds,
        "assisted": session.assisted,
        "played": session.played,
        "hopeless": session.hopeless,
        "given_up": session.given_up,
        "outcome": session.outcome.value,
        "cards_home": session.cards_home,
        "moves": session.now.move_count,
        "score": session.score,
        "listed": bool(session.steps),
    }


def _climb_columns(climb: Climb, seconds_ahead: float) -> Row:
    """A climb's steps hold each of its tables in turn, as `/LAYOUT=STEPS`."""
    table, banked, total = climb.table, climb.banked, climb.total
    tables = [*climb.earlier, PlayedTable(table.deal.piles, table.steps)]
    return {
        "steps": "".join(f"/{_write_layout(piles)}={_write_steps(steps)}" for piles, steps in tables),
        "depth": climb.depth,
        "seconds": total.seconds + seconds_ahead,
        "outcome": climb.outcome.value,
        "ending": climb.ending and climb.ending.value,
        "cards_home": total.cards,
        "score": climb.score,
        "listed": True,
        "kites": banked.kites,
        "banked_points": banked.points,
        "banked_bonus": banked.bonus,
        "banked_cards": banked.cards,
        "banked_seconds": banked.seconds,
        "carried": table.carried,
        "table_seconds": table.seconds + seconds_ahead,
        "given_up": table.given_up,
    }


def restore_session(row: Row) -> Session | None:
    """Replays every step through the rules, so a damaged row gives None rather than a wrong game."""
    with suppress(*NONSENSE):
        game = summary(row)
        start = Position(
            _read_layout(row["layout"]),
            tuple(map(int, row["face_down"].split())),
            tuple(map(int, row["foundations"].split())),
        )
        heights = zip(start.face_down, start.piles, strict=True)
        tops_show = all(0 <= face_down < max(len(pile), 1) for face_down, pile in heights)
        if tops_show and sum(1 <= n <= KING for n in start.foundations) == len(ROWS) * len(SUITS):
            return Session(
                Deal(start, game.number, game.open_cards, game.depth),
                game.mode,
                game.grade,
                game.day,
                origin=Origin(row["origin"]),
                steps=_read_steps(row["steps"]),
                cursor=row["cursor"],
                seconds=game.seconds,
                assisted=game.assisted,
                played=bool(row["played"]),
                hopeless=bool(row["hopeless"]),
                given_up=bool(row["given_up"]),
            )
    return None


def restore_climb(row: Row) -> Climb | None:
    """Replays the table in hand of a climb that is under way, and gives None for any other row."""
    with suppress(*NONSENSE):
        *earlier, (piles, steps) = map(_read_table, row["steps"].split("/")[1:])
        counts = (row["banked_points"], row["banked_bonus"], row["banked_cards"])
        banked, deal, mode = (
            Banked(*counts, row["banked_seconds"], row["kites"]),
            laid_out(piles),
            Mode(row["mode"]),
        )
        if (
            mode.terms.climbs
            and not row["ending"]
            and deal.depth in DEPTHS
            and [len(pile) for pile in piles] == [deal.depth] * len(PILES)
            and all(isinstance(count, int) for count in counts)
            and banked.kites in range(1, KITES + 1)
            and all(0 <= number < LARGEST for number in (*banked, row["carried"], row["table_seconds"]))
        ):
            table = Table(deal, mode, row["carried"])
            for step in steps:
                table.play(*step.moves)
            table.tick(row["table_seconds"])
            table.given_up = bool(row["given_up"]) and table.outcome is not Outcome.WON
            return Climb(table, banked, earlier=earlier)
    return None


def standing_moves(row: Row) -> list[str]:
    """The moves that lead to a game's position, as a record writes them. Nothing is replayed."""
    words = row["steps"].replace(":", " ").split(" ")[: 2 * row["cursor"]]
    kept, played = words[::2], words[1::2]
    if played and all(played):  # Only a restart or a rewind keeps fewer than all the moves before it.
        return ",".join(played).split(",")
    moves: list[str] = []
    for keep, step in zip(kept, played, strict=True):
        moves[int(keep) :] = step.split(",") if step else ()
    return moves


def _write_layout(piles: Iterable[Pile]) -> str:
    return " ".join("".join(card.code for card in pile) for pile in piles)


def _read_layout(text: str) -> tuple[Pile, ...]:
    cards = {card.code: card for card in DECK}
    return tuple(tuple(cards[pile[i : i + 2]] for i in range(0, len(pile), 2)) for pile in text.split(" "))


def _read_table(text: str) -> PlayedTable:
    layout, steps = text.split("=")
    return PlayedTable(_read_layout(layout), _read_steps(steps))


def _write_steps(steps: Iterable[Step]) -> str:
    """`4:3-7,3-7 0: ` is a pour of two cards after four moves, and then a restart.

    A space ends every step, so one game's text starts with another's only if it has all of its steps.
    """
    return "".join(map(_write_step, steps))


@lru_cache(maxsize=20_000)  # Every save writes all of a game's steps again.
def _write_step(step: Step) -> str:
    return f"{step.keep}:{','.join(map(str, step.moves))} "


def _read_steps(text: str) -> list[Step]:
    steps = (word.split(":") for word in text.split())
    return [Step(int(keep), tuple(_moves()[m] for m in moves.split(",") if m)) for keep, moves in steps]


@cache
def _moves() -> dict[str, Move]:
    return {str(move): move for move in (Move(a, b) for a in PILES for b in (*PILES, *ROWS))}

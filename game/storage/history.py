"""The list of past games."""

from datetime import date, datetime
from sqlite3 import Connection, Row
from typing import NamedTuple

from game.play.deals import Grade
from game.play.modes import Mode
from game.rules import Outcome
from game.storage.rows import read_day, read_grade, read_number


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

    @property
    def resumable(self) -> bool:
        """A lost game is too, by undoing, unless it was timed."""
        return self.outcome is Outcome.PLAYING or (
            self.outcome is Outcome.LOST and not self.mode.terms.loss_is_final
        )


def latest(connection: Connection) -> GameSummary | None:
    game = connection.execute("SELECT * FROM games ORDER BY latest DESC LIMIT 1").fetchone()
    return summary(game) if game else None


def page(connection: Connection, offset: int, limit: int) -> list[GameSummary]:
    games = connection.execute(
        """SELECT * FROM games WHERE id IN (
            SELECT id FROM games WHERE listed ORDER BY latest DESC LIMIT ? OFFSET ?
        )""",
        (limit, offset),
    )
    return [summary(game) for game in sorted(games, key=lambda game: -game["latest"])]


def count(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games WHERE listed").fetchone()[0])


def unfinished_daily(connection: Connection, day: date) -> int | None:
    game = connection.execute(
        "SELECT id FROM games INDEXED BY by_day WHERE day = ? AND outcome = ? ORDER BY latest DESC LIMIT 1",
        (day.isoformat(), Outcome.PLAYING.value),
    ).fetchone()
    return game["id"] if game else None


def has_number(connection: Connection, number: int) -> bool:
    return bool(connection.execute("SELECT 1 FROM games WHERE number = ? LIMIT 1", (str(number),)).fetchone())


def summary(game: Row) -> GameSummary:
    return GameSummary(
        id=game["id"],
        number=read_number(game["number"]),
        mode=Mode(game["mode"]),
        grade=read_grade(game["grade"]),
        day=read_day(game["day"]),
        open_cards=bool(game["open_cards"]),
        outcome=Outcome(game["outcome"]),
        cards_home=int(game["cards_home"]),
        moves=int(game["moves"]),
        seconds=float(game["seconds"]),
        score=int(game["score"]),
        assisted=bool(game["assisted"]),
        played_at=datetime.fromtimestamp(game["played_at"]),
    )

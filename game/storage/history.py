"""The list of past games. A row that cannot be read is left out, and left alone."""

from contextlib import suppress
from datetime import date
from sqlite3 import Connection

from game.rules import Outcome
from game.storage.faults import NONSENSE
from game.storage.games import find
from game.storage.rows import GameSummary, summary


def summary_of(connection: Connection, game_id: int | None) -> GameSummary | None:
    if game := find(connection, game_id):
        with suppress(*NONSENSE):
            return summary(game)
    return None


def listed(connection: Connection, offset: int = 0, limit: int = -1) -> list[int]:
    games = "SELECT id FROM games WHERE listed ORDER BY latest DESC LIMIT ? OFFSET ?"
    return [game_id for (game_id,) in connection.execute(games, (limit, offset))]


def page(connection: Connection, offset: int, limit: int) -> list[GameSummary]:
    return [game for found in listed(connection, offset, limit) if (game := summary_of(connection, found))]


def count(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games WHERE listed").fetchone()[0])


def unfinished_daily(connection: Connection, day: date) -> int | None:
    game = connection.execute(
        "SELECT id FROM games INDEXED BY by_day WHERE day = ? AND outcome = ? ORDER BY latest DESC LIMIT 1",
        (day.isoformat(), Outcome.PLAYING.value),
    ).fetchone()
    return game["id"] if game else None


def has_deal(connection: Connection, number: int, depth: int) -> bool:
    games = connection.execute("SELECT 1 FROM games WHERE number = ? AND depth = ?", (str(number), depth))
    return bool(games.fetchone())

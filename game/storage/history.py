"""Plain look-ups: past games, daily results, stars and settings. What cannot be read is left out."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any

from game.play.daily import DayResult, is_full_month
from game.play.deals import FULL_DEPTH
from game.rules import PILES, Outcome
from game.storage import rows
from game.storage.faults import NONSENSE
from game.storage.rows import LARGEST, GameSummary, Row

MOST_STARS = 3
_BATCH = 100


def _latest(connection: Connection, condition: str, *values: object) -> Row | None:
    return next(iter(rows.select(connection, f"{condition} ORDER BY latest DESC LIMIT 1", *values)), None)


def by_id(connection: Connection, game_id: int) -> Row | None:
    return _latest(connection, "id = ?", game_id)


def current_game(connection: Connection) -> Row | None:
    """Gives the game last played, finished or not. It is never a climb."""
    return _latest(connection, "layout IS NOT NULL")


def climb_under_way(connection: Connection) -> Row | None:
    return _latest(connection, "kites IS NOT NULL AND ending IS NULL")


def unfinished_daily(connection: Connection, day: date, depth: int) -> Row | None:
    ids = "SELECT id FROM games WHERE day = ? AND depth = ? AND outcome = ?"
    return _latest(connection, f"id IN ({ids})", day.isoformat(), depth, Outcome.PLAYING.value)


def page(connection: Connection, offset: int, limit: int) -> list[GameSummary]:
    """Gives the climbs and the games that have a move, the one last played first."""
    ids = "SELECT id FROM games WHERE listed ORDER BY latest DESC LIMIT ? OFFSET ?"
    found = rows.select(connection, f"id IN ({ids}) ORDER BY latest DESC", limit, offset)
    return [game for row in found if (game := rows.readable_summary(row))]


def in_batches(connection: Connection) -> Iterator[list[Row]]:
    """Gives every row that `page` would list. No lock is held in between, so a slow reader stops no saves."""
    ids = [
        game_id for (game_id,) in connection.execute("SELECT id FROM games WHERE listed ORDER BY latest DESC")
    ]
    for start in range(0, len(ids), _BATCH):
        batch = {row["id"]: row for row in rows.matching(connection, "id", ids[start : start + _BATCH])}
        yield [batch[game_id] for game_id in ids[start : start + _BATCH] if game_id in batch]


def count(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games WHERE listed").fetchone()[0])


def has_deal(connection: Connection, number: int, depth: int = FULL_DEPTH) -> bool:
    """Whether the deal has been on the table, even untouched."""
    games = connection.execute("SELECT 1 FROM games WHERE number = ? AND depth = ?", (str(number), depth))
    return bool(games.fetchone())


def daily_outcomes(connection: Connection, first: date, last: date) -> dict[date, Outcome]:
    days = connection.execute(
        "SELECT day, max(won), max(outcome = ?) FROM games WHERE day BETWEEN ? AND ? AND played GROUP BY day",
        (Outcome.PLAYING.value, first.isoformat(), last.isoformat()),
    )
    found = {}
    for day, won, unfinished in days:
        with suppress(*NONSENSE):
            unwon = Outcome.PLAYING if unfinished else Outcome.LOST
            found[date.fromisoformat(day)] = Outcome.WON if won else unwon
    return found


def daily_streak(connection: Connection, today: date) -> int:
    """Counts the days in a row whose deals are won, ending with today or yesterday."""

    def won(day: int) -> bool:
        wins = "SELECT 1 FROM games WHERE day = ? AND won"
        return bool(connection.execute(wins, (date.fromordinal(day).isoformat(),)).fetchone())

    last = day = today.toordinal() if won(today.toordinal()) else today.toordinal() - 1
    while won(day):
        day -= 1
    return last - day


def day_result(connection: Connection, day: date, depth: int = FULL_DEPTH) -> DayResult | None:
    deal = (day.isoformat(), depth)
    win = connection.execute(
        f"""SELECT result_moves, result_seconds, {depth * len(PILES)}, first_try IS 1 FROM games
        WHERE day = ? AND depth = ? AND won AND max(result_moves, result_seconds) < {LARGEST}
        ORDER BY result_at, first_try DESC LIMIT 1""",
        deal,
    ).fetchone()
    loss = f"""SELECT moves, seconds, cards_home, NOT assisted FROM games
        WHERE day = ? AND depth = ? AND played AND outcome = '{Outcome.LOST}'
        AND max(moves, seconds) < {LARGEST} AND cards_home < {depth * len(PILES)}
        ORDER BY cards_home DESC, started LIMIT 1"""
    if not (game := win or connection.execute(loss, deal).fetchone()):
        return None
    moves, seconds, home, unaided = game
    streak = daily_streak(connection, day) if win else 0
    return DayResult(day, depth, int(moves), seconds, int(home), bool(unaided), streak)


def full_months(connection: Connection) -> list[date]:
    """Gives the first day of each month whose every deal is won."""
    months = connection.execute(
        """SELECT substr(day, 1, 7), count(*) FROM (
            SELECT DISTINCT day FROM games WHERE day IS NOT NULL AND won
        ) GROUP BY 1"""
    )
    found = []
    for name, days_won in months:
        with suppress(*NONSENSE):
            if is_full_month(month := date.fromisoformat(f"{name}-01"), days_won):
                found.append(month)
    return found


def stars(connection: Connection) -> dict[str, int]:
    """Gives the stars of each of Flight School's exercises that is done. A lesson has one."""
    earned = connection.execute("SELECT exercise, stars FROM stars")
    return {exercise: count for exercise, count in earned if count in range(1, MOST_STARS + 1)}


def settings(connection: Connection) -> dict[str, Any]:
    """Each setting has a row of its own, so that two windows overwrite only what they change."""
    found = {}
    for key, value in connection.execute("SELECT key, value FROM settings"):
        with suppress(*NONSENSE):  # One damaged setting should not cost the others.
            found[key] = json.loads(value)
    return found

"""The daily deals' results."""

from contextlib import suppress
from datetime import date
from sqlite3 import Connection

from game.play.daily import DailyWin, is_full_month
from game.rules import Outcome
from game.storage.faults import NONSENSE
from game.storage.rows import LARGEST


def outcomes(connection: Connection, first: date, last: date) -> dict[date, Outcome]:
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


def streak(connection: Connection, today: date) -> int:
    def won(day: int) -> bool:
        wins = "SELECT 1 FROM games WHERE day = ? AND won"
        return bool(connection.execute(wins, (date.fromordinal(day).isoformat(),)).fetchone())

    last = day = today.toordinal() if won(today.toordinal()) else today.toordinal() - 1
    while won(day):
        day -= 1
    return last - day


def first_win(connection: Connection, day: date) -> DailyWin | None:
    game = connection.execute(
        f"""SELECT result_moves, result_seconds, first_try IS 1 FROM games
        WHERE day = ? AND won AND max(result_moves, result_seconds) < {LARGEST} ORDER BY result_at LIMIT 1""",
        (day.isoformat(),),
    ).fetchone()
    return DailyWin(day, int(game[0]), game[1], bool(game[2]), streak(connection, day)) if game else None


def full_months(connection: Connection) -> list[date]:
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

"""Which games count, and what they add up to: statistics, daily results and top tens."""

from datetime import date, datetime
from sqlite3 import Connection
from typing import NamedTuple

from game.play.modes import Mode
from game.rules import Outcome
from game.storage.rows import Columns

RECENT_GAMES = 30
TABLE_LENGTH = 10

_SAME_CARDS = "fingerprint = :fingerprint AND layout = :layout"


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None
    best_score: int | None
    recent: list[tuple[int, bool]]  # The most cards brought home and whether it was won, oldest first.


class HighScore(NamedTuple):
    game_id: int
    initials: str  # Empty until it is signed.
    score: int
    seconds: float
    cards_home: int
    won: bool
    played_at: datetime


def settle(connection: Connection, game_id: int, columns: Columns) -> None:
    """Work out, from all the games of a deal, what a change to one of them means."""
    if columns["played"]:
        _count_deal(connection, columns)
    if columns["result_at"] is not None:
        _rank(connection, game_id, columns)


def _count_deal(connection: Connection, columns: Columns) -> None:
    """A deal counts once, on the row of its first game."""
    games = connection.execute(
        f"SELECT id, won, outcome, deal_won FROM games INDEXED BY by_layout "
        f"WHERE {_SAME_CARDS} AND open_cards = :open_cards AND played ORDER BY started",
        columns,
    ).fetchall()
    # To excuse a deal while a game of it can go on would give away its bottom cards.
    excused = not columns["has_tether"] and all(game["outcome"] == Outcome.LOST for game in games)
    verdict = None if excused else any(game["won"] for game in games)
    for game in games:
        if game["deal_won"] != verdict:
            connection.execute("UPDATE games SET deal_won = ? WHERE id = ?", (verdict, game["id"]))
        verdict = None


def _rank(connection: Connection, game_id: int, columns: Columns) -> None:
    """Decided once, as the game ends: until then the player could still look at the deal in another game."""
    connection.execute(
        f"""UPDATE games SET ranked = (
            result_unaided AND result_score > 0 AND NOT open_cards AND NOT forked AND NOT EXISTS (
                SELECT 1 FROM games
                WHERE {_SAME_CARDS} AND id != :id
                AND (listed OR open_cards OR assisted OR result_at IS NOT NULL)
            )
        ) WHERE id = :id AND ranked IS NULL""",
        columns | {"id": game_id},
    )


def statistics(connection: Connection, open_cards: bool) -> Statistics:
    counted = "FROM games WHERE deal_won IS NOT NULL AND open_cards = :open_cards"
    wanted = {"open_cards": open_cards, "in_hand": _place_in_hand(connection, open_cards)}
    # One character a deal, oldest first: fetching a row for each would take several times as long.
    (verdicts,) = connection.execute(
        f"""SELECT coalesce(group_concat(verdict, ''), '') FROM (
            SELECT CASE WHEN deal_won THEN 'W' WHEN started = :in_hand THEN '?' ELSE ' ' END AS verdict
            {counted} ORDER BY started
        )""",
        wanted,
    ).fetchone()
    streaks = verdicts.replace("?", "").split(" ")
    seconds, moves, score = connection.execute(
        """SELECT min(result_seconds), min(result_moves), max(result_score) FROM games
        WHERE result_unaided = 1 AND won = 1 AND open_cards = :open_cards AND (ranked OR open_cards)""",
        wanted,
    ).fetchone()
    recent = connection.execute(
        f"""SELECT (
            SELECT max(most_home) FROM games AS other INDEXED BY by_layout
            WHERE other.fingerprint = games.fingerprint AND other.layout = games.layout
            AND other.open_cards = games.open_cards AND other.played
        ), deal_won {counted} ORDER BY started DESC LIMIT {RECENT_GAMES}""",
        wanted,
    ).fetchall()
    return Statistics(
        played=len(verdicts),
        won=verdicts.count("W"),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_seconds=None if seconds is None else float(seconds),
        fewest_moves=None if moves is None else int(moves),
        best_score=None if score is None else int(score),
        recent=[(int(home), bool(won)) for home, won in reversed(recent)],
    )


def _place_in_hand(connection: Connection, open_cards: bool) -> int | None:
    """When the game still being played was started. It has not broken a streak yet."""
    game = connection.execute("SELECT * FROM games ORDER BY latest DESC LIMIT 1").fetchone()
    in_hand = game and game["outcome"] == Outcome.PLAYING and game["open_cards"] == open_cards
    return game["started"] if in_hand else None


def daily_results(connection: Connection, first: date, last: date) -> dict[date, Outcome]:
    days = connection.execute(
        "SELECT day, max(won), max(outcome = ?) FROM games WHERE day BETWEEN ? AND ? AND played GROUP BY day",
        (Outcome.PLAYING.value, first.isoformat(), last.isoformat()),
    )
    return {
        date.fromisoformat(day): Outcome.WON if won else Outcome.PLAYING if unfinished else Outcome.LOST
        for day, won, unfinished in days
    }


def daily_streak(connection: Connection, today: date) -> int:
    days = connection.execute(
        "SELECT DISTINCT day FROM games WHERE day <= ? AND won ORDER BY day DESC", (today.isoformat(),)
    )
    streak, later = 0, today
    for (text,) in days:
        if (later - (day := date.fromisoformat(text))).days > 1:
            break
        streak, later = streak + 1, day
    days.close()
    return streak


def top_ten(connection: Connection, mode: Mode) -> list[HighScore]:
    entries = connection.execute(
        f"""SELECT id, initials, result_score, result_seconds, most_home, won, result_at FROM games
        WHERE ranked = 1 AND mode = ?
        ORDER BY result_score DESC, result_seconds, result_at LIMIT {TABLE_LENGTH}""",
        (mode.value,),
    )
    return [
        HighScore(
            game, str(name), int(score), float(seconds), int(home), bool(won), datetime.fromtimestamp(at)
        )
        for game, name, score, seconds, home, won, at in entries
    ]

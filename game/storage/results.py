"""What the games add up to, by the rules of game/play/counting.py: statistics, daily results, top tens."""

from contextlib import suppress
from datetime import date, datetime
from enum import Enum, auto
from sqlite3 import Connection, Row
from typing import NamedTuple

from game.play import counting
from game.play.counting import Attempt
from game.play.modes import Mode
from game.rules import Outcome
from game.settings import read_settings
from game.storage import preferences
from game.storage.faults import NONSENSE
from game.storage.rows import LARGEST, Columns

RECENT_GAMES = 30
TABLE_LENGTH = 10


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
    initials: str
    score: int
    seconds: float
    cards_home: int
    won: bool
    played_at: datetime


class Best(Enum):
    SCORE = auto()
    TIME = auto()
    MOVES = auto()


class Achievements(NamedTuple):
    """What one ending earned."""

    rank: int | None = None  # Its place in the top ten, from 0.
    initials: str = ""
    bests: tuple[Best, ...] = ()  # To equal a best is not to set it.
    streak: int = 0  # The wins in a row, if it added a win.


def recount(connection: Connection, game: Columns) -> None:
    """Work out what a change to one game means for its deal, which counts on the row of its first game."""
    games = _games_of_deal(connection, game)
    attempts = [_attempt(each) for each in games]
    verdicts = {kind: counting.deal_won(attempts, kind, bool(game["has_tether"])) for kind in (False, True)}
    for each, attempt in zip(games, attempts, strict=True):
        verdict = verdicts.pop(attempt.open_cards, None) if attempt.played else None
        if each["deal_won"] != verdict:
            connection.execute("UPDATE games SET deal_won = ? WHERE id = ?", (verdict, each["id"]))
    if game["result_at"] is not None and game["ranked"] is None:
        attempt, others = _attempt(game)._replace(assisted=not game["result_unaided"]), _others(games, game)
        ranked = counting.may_enter_top_ten(attempt, others, game["result_score"])
        initials = game["initials"] or (
            read_settings(preferences.read(connection)).initials if ranked else ""
        )
        connection.execute(
            "UPDATE games SET first_try = ?, ranked = ?, initials = ? WHERE id = ?",
            (counting.may_set_best(attempt, others), ranked, initials, game["id"]),
        )


def _games_of_deal(connection: Connection, game: Columns) -> list[Row]:
    return connection.execute(
        """SELECT id, deal_won, outcome, won, played, listed, seconds, open_cards, assisted, hopeless, forked
        FROM games INDEXED BY by_layout WHERE fingerprint = ? AND layout = ? ORDER BY started""",
        (game["fingerprint"], game["layout"]),
    ).fetchall()


def _attempt(game: Row | Columns) -> Attempt:
    return Attempt(
        outcome=next((each for each in Outcome if each == game["outcome"]), Outcome.PLAYING),
        begun=bool(game["listed"] or game["seconds"]),
        **{
            name: bool(game[name])
            for name in ("won", "played", "open_cards", "assisted", "hopeless", "forked")
        },
    )


def _others(games: list[Row], game: Columns) -> list[Attempt]:
    return [_attempt(other) for other in games if other["id"] != game["id"]]


def achievements(connection: Connection, game: Columns) -> Achievements:
    kind, bests, streak = (bool(game["open_cards"]), game["depth"]), [], 0
    if game["first_try"] and game["won"]:
        seconds, moves, score = _bests(connection, *kind, without=game["id"])
        beaten = {
            Best.SCORE: score is None or game["result_score"] > score,
            Best.TIME: seconds is None or game["result_seconds"] < seconds,
            Best.MOVES: moves is None or game["result_moves"] < moves,
        }
        bests = [best for best in Best if beaten[best]]
    if counting.adds_a_win(_attempt(game), _others(_games_of_deal(connection, game), game)):
        streak = len(_streaks(_verdicts(connection, *kind))[-1])
    table = top_ten(connection, Mode(game["mode"]), game["depth"])
    rank = next((place for place, entry in enumerate(table) if entry.game_id == game["id"]), None)
    return Achievements(rank, "" if rank is None else table[rank].initials, tuple(bests), streak)


_COUNTED = "FROM games WHERE deal_won IS NOT NULL AND open_cards = ? AND depth = ?"


def statistics(connection: Connection, open_cards: bool, depth: int) -> Statistics:
    verdicts = _verdicts(connection, open_cards, depth)
    streaks = _streaks(verdicts)
    recent = connection.execute(
        f"""SELECT (
            SELECT CAST(max(most_home) AS INTEGER) FROM games AS other INDEXED BY by_layout
            WHERE other.fingerprint = games.fingerprint AND other.layout = games.layout
            AND other.open_cards = games.open_cards AND other.played
        ), deal_won {_COUNTED} ORDER BY started DESC LIMIT {RECENT_GAMES}""",
        (open_cards, depth),
    ).fetchall()
    return Statistics(
        len(verdicts),
        verdicts.count("W"),
        len(streaks[-1]),
        max(map(len, streaks)),
        *_bests(connection, open_cards, depth),
        recent=[(home or 0, bool(won)) for home, won in reversed(recent)],
    )


def _verdicts(connection: Connection, open_cards: bool, depth: int) -> str:
    """A character a deal, oldest first: fetching a row for each would take several times as long."""
    game = connection.execute("SELECT * FROM games ORDER BY latest DESC LIMIT 1").fetchone()
    in_hand = game["started"] if game and game["outcome"] == Outcome.PLAYING else None
    verdicts: str = connection.execute(
        f"""SELECT coalesce(group_concat(verdict, ''), '') FROM (
            SELECT CASE WHEN deal_won THEN 'W' WHEN started = ? THEN '?' ELSE ' ' END AS verdict
            {_COUNTED} ORDER BY started
        )""",
        (in_hand, open_cards, depth),
    ).fetchone()[0]
    return verdicts


def _streaks(verdicts: str) -> list[str]:
    """The game still being played has not broken one yet."""
    return verdicts.replace("?", "").split(" ")


def _bests(
    connection: Connection, open_cards: bool, depth: int, without: int | None = None
) -> tuple[float | None, int | None, int | None]:
    seconds, moves, score = connection.execute(
        f"""SELECT min(result_seconds), min(result_moves), max(result_score) FROM games
        WHERE first_try = 1 AND won = 1 AND open_cards = ? AND depth = ? AND id IS NOT ?
        AND max(result_seconds, result_moves, result_score) < {LARGEST}""",
        (open_cards, depth, without),
    ).fetchone()
    return seconds, moves, score


def daily_results(connection: Connection, first: date, last: date) -> dict[date, Outcome]:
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
    def won(day: int) -> bool:
        wins = "SELECT 1 FROM games WHERE day = ? AND won"
        return bool(connection.execute(wins, (date.fromordinal(day).isoformat(),)).fetchone())

    last = day = today.toordinal() if won(today.toordinal()) else today.toordinal() - 1
    while won(day):
        day -= 1
    return last - day


def top_ten(connection: Connection, mode: Mode, depth: int) -> list[HighScore]:
    entries = connection.execute(
        f"""SELECT id, initials, result_score, result_seconds, most_home, won, result_at FROM games
        WHERE ranked = 1 AND mode = ? AND depth = ? AND max(result_score, result_seconds) < {LARGEST}
        ORDER BY result_score DESC, result_seconds, result_at LIMIT {TABLE_LENGTH}""",
        (mode.value, depth),
    )
    table = []
    for game, name, score, seconds, home, won, at in entries:
        with suppress(*NONSENSE):
            when = datetime.fromtimestamp(at)
            table.append(HighScore(game, str(name), int(score), seconds, int(home), bool(won), when))
    return table

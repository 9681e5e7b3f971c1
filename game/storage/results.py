"""What the games add up to: statistics, bests and top tens."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from sqlite3 import Connection
from typing import NamedTuple

from game.play.ascent import Ending
from game.play.deals import DEPTHS, FULL_DEPTH
from game.play.habits import Count, Habit
from game.play.ladder import CATEGORIES, Category, DealResult, Rung
from game.play.modes import Mode
from game.play.session import Origin
from game.rules import Outcome
from game.storage.faults import NONSENSE
from game.storage.rows import INITIALS, LARGEST, Row

RECENT_GAMES = 30
TABLE_LENGTH = 10


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int  # Only unaided wins count in it.
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None
    best_score: int | None
    recent: list[tuple[int, DealResult]]  # Each deal's most cards brought home, oldest first.
    won_unaided: int


class Reviewed(NamedTuple):
    accuracy: int
    habits: dict[Habit, Count]
    won_with_help: bool  # So the moves may not have been the player's own.


class HighScore(NamedTuple):
    game_id: int
    initials: str
    score: int
    seconds: float
    cards_home: int
    won: bool
    played_at: datetime
    depth: int
    ending: Ending | None  # Only a climb has one.


class Overall(NamedTuple):
    """These figures are for every mode and rung together. Here a win with help keeps a streak going."""

    played: int
    won: int
    streak: int
    best_streak: int


class Best(Enum):
    SCORE = auto()
    TIME = auto()
    MOVES = auto()


class Achievements(NamedTuple):
    """What one ending earned."""

    rank: int | None = None  # Its place in the top ten, from 0.
    initials: str = ""
    bests: tuple[Best, ...] = ()  # To equal a best is not to set it.
    streak: int = 0  # An unaided win has the length of its streak here.
    is_first: bool = False  # It is the first win of its kind to set any best, so it has beaten nothing.


def achievements(connection: Connection, game: Row) -> Achievements:
    mode, bests, streak, is_first = Mode(game["mode"]), [], 0, False
    if game["first_try"] and game["won"]:
        category = Category(mode, Rung(game["rung"]), bool(game["open_cards"]))
        seconds, moves, score = _bests(connection, category, without=game["id"])
        is_first = score is None
        beaten = {
            Best.SCORE: score is None or game["result_score"] > score,
            Best.TIME: seconds is None or game["result_seconds"] < seconds,
            Best.MOVES: moves is None or game["result_moves"] < moves,
        }
        bests, streak = [best for best in Best if beaten[best]], statistics(connection, category).streak
    table = top_ten(connection, mode, game["depth"])
    rank = next((place for place, entry in enumerate(table) if entry.game_id == game["id"]), None)
    return Achievements(rank, "" if rank is None else table[rank].initials, tuple(bests), streak, is_first)


_IN_CATEGORY = "mode = ? AND rung = ? AND open_cards = ?"
_COUNTED = f"FROM games WHERE deal_won IS NOT NULL AND {_IN_CATEGORY}"
_LATEST = f"ORDER BY started DESC LIMIT {RECENT_GAMES}"
_UNAIDED, _HELPED, _IN_HAND, _NOT_WON = "UH?-"


def statistics(connection: Connection, category: Category) -> Statistics:
    verdicts = _verdicts(connection, _IN_CATEGORY, category)
    unaided = verdicts.count(_UNAIDED)
    streak, best_streak = _streaks(verdicts.replace(_HELPED, _NOT_WON))
    return Statistics(
        len(verdicts),
        unaided + verdicts.count(_HELPED),
        streak,
        best_streak,
        *_bests(connection, category),
        recent=recent_deals(connection, category),
        won_unaided=unaided,
    )


def overall(connection: Connection, open_cards: bool) -> Overall:
    verdicts = _verdicts(connection, "open_cards = ?", [open_cards])
    return Overall(len(verdicts), verdicts.count(_UNAIDED) + verdicts.count(_HELPED), *_streaks(verdicts))


def recent_deals(connection: Connection, category: Category) -> list[tuple[int, DealResult]]:
    deals = connection.execute(
        f"""SELECT (
            SELECT CAST(max(most_home) AS INTEGER) FROM games AS other INDEXED BY by_fingerprint
            WHERE other.fingerprint = games.fingerprint AND other.layout = games.layout
            AND other.mode = games.mode AND other.open_cards = games.open_cards AND other.played
        ), deal_won {_COUNTED} {_LATEST}""",
        category,
    ).fetchall()
    return [(home or 0, DealResult(won)) for home, won in reversed(deals) if won in list(DealResult)]


def reviewed(connection: Connection, category: Category) -> list[Reviewed]:
    """List the latest games that were reviewed, oldest first.

    An accuracy without habits is from an older kind of review, on another scale, and is left out.
    """
    rows = connection.execute(
        f"""SELECT accuracy, habits, won AND NOT result_unaided FROM games WHERE accuracy IS NOT NULL
        AND +accuracy BETWEEN 0 AND 100 AND habits IS NOT NULL AND {_IN_CATEGORY} {_LATEST}""",
        category,
    ).fetchall()
    games = []
    for accuracy, habits, helped in reversed(rows):
        with suppress(*NONSENSE):
            counts = {habit: Count(*map(int, json.loads(habits)[habit])) for habit in Habit}
            if all(0 <= broken <= chances for broken, chances in counts.values()):
                games.append(Reviewed(round(accuracy), counts, bool(helped)))
    return games


def categories(connection: Connection) -> list[Category]:
    """Gives the categories that have a deal that counts."""
    return [
        each for each in CATEGORIES if connection.execute(f"SELECT 1 {_COUNTED} LIMIT 1", each).fetchone()
    ]


def _verdicts(connection: Connection, condition: str, values: Sequence[object]) -> str:
    """Gives one character for each deal, oldest first. Fetching a row for each would take far longer."""
    game = connection.execute(
        "SELECT started, outcome FROM games WHERE origin != ? ORDER BY latest DESC LIMIT 1",
        (Origin.PRACTICE.value,),
    ).fetchone()
    in_hand = game["started"] if game and game["outcome"] == Outcome.PLAYING else None
    verdicts: str = connection.execute(
        f"""SELECT coalesce(group_concat(verdict, ''), '') FROM (
            SELECT CASE WHEN deal_won = {DealResult.WON_UNAIDED} THEN '{_UNAIDED}'
                WHEN deal_won THEN '{_HELPED}' WHEN started = ? THEN '{_IN_HAND}' ELSE '{_NOT_WON}'
            END AS verdict FROM games WHERE deal_won IS NOT NULL AND {condition} ORDER BY started
        )""",
        (in_hand, *values),
    ).fetchone()[0]
    return verdicts


def _streaks(verdicts: str) -> tuple[int, int]:
    """Gives the present streak and the best one. The game still being played has not broken one yet."""
    streaks = verdicts.replace(_IN_HAND, "").split(_NOT_WON)
    return len(streaks[-1]), max(map(len, streaks))


def _bests(
    connection: Connection, category: Category, without: int | None = None
) -> tuple[float | None, int | None, int | None]:
    seconds, moves, score = connection.execute(
        f"""SELECT min(result_seconds), min(result_moves), max(result_score) FROM games
        WHERE first_try = 1 AND won = 1 AND {_IN_CATEGORY} AND id IS NOT ?
        AND max(result_seconds, result_moves, result_score) < {LARGEST}""",
        (*category, without),
    ).fetchone()
    return seconds, moves, score


def top_ten(connection: Connection, mode: Mode, depth: int = FULL_DEPTH) -> list[HighScore]:
    """A mode that climbs has one top ten, whatever the depth."""
    at_depth, ties = ("", "") if mode.terms.climbs else (f"AND depth = {depth:d}", "result_seconds,")
    entries = connection.execute(
        f"""SELECT id, initials, result_score, result_seconds, most_home, won, result_at, depth, ending
        FROM games WHERE ranked = 1 AND mode = ? {at_depth} AND max(result_score, result_seconds) < {LARGEST}
        AND depth BETWEEN {DEPTHS[0]} AND {DEPTHS[-1]}
        ORDER BY result_score DESC, {ties} result_at LIMIT {TABLE_LENGTH}""",
        (mode.value,),
    )
    table = []
    for game, name, score, seconds, home, won, at, its_depth, ending in entries:
        with suppress(*NONSENSE):
            figures = (int(score), seconds, int(home or 0), bool(won), datetime.fromtimestamp(at), its_depth)
            if (name := name or "").isprintable():
                table.append(HighScore(game, name[:INITIALS], *figures, ending and Ending(ending)))
    return table

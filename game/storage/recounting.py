"""Keeping the stored verdicts up to date, by the rules of game/play/counting.py."""

from sqlite3 import Connection, Row

from game.play import counting
from game.play.counting import Attempt
from game.rules import Outcome
from game.settings import read_settings
from game.storage import preferences
from game.storage.rows import Columns

_FLAGS = ("won", "played", "open_cards", "assisted", "hopeless", "forked", "first_try")


def recount(connection: Connection, game: Columns) -> None:
    """Work out what a change to one game means for its records and for its deal."""
    if game["result_at"] is not None and game["ranked"] is None:
        attempt = _attempt(game)._replace(assisted=not game["result_unaided"])
        others = [_attempt(other) for other in _games_of_deal(connection, game) if other["id"] != game["id"]]
        ranked = counting.may_enter_top_ten(attempt, others, game["result_score"])
        initials = game["initials"] or (
            read_settings(preferences.read(connection)).initials if ranked else ""
        )
        connection.execute(
            "UPDATE games SET first_try = ?, ranked = ?, initials = ? WHERE id = ?",
            (counting.may_set_best(attempt, others), ranked, initials, game["id"]),
        )
    recount_deal(connection, game)


def recount_deal(connection: Connection, game: Row | Columns) -> None:
    """In each mode, face down or open, a deal counts on the row of its first game."""
    games = _games_of_deal(connection, game)
    attempts = [_attempt(each) for each in games]
    results = {
        (mode, open_cards): counting.deal_result(attempts, open_cards, bool(game["has_tether"]), mode)
        for mode, open_cards in {(attempt.mode, attempt.open_cards) for attempt in attempts}
    }
    for each, attempt in zip(games, attempts, strict=True):
        result = results.pop((attempt.mode, attempt.open_cards), None) if attempt.played else None
        if each["deal_won"] != result:
            connection.execute("UPDATE games SET deal_won = ? WHERE id = ?", (result, each["id"]))


def _games_of_deal(connection: Connection, game: Row | Columns) -> list[Row]:
    return connection.execute(
        f"""SELECT id, deal_won, mode, outcome, listed, seconds, {", ".join(_FLAGS)}
        FROM games INDEXED BY by_layout WHERE fingerprint = ? AND layout = ? ORDER BY started""",
        (game["fingerprint"], game["layout"]),
    ).fetchall()


def _attempt(game: Row | Columns) -> Attempt:
    return Attempt(
        outcome=next((each for each in Outcome if each == game["outcome"]), Outcome.PLAYING),
        begun=bool(game["listed"] or game["seconds"]),
        mode=game["mode"],
        **{name: bool(game[name]) for name in _FLAGS},
    )

"""The one way that a game gets into a database: it keeps both copies unless one contains the other.

A window's save, an import, an export onto an earlier backup and a recovery all come through `keep`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.play import counting
from game.play.counting import Attempt
from game.rules import Outcome
from game.settings import read_settings
from game.storage import history, rows
from game.storage.rows import Row

Commit = Callable[[Callable[[Connection], Any]], Any]  # It does some work in one transaction.

# What was learnt of a game holds for every copy that is folded into another.
_FLAGS = ("assisted", "hopeless", "played", "first_try", "ranked")
_NOTES = ("initials", "accuracy", "habits")


class Merged(NamedTuple):
    added: int  # These were new, or had gone further than our copies.
    known: int
    unreadable: int


def merge(source: Connection, commit: Commit, batch_size: int = 5000) -> Merged:
    """Add another database's games, its stars, and any settings that we lack.

    The deals are committed a batch at a time, so that a window can save and read in between.
    """
    settings = [tuple(row) for row in source.execute("SELECT key, value FROM settings")]
    commit(partial(_merge_stars_and_settings, history.stars(source), settings))
    deals = source.execute(
        "SELECT fingerprint FROM games WHERE typeof(fingerprint) = 'integer' GROUP BY 1 ORDER BY min(id)"
    )
    added = readable = 0
    while batch := [fingerprint for (fingerprint,) in deals.fetchmany(batch_size)]:
        copies = list(filter(rows.readable_summary, rows.matching(source, "fingerprint", batch)))
        added += commit(partial(keep, copies=copies))
        readable += sum(bool(row["listed"]) for row in copies)
    return Merged(added, readable - added, history.count(source) - readable)


def _merge_stars_and_settings(stars: dict[str, int], settings: list[Any], connection: Connection) -> None:
    connection.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", settings)
    for exercise, count in stars.items():
        keep_stars(exercise, count, connection)


def keep_setting(key: str, text: str, connection: Connection) -> None:
    connection.execute("REPLACE INTO settings VALUES (?, ?)", (key, text))


def keep_stars(exercise: str, stars: int, connection: Connection) -> None:
    """Store the stars, unless more are stored already."""
    if stars > history.stars(connection).get(exercise, 0):
        connection.execute("REPLACE INTO stars VALUES (?, ?)", (exercise, stars))


def keep(connection: Connection, copies: Sequence[Row], last_save: Row | None = None) -> int:
    """Merge in some rows, count their deals again, and say how many of the games had anything new.

    A window also gives its `last_save` of the game. That is replaced even if it has other steps, because
    the player took those back.
    """
    deals = {copy["fingerprint"] for copy in copies}
    stored = {row["id"]: row for row in rows.matching(connection, "fingerprint", deals)}
    by_token: dict[str, list[Row]] = {}
    for row in filter(rows.readable_summary, stored.values()):
        by_token.setdefault(row["token"], []).append(dict(row))
    news = 0
    for copy in copies:
        ours = by_token.get(copy["token"], [])
        news += bool(copy["listed"]) and not any(_contains(row, copy) for row in ours)
        by_token[copy["token"]] = _merged(ours, copy, last_save)
    games = sorted((row for kept in by_token.values() for row in kept), key=lambda row: row["started"])
    _recount(connection, games)
    for row in games:
        _write(connection, row, stored.pop(row["id"], None))
    for row in stored.values():
        if row["token"] in by_token:  # It was outgrown, or is damaged and now has a sound copy.
            connection.execute("DELETE FROM games WHERE id = ?", (row["id"],))
    return news


def _contains(row: Row, other: Row) -> bool:
    """Whether one copy of a game has every step of another, and its result."""
    return row["steps"].startswith(other["steps"]) and other["result_at"] in (None, row["result_at"])


def _outdates(row: Row, other: Row) -> bool:
    """Of two copies that contain each other, the one with more time on its clock is the later."""
    is_later = (row["seconds"], row["played_at"]) >= (other["seconds"], other["played_at"])
    return _contains(row, other) and (is_later or not _contains(other, row))


def _merged(ours: list[Row], copy: Row, last_save: Row | None) -> list[Row]:
    """The copies of one game that are worth keeping, once another has arrived."""
    others = [row for row in ours if not (last_save and _outdates(last_save, row))]
    holder = next((row for row in others if _outdates(row, copy)), None)
    apart = [row for row in others if row is not holder and not _outdates(copy, row)]
    folded = [row for row in ours if row not in apart]
    kept = holder or copy | {"id": folded[0]["id"] if folded else None}
    for other in (copy, *folded) if folded else ():
        _fold(other, kept)
    if last_save and copy["initials"] not in (None, last_save["initials"]):  # It has just been signed.
        kept["initials"] = copy["initials"]
    return [*apart, kept]


def _fold(other: Row, kept: Row) -> None:
    if other["assisted"] and other["result_at"] is None and kept["ranked"] is None:
        kept["result_unaided"] = False  # Another window took help before this one's result was counted.
    if kept["habits"] is None and other["habits"] is not None:
        kept["accuracy"] = None  # It is from an older kind of review, and must not pass for the newer one's.
    for name in (*_FLAGS, *_NOTES):
        if kept[name] in (None, "") or (name in _FLAGS and other[name]):
            kept[name] = other[name]
    kept["most_home"] = max(kept["most_home"] or 0, other["most_home"] or 0)
    kept["started"] = min(kept["started"], other["started"])
    kept["latest"] = max(kept["latest"], other["latest"])


def _recount(connection: Connection, games: list[Row]) -> None:
    """Bring the rows' verdicts up to date, by the rules in game/play/counting.py."""
    fresh = [row for row in games if row["result_at"] is not None and row["ranked"] is None]
    groups: dict[str, list[Row]] = {}  # Two layouts can share a fingerprint by chance.
    for row in games:
        groups.setdefault(row["layout"] or row["token"], []).append(row)
    for group in groups.values():
        (_recount_climb if rows.is_climb(group[0]) else _recount_deal)(group)
    for row in fresh:
        if row["ranked"] and not row["initials"]:
            row["initials"] = read_settings(history.settings(connection)).initials


def _recount_climb(copies: list[Row]) -> None:
    """A climb that ended in two ways has one top-ten entry, for its higher score."""
    ended = [row for row in copies if row["result_at"] is not None]
    for place, row in enumerate(sorted(ended, key=lambda row: (-row["result_score"], row["result_at"]))):
        row["ranked"] = place == 0 and row["result_score"] > 0


def _recount_deal(games: list[Row]) -> None:
    """A deal has one first try. In each mode, face down or open, it counts on the row of its first game."""
    ended, tried = [row for row in games if row["result_at"] is not None], False
    for row in sorted(ended, key=lambda row: row["result_at"]):
        if row["ranked"] is None:  # It has just ended.
            attempt = _attempt(row)._replace(assisted=not row["result_unaided"])
            others = [_seen_from(row, other) for other in games if other is not row]
            row["first_try"] = counting.may_set_best(attempt, others)
        row["first_try"] = bool(row["first_try"]) and not tried
        row["ranked"] = counting.may_enter_top_ten(_attempt(row), row["result_score"])
        tried |= row["first_try"]
    attempts, counted = list(map(_attempt, games)), set()
    for row, attempt in zip(games, attempts, strict=True):
        row["deal_won"] = None
        if attempt.played and (kind := (attempt.mode, attempt.open_cards)) not in counted:
            counted.add(kind)
            result = counting.deal_result(attempts, attempt.open_cards, bool(row["has_tether"]), attempt.mode)
            row["deal_won"] = None if result is None else result.value


def _seen_from(game: Row, other: Row) -> Attempt:
    """Another copy of the same game gave something away only if it turned a card after the two parted."""
    if other["token"] != game["token"]:
        return _attempt(other)
    pairs = zip(game["steps"].split(), other["steps"].split(), strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    twin = rows.restore_session(other)
    return _attempt(other)._replace(begun=not twin or twin.turns_a_card_after(shared))


def _attempt(row: Row) -> Attempt:
    return Attempt(
        outcome=Outcome(row["outcome"]),
        won=bool(row["won"]),
        played=bool(row["played"]),
        begun=bool(row["listed"] or row["seconds"]),
        open_cards=bool(row["open_cards"]),
        assisted=bool(row["assisted"]),
        hopeless=bool(row["hopeless"]),
        first_try=bool(row["first_try"]),
        mode=row["mode"],
    )


def _write(connection: Connection, row: Row, stored: Row | None) -> None:
    """Only the columns that changed are named, because naming one rewrites its indexes too."""
    if not stored:
        filled = {name: value for name, value in row.items() if value is not None}
        marks = "?, " * (len(filled) - 1) + "?"
        connection.execute(f"INSERT INTO games ({', '.join(filled)}) VALUES ({marks})", [*filled.values()])
    elif changed := {name: row[name] for name in stored if row[name] != stored[name]}:
        assignments = ", ".join(f"{name} = ?" for name in changed)
        connection.execute(f"UPDATE games SET {assignments} WHERE id = ?", [*changed.values(), row["id"]])

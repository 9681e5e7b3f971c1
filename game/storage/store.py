"""Everything that the window remembers. No method raises on a fault: see `take_notice` and `saving`."""

import json
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from game.play.ascent import Climb, Game
from game.play.deals import FULL_DEPTH
from game.play.habits import Count, Habit
from game.play.ladder import DealResult, Rung, suggested_rung
from game.play.session import Session
from game.rules import Outcome
from game.storage import files, history, merging, results, rows
from game.storage.database import Database
from game.storage.faults import Notice, UnreadableGame
from game.storage.results import Achievements, Best, HighScore, Statistics
from game.storage.rows import INITIALS, LARGEST, GameSummary, Row

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

    from game.storage.backups import Report

__all__ = ["INITIALS", "Achievements", "Best", "GameSummary", "HighScore", "Statistics", "Store"]

MOVE_PATIENCE = 0.1  # A move may wait this many seconds for the one before it to reach the disk.

_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")
_Restored = TypeVar("_Restored", bound=Game)


class SavedGame:
    """What this window knows of one game's row."""

    def __init__(self, row: Row | None = None) -> None:
        self.captured = row  # The game as it was last saved.
        self.stored = row  # The last capture that reached the disk.
        self.resumed = False  # Whether this window has put it on the table yet.

    def write(self, row: Row, resumes: bool, connection: Connection) -> Callable[[], None]:
        """A move makes it the current game, and so does resuming it. Its clock running on does not."""
        stored, now = self.stored, _next_place(connection)
        takes_over = not stored or _moves_differ(row, stored) or (resumes and not self.resumed)
        row = row | {"started": stored["started"] if stored else now}
        row["latest"] = stored["latest"] if stored and not takes_over else now
        merging.keep(connection, [row], stored)

        def committed() -> None:
            self.stored, self.resumed = row, self.resumed or resumes

        return committed


def _moves_differ(row: Row, other: Row) -> bool:
    return any(row[name] != other[name] for name in ("steps", "cursor", "outcome"))


def _next_place(connection: Connection) -> int:
    """Gives the time, so that two histories can be merged, but always after the last, because clocks jump."""
    (last,) = connection.execute("SELECT max(latest) FROM games WHERE latest < ?", (LARGEST,)).fetchone()
    return max(int(time.time() * 1e6), int(last or 0) + 1)


def _query(
    query: Callable[Concatenate[Connection, _Arguments], _Answer],
) -> Callable[Concatenate["Store", _Arguments], _Answer]:
    """Turn a function that reads a database into a method of the store."""
    return lambda store, /, *values, **named: store._read(lambda disk: query(disk, *values, **named))


class Store:
    has_played = _query(history.has_deal)
    history_count = _query(history.count)
    daily_results = _query(history.daily_outcomes)
    daily_streak = _query(history.daily_streak)
    day_result = _query(history.day_result)
    full_months = _query(history.full_months)
    settings = _query(history.settings)
    stars = _query(history.stars)
    statistics = _query(results.statistics)
    overall = _query(results.overall)
    categories = _query(results.categories)
    reviewed = _query(results.reviewed)
    top_ten = _query(results.top_ten)
    history = _query(history.page)

    def __init__(self, database: Database) -> None:
        self.folder = database.path.parent
        self._database = database
        self._read = database.read
        self._games: WeakKeyDictionary[Game, SavedGame] = WeakKeyDictionary()
        self._jobs: ThreadPoolExecutor | None = None

    @classmethod
    def open(cls, folder: Path | None = None) -> "Store":
        return cls(Database(folder / files.FILE_NAME if folder else files.live_path()))

    def check_in_background(self) -> None:
        self._database.check_in_background()

    def close(self) -> None:
        if self._jobs:
            self._jobs.shutdown()
        self._database.close()

    def flush(self) -> None:
        """Wait until every change is on the disk, or `saving` is False."""
        self._database.flush()

    def take_notice(self) -> Notice | None:
        """Gives something to tell the player, once."""
        return self._database.take_notice()

    @property
    def saving(self) -> bool:
        """It is False while changes are only kept in memory. They are written as soon as possible."""
        return self._database.fault is None

    def save(self, game: Game, seconds_ahead: float = 0.0) -> None:
        """A climb is stored as if `seconds_ahead` more had passed, so that a kill gives no time back."""
        saved = self._games.setdefault(game, SavedGame())
        before, stored = saved.captured, saved.stored
        saved.captured = row = rows.capture(game, before, seconds_ahead)
        if before and _moves_differ(row, before) and not (stored and not _moves_differ(before, stored)):
            self._database.give_way(MOVE_PATIENCE)  # So the disk is never two moves behind the screen.
        self._database.write(saved, partial(saved.write, row, True))

    def annotate(self, game: Game, **notes: object) -> None:
        """Store what the player has learnt of a saved game, which keeps its date and its place."""
        if (saved := self._games.get(game)) and (before := saved.captured):
            saved.captured = row = rows.capture(game, before) | {"played_at": before["played_at"]} | notes
            self._database.write(saved, partial(saved.write, row, False))

    def save_review(self, session: Session, accuracy: int, habits: dict[Habit, Count]) -> None:
        """Only a game that counts and has ended keeps these."""
        if session.played and session.outcome is not Outcome.PLAYING:
            self.annotate(session, accuracy=accuracy, habits=json.dumps(habits))

    def sign(self, game: Game, initials: str) -> None:
        self.annotate(game, initials="".join(filter(str.isprintable, initials))[:INITIALS])

    def current(self) -> Session | None:
        """Gives the game last played, finished or not."""
        return self._load(history.current_game, rows.restore_session)

    def climb_under_way(self) -> Climb | None:
        return self._load(history.climb_under_way, rows.restore_climb)

    def daily(self, day: date, depth: int = FULL_DEPTH) -> Session:
        """Gives the day's unfinished game, or else a new one."""
        unfinished = self._load(partial(history.unfinished_daily, day=day, depth=depth), rows.restore_session)
        return unfinished or Session.daily(day, depth)

    def unfinished_daily(self, day: date, depth: int) -> GameSummary | None:
        return self._summary(partial(history.unfinished_daily, day=day, depth=depth))

    def load(self, game_id: int) -> Session | None:
        return self._load(partial(history.by_id, game_id=game_id), rows.restore_session)

    def resume(self, game: GameSummary) -> Game | None:
        if game.mode.terms.climbs:
            return self._load(partial(history.by_id, game_id=game.id), rows.restore_climb)
        return self.load(game.id)

    def current_summary(self) -> GameSummary | None:
        return self._summary(history.current_game)

    def climb_summary(self) -> GameSummary | None:
        """Gives the climb under way that was last played."""
        return self._summary(history.climb_under_way)

    def to_continue(self) -> GameSummary | None:
        """Gives the current game if it can go on, or the climb under way, whichever was played last."""
        games = [game for game in (self.current_summary(), self.climb_summary()) if game and game.resumable]
        return max(games, key=lambda game: game.played_at, default=None)

    def suggested_rung(self, session: Session) -> Rung | None:
        """Gives the rung to offer after this saved ending, if any."""
        if not session.played:
            return None
        so_far = self.statistics(session.category)
        deals = [result for _, result in so_far.recent]
        if not session.deal.has_tether:  # It does not count, but to pass it over would give that away.
            deals.append(DealResult.NOT_WON)
        return suggested_rung(session.category, deals, session.outcome is Outcome.WON, so_far.won)

    def achievements(self, game: Game) -> Achievements:
        """Gives what this saved ending earned. Undoing and ending again earns nothing more."""
        row = saved.captured if (saved := self._games.get(game)) else None
        if not row or row["outcome"] == Outcome.PLAYING or row["result_at"] is None:
            return Achievements()
        if any(row[f"result_{name}"] != row[name] for name in ("score", "seconds", "moves")):
            return Achievements()

        def earned(connection: Connection) -> Achievements:
            condition = "fingerprint = ? AND token = ? AND result_at = ? ORDER BY ranked DESC"
            copies = rows.select(connection, condition, row["fingerprint"], row["token"], row["result_at"])
            return results.achievements(connection, copies[0]) if copies else Achievements()

        return self._read(earned)

    def save_setting(self, key: str, value: object) -> None:
        self._database.write(key, partial(merging.keep_setting, key, json.dumps(value)))

    def save_stars(self, exercise: str, stars: int) -> None:
        """Store the stars, unless more are stored already."""
        self._database.write((exercise, stars), partial(merging.keep_stars, exercise, stars))

    def back_up(self) -> "Future[Report]":
        """Write a dated backup in the data folder."""
        from game.storage.backups import back_up

        return self._start(back_up)

    def merge(self, path: Path) -> "Future[Report]":
        from game.storage.backups import import_file

        return self._start(partial(import_file, path))

    def erase_history(self) -> "Future[Report]":
        """It keeps a backup, the settings and the stars."""
        from game.storage.backups import erase

        return self._start(erase)

    def _start(self, job: Callable[[Database], "Report"]) -> "Future[Report]":
        from concurrent.futures import ThreadPoolExecutor

        from game.storage.backups import report

        self._jobs = self._jobs or ThreadPoolExecutor(1, "backups")
        return self._jobs.submit(report, partial(job, self._database))

    def _summary(self, find: Callable[[Connection], Row | None]) -> GameSummary | None:
        return rows.readable_summary(row) if (row := self._read(find)) else None

    def _load(
        self, find: Callable[[Connection], Row | None], restore: Callable[[Row], _Restored | None]
    ) -> _Restored | None:
        if not (row := self._read(find)):
            return None
        if rows.readable_summary(row) and (game := restore(row)):
            self._games[game] = SavedGame(row)
            return game
        self._database.tell(UnreadableGame(row["id"]))
        return None

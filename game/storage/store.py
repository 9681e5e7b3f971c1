"""Everything Box Kite remembers. No method raises on a fault: see `take_notice` and `saving`."""

import json
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from game.play.daily import DailyWin
from game.play.deals import FULL_DEPTH
from game.play.ladder import Category, DealResult, Rung, suggested_rung
from game.play.modes import Mode
from game.play.session import Session
from game.rules import Outcome
from game.storage import dailies, files, games, history, preferences, progress, results
from game.storage.database import Database
from game.storage.faults import Notice, UnreadableGame
from game.storage.games import SavedGame
from game.storage.results import Accuracy, Achievements, Best, HighScore, Statistics
from game.storage.rows import INITIALS, GameSummary, capture, new_token, restore

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

    from game.storage.backups import Report

__all__ = ["INITIALS", "Achievements", "Best", "GameSummary", "HighScore", "Statistics", "Store"]

MOVE_PATIENCE = 0.1  # Seconds that a move may wait for the one before it to reach the disk.


class Store:
    def __init__(self, database: Database) -> None:
        self.folder = database.path.parent
        self._database = database
        self._read = database.read
        self._games: WeakKeyDictionary[Session, SavedGame] = WeakKeyDictionary()
        self._jobs: ThreadPoolExecutor | None = None

    @classmethod
    def open(cls, folder: Path | None = None) -> "Store":
        return cls(Database((folder or files.data_folder()) / files.FILE_NAME))

    def close(self) -> None:
        if self._jobs:
            self._jobs.shutdown()
        self._database.close()

    def flush(self) -> None:
        """Wait until every change is on the disk, or `saving` is False."""
        self._database.flush()

    def take_notice(self) -> Notice | None:
        """Something to tell the player, once."""
        return self._database.take_notice()

    @property
    def saving(self) -> bool:
        """False while changes are only kept in memory. They are written as soon as that is possible."""
        return self._database.fault is None

    def save(self, session: Session) -> None:
        self._save(session)

    def annotate(self, session: Session) -> None:
        """Store what the player has learnt of a saved game, which keeps its date and its place."""
        if (game := self._games.get(session)) and game.captured:
            game.opened = True
            self._save(session, played_at=game.captured.columns["played_at"])

    def current(self) -> Session | None:
        """The game last played, finished or not."""
        return self._load(games.latest_game)

    def current_summary(self) -> GameSummary | None:
        return self._read(lambda connection: history.summary_of(connection, games.latest_game(connection)))

    def load(self, game_id: int) -> Session | None:
        return self._load(lambda connection: game_id)

    def daily(self, day: date) -> Session:
        """The day's unfinished game, or else a new one."""
        return self._load(partial(history.unfinished_daily, day=day)) or Session.daily(day)

    def history(self, offset: int, limit: int) -> list[GameSummary]:
        """Games with a move in them, the one last played first."""
        return self._read(partial(history.page, offset=offset, limit=limit))

    def history_count(self) -> int:
        return self._read(history.count)

    def has_played(self, number: int, depth: int = FULL_DEPTH) -> bool:
        """Whether the deal has been on the table, even untouched."""
        return self._read(partial(history.has_deal, number=number, depth=depth))

    def statistics(self, category: Category) -> Statistics:
        return self._read(partial(results.statistics, category=category))

    def categories(self) -> list[Category]:
        """Those that have a deal that counts."""
        return self._read(results.categories)

    def suggested_rung(self, session: Session) -> Rung | None:
        """After this saved ending."""
        recent = self._read(partial(results.recent_deals, category=session.category))
        deals = [result for _, result in recent]
        if not session.deal.has_tether:  # It does not count, but to pass it over would give that away.
            deals.append(DealResult.NOT_WON)
        return suggested_rung(session.category, deals, session.outcome is Outcome.WON)

    def accuracies(self, category: Category) -> list[Accuracy]:
        """Of the latest games that were reviewed, oldest first."""
        return self._read(partial(results.accuracies, category=category))

    def save_accuracy(self, session: Session, percent: int) -> None:
        """Only a game that has ended keeps one. Nothing else about it changes."""
        if (game := self._games.get(session)) and session.outcome is not Outcome.PLAYING:
            self._database.write(
                (game, "accuracy"), lambda connection: results.write_accuracy(connection, game.id, percent)
            )

    def daily_results(self, first: date, last: date) -> dict[date, Outcome]:
        return self._read(partial(dailies.outcomes, first=first, last=last))

    def daily_streak(self, today: date) -> int:
        """How many days' deals in a row are won, ending with today's or yesterday's."""
        return self._read(partial(dailies.streak, today=today))

    def daily_win(self, day: date) -> DailyWin | None:
        return self._read(partial(dailies.first_win, day=day))

    def full_months(self) -> list[date]:
        """The first day of each month whose every deal is won."""
        return self._read(dailies.full_months)

    def top_ten(self, mode: Mode, depth: int = FULL_DEPTH) -> list[HighScore]:
        return self._read(partial(results.top_ten, mode=mode, depth=depth))

    def achievements(self, session: Session) -> Achievements:
        """What this saved ending earned. Undoing and ending again earns nothing more."""
        if not (game := self._games.get(session)) or session.outcome is Outcome.PLAYING:
            return Achievements()
        ending = (session.score, session.seconds, session.now.move_count)

        def earned(connection: Connection) -> Achievements:
            row = games.find(connection, game.id)
            if row and (row["result_score"], row["result_seconds"], row["result_moves"]) == ending:
                return results.achievements(connection, row)
            return Achievements()

        return self._read(earned)

    def sign(self, session: Session, initials: str) -> None:
        self._save(session, initials="".join(filter(str.isprintable, initials))[:INITIALS])

    def settings(self) -> dict[str, Any]:
        return self._read(preferences.read)

    def save_setting(self, key: str, value: object) -> None:
        self._database.write(key, partial(preferences.write, key, json.dumps(value)))

    def progress(self, prefix: str) -> dict[str, Any]:
        """By the rest of each key that begins so."""
        return self._read(partial(progress.read, prefix))

    def save_progress(self, key: str, value: object, merit: float, rising: bool = False) -> None:
        """It replaces a sound value only if it has more merit. If that only rises, no older one waits."""
        self._database.write((key, rising or merit), partial(progress.save, key, json.dumps(value), merit))

    def back_up(self) -> "Future[Report]":
        """To a dated file in the data folder."""
        from game.storage.backups import back_up

        return self._start(back_up)

    def merge(self, path: Path) -> "Future[Report]":
        from game.storage.backups import merge_file

        return self._start(partial(merge_file, path))

    def erase_history(self) -> "Future[Report]":
        """Keeps a backup, the settings and the stars."""
        from game.storage.backups import erase

        return self._start(erase)

    def _start(self, job: Callable[[Database], "Report"]) -> "Future[Report]":
        from concurrent.futures import ThreadPoolExecutor

        from game.storage.backups import report

        self._jobs = self._jobs or ThreadPoolExecutor(1, "backups")
        return self._jobs.submit(report, partial(job, self._database))

    def _save(self, session: Session, **columns: object) -> None:
        game = self._games.get(session) or self._games.setdefault(session, SavedGame(new_token()))
        before, stored = game.captured, game.stored
        game.captured = row = capture(session, before)
        row.columns.update(columns)
        if before and not row.same_moves(before) and not (stored and before.same_moves(stored)):
            self._database.give_way(MOVE_PATIENCE)  # So that the disk is never two moves behind the screen.
        self._database.write(game, partial(game.write, row))

    def _load(self, choose: Callable[[Connection], int | None]) -> Session | None:
        if not (found := self._read(lambda connection: games.fetch(connection, choose(connection)))):
            return None
        if (row := games.read_row(*found)) and (session := restore(row)):
            self._games[session] = SavedGame(row.columns["id"], row)
            return session
        self._database.tell(UnreadableGame())
        return None

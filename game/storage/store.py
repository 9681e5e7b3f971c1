"""Everything Box Kite remembers. No method raises on a fault: see `Store.notice` and `Store.saving`."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from game.play.modes import Mode
from game.play.session import Session
from game.rules import Outcome
from game.storage import files, history, results
from game.storage.database import Database
from game.storage.faults import NONSENSE
from game.storage.games import GameChange, SavedGame, latest_game, read_row
from game.storage.history import GameSummary
from game.storage.results import HighScore, Statistics
from game.storage.rows import GameRow, capture, new_token, restore

__all__ = ["GameSummary", "HighScore", "Statistics", "Store"]

INITIALS = 3


class Store:
    def __init__(self, database: Database) -> None:
        self.folder = database.path.parent
        self._database = database
        self._games: WeakKeyDictionary[Session, SavedGame] = WeakKeyDictionary()

    @classmethod
    def open(cls, folder: Path | None = None) -> "Store":
        return cls(Database((folder or files.data_folder()) / files.FILE_NAME))

    def close(self) -> None:
        self._database.close()

    @property
    def notice(self) -> str | None:
        """Something to tell the player. It stays until it is set to None, or stops being true."""
        return self._database.notice

    @notice.setter
    def notice(self, notice: str | None) -> None:
        self._database.notice = notice

    def take_notice(self) -> str | None:
        notice, self.notice = self.notice, None
        return notice

    @property
    def saving(self) -> bool:
        """False while changes are only kept in memory. They are written as soon as that is possible."""
        return self._database.saving

    def save(self, session: Session) -> None:
        """Save a game as it starts, too: one that first comes assisted and with moves counts as pasted."""
        self._save(session)

    def current(self) -> Session | None:
        """The game last played, finished or not."""
        return self._database.read(lambda connection: self._load(connection, latest_game(connection)))

    def current_summary(self) -> GameSummary | None:
        return self._database.read(history.latest)

    def load(self, game_id: int) -> Session | None:
        return self._database.read(lambda connection: self._load(connection, game_id))

    def daily(self, day: date) -> Session:
        """The day's unfinished game, or else a new one."""
        unfinished = self._database.read(lambda connection: history.unfinished_daily(connection, day))
        return (None if unfinished is None else self.load(unfinished)) or Session.daily(day)

    def history(self, offset: int, limit: int) -> list[GameSummary]:
        """Games with a move in them, the one last played first."""
        return self._database.read(lambda connection: history.page(connection, offset, limit))

    def history_count(self) -> int:
        return self._database.read(history.count)

    def has_played(self, number: int) -> bool:
        """Whether the deal has been on the table, even untouched."""
        return self._database.read(lambda connection: history.has_number(connection, number))

    def statistics(self, open_cards: bool) -> Statistics:
        return self._database.read(lambda connection: results.statistics(connection, open_cards))

    def daily_results(self, first: date, last: date) -> dict[date, Outcome]:
        return self._database.read(lambda connection: results.daily_results(connection, first, last))

    def daily_streak(self, today: date) -> int:
        """How many days' deals in a row are won, ending with today's or yesterday's."""
        return self._database.read(lambda connection: results.daily_streak(connection, today))

    def top_ten(self, mode: Mode) -> list[HighScore]:
        return self._database.read(lambda connection: results.top_ten(connection, mode))

    def rank_of(self, session: Session) -> int | None:
        """The place, from 0, that this ending holds. Undoing and winning again earns no second one."""
        if not (game := self._games.get(session)) or session.assisted or session.outcome is Outcome.PLAYING:
            return None
        entries = [(entry.game_id, entry.score) for entry in self.top_ten(session.mode)]
        return entries.index(ours) if (ours := (game.id, session.score)) in entries else None

    def sign(self, session: Session, initials: str) -> None:
        self._save(session, initials="".join(filter(str.isprintable, initials))[:INITIALS])

    def settings(self) -> dict[str, Any]:
        return self._database.read(_read_settings)

    def save_setting(self, key: str, value: object) -> None:
        self._database.write(key, _SettingChange(key, json.dumps(value)))

    def _save(self, session: Session, **columns: str) -> None:
        if not (game := self._games.get(session)):
            game = self._games[session] = SavedGame(new_token())
        row = capture(session, game.captured)
        game.captured = GameRow(row.columns | columns, row.parts)
        self._database.write(game, GameChange(game, game.captured))

    def _load(self, connection: Connection, game_id: int | None) -> Session | None:
        try:
            if game_id is None or not (row := read_row(connection, game_id)):
                return None
            session = restore(row)
        except NONSENSE:
            self._database.tell("That saved game is damaged and cannot be opened.")
            return None
        self._games[session] = SavedGame(game_id, row)
        return session


class _SettingChange(NamedTuple):
    key: str
    value: str

    def commit(self, connection: Connection) -> None:
        with files.transaction(connection):
            connection.execute("REPLACE INTO settings VALUES (?, ?)", self)

    def preview(self, connection: Connection) -> None:
        self.commit(connection)


def _read_settings(connection: Connection) -> dict[str, Any]:
    settings = {}
    for key, value in connection.execute("SELECT key, value FROM settings"):
        with suppress(*NONSENSE):  # One damaged setting should not cost the others.
            settings[key] = json.loads(value)
    return settings

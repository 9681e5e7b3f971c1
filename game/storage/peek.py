"""Looking at the saved games from the text commands, which create and change nothing."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from typing import TypeVar

from game.play.deals import FULL_DEPTH
from game.play.session import Session
from game.settings import Settings, read_settings
from game.storage import files, history, recovery, rows
from game.storage.faults import ERRORS, Fault, FaultError

_Answer = TypeVar("_Answer")


def current_game() -> Session | None:
    if not (row := _read(history.current_game)):
        return None
    if not (session := rows.readable_summary(row) and rows.restore_session(row)):
        raise FaultError(Fault.DAMAGED, files.live_path())
    return session


def has_played(number: int, depth: int = FULL_DEPTH) -> bool:
    """A history that cannot be read is no reason to refuse a new deal."""
    with suppress(FaultError):
        return _read(partial(history.has_deal, number=number, depth=depth))
    return False


def settings() -> Settings:
    """Gives the defaults if the settings cannot be read."""
    with suppress(FaultError):
        return read_settings(_read(history.settings))
    return Settings()


def _read(query: Callable[[Connection], _Answer]) -> _Answer:
    """The whole file is checked only if the query fails."""
    live = files.live_path()
    with suppress(*ERRORS), recovery.reading(live, "none") as (games, _):
        return query(games)
    with recovery.reading(live, "full") as (games, _), files.blaming(live):
        return query(games)

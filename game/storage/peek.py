"""Looking at the saved games from the text commands, which create and change nothing."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from sqlite3 import Connection

from game.play.session import Session
from game.storage import files, history
from game.storage.faults import ERRORS, Fault
from game.storage.games import latest_game, read_row
from game.storage.rows import restore

_PATIENCE = 2.0


class UnreadableError(Exception):
    """There are saved games, but they cannot be read. Its text says why."""


def current_game() -> Session | None:
    with _reading() as connection:
        game_id = latest_game(connection)
        row = None if game_id is None else read_row(connection, game_id)
        return restore(row) if row else None


def has_played(number: int) -> bool:
    """A history that cannot be read is no reason to refuse a new deal."""
    try:
        with _reading() as connection:
            return history.has_number(connection, number)
    except UnreadableError:
        return False


@contextmanager
def _reading() -> Iterator[Connection]:
    path = files.data_folder() / files.FILE_NAME
    try:
        connection = files.connect_to_read(path, _PATIENCE) if path.is_file() else files.in_memory()
        with closing(connection), files.transaction(connection, "DEFERRED"):
            if files.stored_format(connection):
                yield connection
            else:  # A first launch was cut short before it made the tables.
                with closing(files.in_memory()) as empty:
                    yield empty
    except ERRORS as error:
        fault = Fault.of(error)
        cause = f"{path} cannot be opened" if fault is Fault.UNWRITABLE else fault.cause(path.parent)
        raise UnreadableError(cause) from None

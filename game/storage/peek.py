"""Looking at the saved games from the text commands, which create and change nothing."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from sqlite3 import Connection

from game.play.deals import FULL_DEPTH
from game.play.session import Session
from game.settings import Settings, read_settings
from game.storage import files, games, history, preferences
from game.storage.faults import Fault, FaultError
from game.storage.rows import GameRow, restore
from game.storage.schema import FORMAT

_BATCH = 100


def current_game() -> Session | None:
    with _reading() as connection, files.transaction(connection):
        if not (found := games.fetch(connection, games.latest_game(connection))):
            return None
        if not ((row := games.read_row(*found)) and (session := restore(row))):
            raise FaultError(Fault.DAMAGED)
        return session


def has_played(number: int, depth: int = FULL_DEPTH) -> bool:
    """A history that cannot be read is no reason to refuse a new deal."""
    with suppress(FaultError), _reading() as connection:
        return history.has_deal(connection, number, depth)
    return False


def settings() -> Settings:
    """The defaults, if they cannot be read."""
    with suppress(FaultError), _reading() as connection:
        return read_settings(preferences.read(connection))
    return Settings()


def past_games() -> Iterator[GameRow | None]:
    """Each game, newest first, or None for one that cannot be read.

    No lock is held between batches, so a reader that dawdles never stops the window saving.
    """
    with _reading() as connection:
        listed = history.listed(connection)
        for start in range(0, len(listed), _BATCH):
            with files.transaction(connection):
                batch = [games.fetch(connection, game_id) for game_id in listed[start : start + _BATCH]]
            yield from (games.read_row(*found) for found in batch if found)


@contextmanager
def _reading() -> Iterator[Connection]:
    path = files.data_folder() / files.FILE_NAME
    with files.blaming(path):
        if path.exists():
            with closing(files.open_to_read(path)) as connection:
                if files.stored_format(connection) == FORMAT:
                    yield connection
                    return
        with closing(files.snapshot(path)) as upgraded:
            yield upgraded

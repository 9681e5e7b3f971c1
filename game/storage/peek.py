"""Looking at the saved games from the text commands, which create and change nothing."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from sqlite3 import Connection

from game.play.deals import FULL_DEPTH
from game.play.session import Session
from game.rules import Move
from game.storage import files, games, history
from game.storage.faults import NONSENSE, Fault, FaultError
from game.storage.rows import GameSummary, restore, summary
from game.storage.schema import FORMAT


def current_game() -> Session | None:
    with _reading() as connection, files.transaction(connection):
        game_id = games.latest_game(connection)
        if game_id is None or not (game := games.find(connection, game_id)):
            return None
        parts = games.read_parts(connection, game_id)
        with suppress(*NONSENSE):
            return restore(games.read_row(game, parts))
        raise FaultError(Fault.DAMAGED)


def has_played(number: int, depth: int = FULL_DEPTH) -> bool:
    """A history that cannot be read is no reason to refuse a new deal."""
    with suppress(FaultError), _reading() as connection:
        return history.has_deal(connection, number, depth)
    return False


def past_games() -> Iterator[tuple[GameSummary, list[Move]] | None]:
    """Each game with the moves that stand, newest first, or None for one that cannot be read.

    No lock is held between games, so a reader that dawdles never stops the window saving.
    """
    with _reading() as connection:
        for game_id in history.listed(connection):
            with files.transaction(connection):
                game, parts = games.find(connection, game_id), games.read_parts(connection, game_id)
            if game:
                try:
                    found = summary(game), games.read_row(game, parts).standing_moves()
                except NONSENSE:
                    found = None
                yield found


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

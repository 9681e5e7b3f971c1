"""Copying what can still be read of a damaged database into its replacement."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from game.storage import files, games, merging
from game.storage.faults import ERRORS, NONSENSE, Fault, SetAside, fault_of
from game.storage.rows import read_steps
from game.storage.schema import upgrade

# A scan ends at the first damaged page, so the games are looked for by several routes.
_SCANS = [f"SELECT id FROM games ORDER BY {key} {way}" for key in ("id", "latest") for way in ("ASC", "DESC")]


def recover(damaged: Path, disk: Connection, path: Path) -> SetAside | None:
    """The damaged file is only read, and is renamed once its games are committed."""
    recovered = 0
    with closing(files.connect(files.SCRATCH)) as rescued:
        # A log may be that of another file, which a backup was put in place of. So read without it too.
        with_log = ["mode=ro"] if files.beside(damaged, "-wal").exists() else []
        for options in (*with_log, files.AS_IT_LIES):
            with _despite_damage(), closing(files.connect(damaged, options)) as original:
                original.execute("PRAGMA writable_schema = ON")  # Or a file cut short gives no rows at all.
                _rescue(original, rescued)
        with _despite_damage():
            with files.transaction(rescued) as found:
                upgrade(rescued, found)
            files.check_tables(rescued, indexes=False)
            with files.transaction(disk, "IMMEDIATE"):
                runs = merging.merge_keyed(disk, merging.keyed_rows(rescued))
                merged = [merging.merge_game(disk, *game) for game in merging.readable_games(rescued)]
            recovered = len(merged) + len(runs)
    if with_log and files.games_without_log(damaged):  # Only the log was wrong, so nothing was lost.
        files.move(damaged, files.dated(path, "put-back"))
        return None
    return SetAside(files.move(damaged, files.dated(path, "damaged")), recovered)


def _rescue(original: Connection, rescued: Connection) -> None:
    """Into sound tables of the same format."""
    if not files.stored_format(rescued):
        declared = "SELECT sql FROM sqlite_master WHERE name IN ('games', 'steps', 'settings', 'progress')"
        for (table,) in original.execute(declared).fetchall():
            rescued.execute(str(table))
        rescued.execute(f"PRAGMA user_version = {files.stored_format(original)}")
    game_ids = set()
    for scan in _SCANS:
        with _despite_damage():
            for (game_id,) in original.execute(scan):
                game_ids.add(game_id)
    with files.transaction(rescued):
        for table in ("settings", "progress"):
            with _despite_damage():
                for row in original.execute(f"SELECT * FROM {table}"):
                    rescued.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row)
        for game_id in game_ids:
            with _despite_damage(), suppress(*NONSENSE):
                if (found := games.fetch(original, game_id)) and not games.find(rescued, game_id):
                    game, parts = found
                    if len(read_steps(" ".join(parts))) == game["step_count"]:
                        games.add(rescued, game, parts)


@contextmanager
def _despite_damage() -> Iterator[None]:
    """A lock or a full disk still stops the recovery, so that it is tried again."""
    try:
        yield
    except ERRORS as error:
        if fault_of(error) in (Fault.LOCKED, Fault.FULL, Fault.NO_ACCESS):
            raise

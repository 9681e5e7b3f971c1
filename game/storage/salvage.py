"""Copying what can still be read of a damaged database into its replacement."""

from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.storage import files
from game.storage.faults import ERRORS
from game.storage.games import add_game, read_row
from game.storage.history import summary
from game.storage.results import settle

# A scan ends at the first damaged page, so the games are looked for by several routes.
_SCANS = [f"SELECT id FROM games ORDER BY {key} {way}" for key in ("id", "latest") for way in ("ASC", "DESC")]
_RESULT_NUMBERS = ("result_at", "result_seconds", "result_moves", "result_score")


def salvage(damaged: Path, path: Path) -> int:
    """Returns how many games were recovered. The damaged file is only read."""
    try:
        with (
            closing(files.connect_to_read(damaged, 0)) as old,
            closing(files.connect(path)) as new,
            files.transaction(new),
        ):
            with suppress(*ERRORS):
                for setting in old.execute("SELECT key, value FROM settings"):
                    new.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", tuple(setting))
            game_ids = set()
            for scan in _SCANS:
                with suppress(*ERRORS):
                    for (game_id,) in old.execute(scan):
                        game_ids.add(game_id)
            return sum(_copy_game(old, new, game_id) for game_id in game_ids)
    except ERRORS:
        return 0


def _copy_game(old: Connection, new: Connection, game_id: int) -> bool:
    """A row that makes no sense is left behind, or the new database would be found damaged too."""
    try:
        game = old.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
        row = read_row(old, summary(game).id)
        numbers = [game[name] for name in ("started", "latest", "most_home")]
        numbers += [game[name] for name in _RESULT_NUMBERS if game["result_at"] is not None]
        if not row or len(row.steps()) != game["step_count"] or not all(0 <= n < 2**35 for n in numbers):
            return False
        add_game(new, row._replace(columns=dict(game)))
        settle(new, game_id, row.columns)
    except ERRORS:
        return False
    return True

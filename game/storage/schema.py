"""The tables, which docs/inside/database.md explains, and the way to them from each older format."""

from sqlite3 import Connection

from game.storage.recounting import recount_deal

FORMAT = 2  # Kept in SQLite's user_version.
FORMAT_1_TABLES = 4122115591  # The CRC-32 of their declarations.

_GAMES = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY, revision INTEGER NOT NULL, forked INTEGER NOT NULL,
    started INTEGER NOT NULL, latest INTEGER NOT NULL, played_at REAL NOT NULL,

    layout TEXT NOT NULL, fingerprint INTEGER NOT NULL, face_down TEXT NOT NULL, foundations TEXT NOT NULL,
    number TEXT, depth INTEGER NOT NULL, open_cards INTEGER NOT NULL, has_tether INTEGER NOT NULL,
    mode TEXT NOT NULL, grade TEXT, rung TEXT NOT NULL, day TEXT, origin TEXT NOT NULL,

    step_count INTEGER NOT NULL, cursor INTEGER NOT NULL, seconds REAL NOT NULL,
    assisted INTEGER NOT NULL, played INTEGER NOT NULL, hopeless INTEGER NOT NULL,
    outcome TEXT NOT NULL, cards_home INTEGER NOT NULL, moves INTEGER NOT NULL, score INTEGER NOT NULL,
    listed INTEGER NOT NULL, most_home INTEGER NOT NULL, accuracy REAL,

    won INTEGER NOT NULL, result_at REAL, result_seconds REAL, result_moves INTEGER, result_score INTEGER,
    result_unaided INTEGER, initials TEXT NOT NULL, first_try INTEGER, ranked INTEGER, deal_won INTEGER
)"""
_STEPS = """CREATE TABLE steps (
    game INTEGER NOT NULL, part INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (game, part)
) WITHOUT ROWID"""
_SETTINGS = "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID"
_PROGRESS = (
    "CREATE TABLE progress (key TEXT PRIMARY KEY, value TEXT NOT NULL, merit REAL NOT NULL) WITHOUT ROWID"
)
# Every query that runs over all games is answered from one of these alone.
_INDEXES = """
CREATE INDEX by_recency ON games (latest, listed);
CREATE INDEX by_layout ON games (fingerprint);
CREATE INDEX by_number ON games (number, depth) WHERE number IS NOT NULL;
CREATE INDEX by_day ON games (day, played, won, outcome) WHERE day IS NOT NULL;
CREATE INDEX counted ON games (mode, rung, open_cards, started, deal_won) WHERE deal_won IS NOT NULL;
CREATE INDEX reviewed ON games (mode, rung, open_cards, started) WHERE accuracy IS NOT NULL;
CREATE INDEX bests ON games (
    mode, rung, open_cards, first_try, won, result_seconds, result_moves, result_score
) WHERE first_try = 1;
CREATE INDEX top_ten ON games (mode, depth, result_score DESC, result_seconds, result_at) WHERE ranked = 1"""

_KEPT_FROM_1 = """id, revision, forked, played_at, layout, fingerprint, number, open_cards, has_tether, mode,
    grade, day, step_count, cursor, seconds, assisted, played, outcome, cards_home, moves, score, listed,
    most_home, won, result_at, result_seconds, result_moves, result_score, result_unaided, initials, ranked"""
_FIRST_TRY_IN_1 = "ranked OR (open_cards AND result_unaided)"
# Format 1 ordered games by a count. Adding a time that never falls keeps that order.
_FROM_1 = f"""
ALTER TABLE games RENAME TO old_games; {_GAMES}; {_PROGRESS};
INSERT OR IGNORE INTO games (
    {_KEPT_FROM_1}, started, latest, face_down, foundations, depth, hopeless, origin, rung,
    first_try, deal_won
) SELECT {_KEPT_FROM_1}, started + first, latest + last, '7 7 7 7 7 7 7 7 7 7 7 7', '1 1 1 1 1 1 1 1', 8, 0,
    CASE WHEN assisted AND (number IS NULL OR (listed AND NOT played)) THEN 'pasted' ELSE 'dealt' END,
    CASE WHEN mode = 'classic' AND grade IS NOT NULL THEN grade ELSE 'shuffle' END,
    {_FIRST_TRY_IN_1}, deal_won + coalesce(deal_won AND ({_FIRST_TRY_IN_1}), 0)
FROM old_games JOIN (
    SELECT id, last, min(last) OVER (ORDER BY started DESC) AS first FROM (
        SELECT id, started, max(CASE WHEN played_at BETWEEN 0 AND 1e11 THEN CAST(played_at AS INTEGER)
            ELSE 0 END) OVER (ORDER BY latest) * 1000000 AS last FROM old_games
    )
) USING (id) ORDER BY id;
DROP TABLE old_games; {_INDEXES}"""
# Format 1 counted a deal once, whatever the modes of its games.
_REPLAYED = """SELECT DISTINCT fingerprint, layout, has_tether FROM games
    WHERE fingerprint IN (SELECT fingerprint FROM games GROUP BY fingerprint HAVING count(*) > 1)"""

_UPGRADES = {0: f"{_GAMES}; {_STEPS}; {_SETTINGS}; {_PROGRESS}; {_INDEXES}", 1: _FROM_1}


def upgrade(connection: Connection, stored_format: int) -> None:
    """Bring the tables to this format, inside the caller's transaction. Format 0 is an empty database."""
    if stored_format != FORMAT:
        for statement in _UPGRADES[stored_format].split(";"):
            connection.execute(statement)
        for deal in connection.execute(_REPLAYED).fetchall():
            recount_deal(connection, deal)
        connection.execute(f"PRAGMA user_version = {FORMAT}")

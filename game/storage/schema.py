"""The database's tables. docs/storage.md explains the columns."""

FORMAT = 1  # Kept in SQLite's user_version.

# Every query that runs over all games is answered from one of the indexes alone.
SCHEMA = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    forked INTEGER NOT NULL,
    started INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    played_at REAL NOT NULL,

    layout TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    number TEXT,
    open_cards INTEGER NOT NULL,
    has_tether INTEGER NOT NULL,
    mode TEXT NOT NULL,
    grade TEXT,
    day TEXT,

    step_count INTEGER NOT NULL,
    cursor INTEGER NOT NULL,
    seconds REAL NOT NULL,
    assisted INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    cards_home INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    score INTEGER NOT NULL,

    listed INTEGER NOT NULL,
    played INTEGER NOT NULL,
    most_home INTEGER NOT NULL,
    won INTEGER NOT NULL,
    result_at REAL,
    result_seconds REAL,
    result_moves INTEGER,
    result_score INTEGER,
    result_unaided INTEGER,
    initials TEXT NOT NULL,

    ranked INTEGER,
    deal_won INTEGER
);
CREATE TABLE steps (
    game INTEGER NOT NULL,
    part INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game, part)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX by_recency ON games (latest, listed);
CREATE INDEX by_layout ON games (fingerprint);
CREATE INDEX by_number ON games (number) WHERE number IS NOT NULL;
CREATE INDEX by_day ON games (day, played, won, outcome) WHERE day IS NOT NULL;
CREATE INDEX counted ON games (open_cards, started, deal_won) WHERE deal_won IS NOT NULL;
CREATE INDEX bests
    ON games (open_cards, won, result_unaided, ranked, result_seconds, result_moves, result_score)
    WHERE result_unaided = 1;
CREATE INDEX top_ten ON games (mode, result_score DESC, result_seconds, result_at) WHERE ranked = 1
"""

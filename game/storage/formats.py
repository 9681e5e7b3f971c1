"""The tables of every format, and the SQL that leads from each format to the next.

A released format's SQL is frozen. To change the tables, add a format and one more upgrade.
docs/inside/database.md explains the columns.
"""

FORMAT = 3  # SQLite keeps it as the file's user_version.

_SETTINGS = "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID"
_STEPS = """CREATE TABLE steps (
    game INTEGER NOT NULL, part INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (game, part)
) WITHOUT ROWID"""

_GAMES_1 = """CREATE TABLE games (
    id INTEGER PRIMARY KEY, revision, forked, started, latest, played_at, layout, fingerprint, number,
    open_cards, has_tether, mode, grade, day, step_count, cursor, seconds, assisted, outcome, cards_home,
    moves, score, listed, played, most_home, won, result_at, result_seconds, result_moves, result_score,
    result_unaided, initials, ranked, deal_won
)"""

_GAMES_2 = """CREATE TABLE games (
    id INTEGER PRIMARY KEY, revision, forked, started, latest, played_at, layout, fingerprint, face_down,
    foundations, number, depth, open_cards, has_tether, mode, grade, rung, day, origin, step_count, cursor,
    seconds, assisted, played, hopeless, outcome, cards_home, moves, score, listed, most_home, accuracy, won,
    result_at, result_seconds, result_moves, result_score, result_unaided, initials, first_try, ranked,
    deal_won
)"""
_PROGRESS_2 = "CREATE TABLE progress (key TEXT PRIMARY KEY, value, merit) WITHOUT ROWID"

_GAMES_3 = """CREATE TABLE games (
    id INTEGER PRIMARY KEY, token TEXT, fingerprint INTEGER, started INTEGER, latest INTEGER, played_at REAL,

    mode TEXT, depth INTEGER, number TEXT, grade TEXT, rung TEXT, day TEXT, origin TEXT,
    layout TEXT, face_down TEXT, foundations TEXT, open_cards INTEGER, has_tether INTEGER,

    cursor INTEGER, seconds REAL, assisted INTEGER, played INTEGER, hopeless INTEGER, outcome TEXT,
    cards_home INTEGER, moves INTEGER, score INTEGER, listed INTEGER, most_home INTEGER,
    accuracy REAL, habits TEXT,

    won INTEGER, result_at REAL, result_seconds REAL, result_moves INTEGER, result_score INTEGER,
    result_unaided INTEGER, initials TEXT, first_try INTEGER, ranked INTEGER, deal_won INTEGER,

    ending TEXT, kites INTEGER, banked_points INTEGER, banked_bonus INTEGER, banked_cards INTEGER,
    banked_seconds REAL, carried REAL, table_seconds REAL, given_up INTEGER, choices TEXT,

    steps TEXT
)"""
_STARS_3 = "CREATE TABLE stars (exercise TEXT PRIMARY KEY, stars INTEGER NOT NULL) WITHOUT ROWID"
# Every query that runs over all the games is answered from one of these indexes alone.
_INDEXES_3 = """
CREATE INDEX by_recency ON games (latest, listed);
CREATE INDEX by_fingerprint ON games (fingerprint);
CREATE INDEX by_number ON games (number, depth) WHERE number IS NOT NULL;
CREATE INDEX by_day ON games (day, depth, played, won, outcome) WHERE day IS NOT NULL;
CREATE INDEX counted ON games (mode, rung, open_cards, started, deal_won) WHERE deal_won IS NOT NULL;
CREATE INDEX counted_overall ON games (open_cards, started, deal_won) WHERE deal_won IS NOT NULL;
CREATE INDEX reviewed ON games (mode, rung, open_cards, started) WHERE accuracy IS NOT NULL;
CREATE INDEX bests ON games (
    mode, rung, open_cards, first_try, won, result_seconds, result_moves, result_score
) WHERE first_try = 1;
CREATE INDEX top_ten ON games (mode, depth, result_score DESC, result_seconds, result_at) WHERE ranked = 1;
CREATE INDEX climbs_under_way ON games (latest) WHERE kites IS NOT NULL AND ending IS NULL"""

# The older formats are declared without their types and indexes, which reading them does not need.
TABLES = {
    1: f"{_GAMES_1}; {_STEPS}; {_SETTINGS}",
    2: f"{_GAMES_2}; {_STEPS}; {_SETTINGS}; {_PROGRESS_2}",
    3: f"{_GAMES_3}; {_STARS_3}; {_SETTINGS}; {_INDEXES_3}",
}

_KEPT_SINCE_1 = """played_at, layout, fingerprint, number, open_cards, has_tether, mode, grade, day, cursor,
    seconds, assisted, played, outcome, cards_home, moves, score, listed, most_home, won, result_at,
    result_seconds, result_moves, result_score, result_unaided, initials, ranked"""

# Format 1 ordered its games by a count. Adding a time that never falls keeps that order.
_FIRST_TRY_IN_1 = "ranked OR (open_cards AND result_unaided)"
_FROM_1 = f"""
ALTER TABLE games RENAME TO old_games; {_GAMES_2}; {_PROGRESS_2};
INSERT INTO games (
    {_KEPT_SINCE_1}, id, revision, forked, step_count, started, latest, face_down, foundations, depth,
    hopeless, origin, rung, first_try, deal_won
) SELECT {_KEPT_SINCE_1}, id, revision, forked, step_count, started + first, latest + last,
    '7 7 7 7 7 7 7 7 7 7 7 7', '1 1 1 1 1 1 1 1', 8, 0,
    CASE WHEN assisted AND (number IS NULL OR (listed AND NOT played)) THEN 'pasted' ELSE 'dealt' END,
    CASE WHEN mode = 'classic' AND grade IS NOT NULL THEN grade ELSE 'shuffle' END,
    {_FIRST_TRY_IN_1}, deal_won + coalesce(deal_won AND ({_FIRST_TRY_IN_1}), 0)
FROM old_games JOIN (
    SELECT id, last, min(last) OVER (ORDER BY started DESC) AS first FROM (
        SELECT id, started, max(CASE WHEN played_at BETWEEN 0 AND 1e11 THEN CAST(played_at AS INTEGER)
            ELSE 0 END) OVER (ORDER BY latest) * 1000000 AS last FROM old_games
    )
) USING (id) ORDER BY id;
DROP TABLE old_games"""


def _in_json(*names: str) -> str:
    return ", ".join(f"json_extract(value, '$.{name}')" for name in names)


# Format 2 kept a game's steps in parts, and a climb as JSON. A game that it marked as forked takes the token
# of the game that it came from.
_KEPT_SINCE_2 = f"""{_KEPT_SINCE_1}, started, latest, face_down, foundations, depth, hopeless, origin, rung,
    accuracy, first_try, deal_won"""
_CLIMB_COLUMNS = "token, fingerprint, started, latest, listed, played_at, mode"
_CLIMB_TIME = f"CAST({_in_json('at')} * 1000000 AS INTEGER)"
_CLIMB_VALUES = f"""substr(key, 8), fingerprint(substr(key, 8)), {_CLIMB_TIME}, {_CLIMB_TIME}, 1,
    {_in_json("at", "mode")}"""
_FROM_2 = f"""
ALTER TABLE games RENAME TO old_games; {_GAMES_3}; {_STARS_3};
CREATE INDEX old_deals ON old_games (fingerprint);
INSERT INTO games ({_KEPT_SINCE_2}, token, steps) SELECT {_KEPT_SINCE_2},
    coalesce(CASE WHEN forked THEN (
        SELECT id FROM old_games AS original WHERE fingerprint = old_games.fingerprint AND NOT forked
        AND mode = old_games.mode AND started <= old_games.started ORDER BY started DESC LIMIT 1
    ) END, id),
    coalesce((
        SELECT group_concat(text || ' ', '')
        FROM (SELECT * FROM steps WHERE game = old_games.id ORDER BY part)
    ), '')
FROM old_games ORDER BY started;
DELETE FROM progress WHERE NOT json_valid(value);
INSERT INTO games (
    {_CLIMB_COLUMNS}, ending, depth, score, result_score, result_at, initials,
    outcome, won, ranked, seconds, result_seconds, cards_home, steps
) SELECT {_CLIMB_VALUES}, {_in_json("ending", "depth", "score", "score", "at", "initials")},
    CASE {_in_json("ending")} WHEN 'summit' THEN 'won' ELSE 'lost' END, {_in_json("ending")} = 'summit',
    {_in_json("score")} > 0, 0, 0, 0, ''
FROM progress WHERE key GLOB 'ascent/*' AND {_in_json("ending")} IS NOT NULL;
INSERT INTO games (
    {_CLIMB_COLUMNS}, kites, banked_points, banked_bonus, banked_cards, banked_seconds, carried,
    table_seconds, given_up, outcome, steps
) SELECT {_CLIMB_VALUES},
    {_in_json("banked.kites", "banked.points", "banked.bonus", "banked.cards", "banked.seconds")},
    {_in_json("carried", "seconds", "given_up")}, 'playing',
    '/' || {_in_json("layout")} || '=' || ltrim({_in_json("steps")} || ' ')
FROM progress WHERE key GLOB 'ascent/*' AND {_in_json("ending")} IS NULL;
INSERT INTO stars SELECT substr(key, 8), value FROM progress WHERE key GLOB 'school/*';
DROP TABLE old_games; DROP TABLE steps; DROP TABLE progress; {_INDEXES_3}"""

UPGRADES = {1: _FROM_1, 2: _FROM_2}  # Each leads to the next format.

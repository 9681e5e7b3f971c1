"""The databases in tests/fixtures never change: every later version must open them whole."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from game.play.deals import LAST_DEAL, Grade
from game.play.ladder import Category, Rung
from game.play.modes import Mode
from game.play.session import Origin, Session
from game.settings import read_settings
from game.storage import files, formats, peek
from game.storage.faults import Fault
from game.storage.files import FILE_NAME
from game.ui.input.actions import Action, Device
from game.ui.input.bindings import Bindings
from tests.storage.playing import (
    FIXTURE,
    contents,
    eventually,
    own_files,
    read_everything,
    sql,
    state,
    wander,
)

GAMES = [
    (LAST_DEAL, "classic", "playing", 9, 39, 40, True),
    (None, "classic", "won", 96, 96, 0, True),
    (1, "classic", "lost", 13, 48, 48, False),
    (2, "classic", "lost", 17, 56, 56, False),
    (None, "classic", "won", 96, 96, 96, False),
    (None, "time attack", "lost", 10, 10, 10_000, False),
    (None, "daily", "won", 96, 96, 384, False),
    (None, "classic", "won", 96, 96, 288, False),
]


def test_a_database_of_format_one_opens_whole_and_plays_on(format_1, open_store):
    store = open_store()
    games = store.history(0, 100)
    assert listed(store) == GAMES
    assert [
        (s.deal.number, s.mode, s.outcome, s.position.cards_home, s.now.move_count, s.seconds, s.assisted)
        for s in (store.load(game.id) for game in games)
    ] == GAMES
    assert store.statistics(Category())[:7] == (2, 1, 0, 1, 288, 96, 41660)
    assert {each: store.statistics(each)[:3] for each in store.categories()} == {
        Category(): (2, 1, 0),
        Category(rung=Rung.GUST): (1, 0, 0),
        Category(Mode.DAILY): (1, 1, 1),
        Category(Mode.TIME_ATTACK): (1, 0, 0),
        Category(open_cards=True): (1, 1, 1),
    }
    assert [
        [entry.initials for entry in store.top_ten(Mode(m))] for m in ("classic", "daily", "time attack")
    ] == [
        ["KIT"],
        [""],
        ["TA"],
    ]
    assert store.daily_streak(date(2027, 1, 1)) == 1
    assert store.has_played(617)
    assert store.settings() == {"sky": "dusk", "size": [1280, 800]}

    session = store.current()
    assert (session.grade, session.cursor, len(session.steps)) == (Grade.GUST, 39, 41)
    wander(store, session, 1)
    assert state(open_store().current()) == state(session)
    assert (store.take_notice(), store.history_count()) == (None, len(GAMES))


def test_a_database_of_format_two_opens_whole_and_plays_on(home, path, open_store):
    home.mkdir()
    shutil.copyfile(FIXTURE.with_name("format-2.sqlite3"), path)
    store = open_store()
    games = read_everything(store)
    assert listed(store) == [
        (617, "classic", "playing", 0, 11, 12, False),
        (None, "classic", "won", 96, 96, 96, False),
        (100_000, "classic", "won", 36, 38, 38, False),
        (None, "time attack", "lost", 10, 10, 175, False),
        (None, "daily", "won", 96, 96, 384, False),
        (1, "classic", "lost", 13, 48, 48, False),
        (None, "classic", "won", 96, 96, 288, False),
    ]
    assert [game.score for game in games] == [225, 40520, 18675, 1750, 41180, 2275, 41660]
    assert (games[1].deal.open_cards, games[2].deal.depth) == (True, 3)
    assert {each: store.statistics(each)[:7] for each in store.categories()} == {
        Category(): (3, 1, 0, 1, 288, 96, 41660),
        Category(rung=Rung.DEPTH_3): (1, 1, 1, 1, 38, 38, 18675),
        Category(Mode.DAILY): (1, 1, 1, 1, 384, 96, 41180),
        Category(Mode.TIME_ATTACK): (1, 0, 0, 0, None, None, None),
        Category(open_cards=True): (1, 1, 1, 1, 96, 96, 40520),
    }
    tens = ((Mode.CLASSIC, 8), (Mode.CLASSIC, 3), (Mode.DAILY, 8), (Mode.TIME_ATTACK, 8))
    entries = [(entry.initials, entry.score) for ten in tens for entry in store.top_ten(*ten)]
    assert entries == [("KIT", 41660), ("KIT", 18675), ("KIT", 41180), ("TA", 1750)]
    assert store.reviewed(Category()) == []  # Its accuracy is on an older scale.
    assert store.daily_streak(date(2027, 1, 1)) == 1

    assert store.stars() == {"home": 1, "rules-1": 3, "rules-2": 2}
    (ended,), climb = store.top_ten(Mode.ASCENT), store.climb_under_way()
    assert (ended.initials, ended.score, ended.depth, ended.ending) == ("ACE", 15515, 3, "retired")
    assert store.climb_summary().score == climb.score == 24830
    assert (climb.depth, climb.clock, climb.total) == (4, 69.5, (20350, 4480, 71, 287.5, 2))

    chosen = read_settings(store.settings())
    assert (chosen.language, chosen.text_size, chosen.four_colour, chosen.initials) == (
        "fr",
        150,
        True,
        "KIT",
    )
    assert Bindings(Device.PAD, chosen.pad_bindings).action("x") is Action.UNDO

    session = store.current()
    assert (session.cursor, len(session.steps)) == (11, 12)
    wander(store, session, 1)
    assert state(open_store().current()) == state(session)
    assert (store.take_notice(), store.history_count()) == (None, len(games) + 2)


# Commits to the log as format 1's version did, and dies without folding it in.
KILLED_WRITER = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.executescript(sys.argv[2])
os._exit(1)
"""
# Dies at the given statement of the upgrade, with a cache so small that pages have reached the file.
KILLED_UPGRADE = """
import itertools, os, sqlite3, sys
from game.storage.store import Store
connect, statements = sqlite3.connect, itertools.count()
def doomed(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(lambda text: next(statements) == int(sys.argv[1]) and os._exit(1))
    return connection
sqlite3.connect = doomed
Store.open().settings()
"""


def run(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(command, cwd=Path(__file__).parents[2], check=False).returncode


def listed(store):
    games = [game for game in store.history(0, 100) if not game.mode.terms.climbs]
    return [(g.number, g.mode, g.outcome, g.cards_home, g.moves, g.seconds, g.assisted) for g in games]


def test_a_copy_is_kept_once_and_the_upgraded_file_stands_alone(format_1, home, path, open_store):
    before = sql(path, "SELECT * FROM games"), sql(path, "SELECT * FROM steps")
    for _ in range(2):
        store = open_store()
        assert listed(store) == GAMES
        store.close()
    (kept,) = own_files(home) - {path}
    assert (sql(kept, "SELECT * FROM games"), sql(kept, "SELECT * FROM steps")) == before
    assert (sql(kept, "PRAGMA user_version"), sql(path, "PRAGMA journal_mode")) == ([(1,)], [("delete",)])


def test_the_upgrade_keeps_the_order_of_games_whatever_the_clock_did(format_1, path, open_store):
    sql(path, "UPDATE games SET played_at = 1.7e9 + latest * 7919 % 11 * 1000")
    orders = [f"SELECT layout, moves FROM games ORDER BY {key}" for key in ("started", "latest")]
    before = [sql(path, order) for order in orders]
    open_store().settings()
    assert [sql(path, order) for order in orders] == before


def test_the_upgrade_tells_a_pasted_game_and_keeps_an_open_best(format_1, store):
    origins = [store.load(game.id).origin for game in store.history(0, 100)]
    assert [index for index, origin in enumerate(origins) if origin is Origin.PASTED] == [1]
    assert store.statistics(Category(open_cards=True)).best_seconds == 96


def test_a_log_left_by_a_kill_is_read_unchanged_and_then_folded_in(format_1, home, path, open_store):
    run(KILLED_WRITER, path, "UPDATE games SET seconds = 41 WHERE seconds = 40")
    before = contents(home)
    assert before[f"{FILE_NAME}-wal"]
    assert (peek.current_game().seconds, contents(home)) == (41, before)
    assert open_store().current().seconds == 41
    (kept,) = own_files(home) - {path}
    assert sql(kept, "SELECT count(*) FROM games WHERE seconds = 41") == [(1,)]


def test_a_newer_versions_log_is_left_untouched_too(format_1, home, path, open_store):
    run(KILLED_WRITER, path, "PRAGMA user_version = 99")
    before = contents(home)
    wander(store := open_store(), Session.numbered(1), 1)
    assert store.take_notice().fault is Fault.NEWER
    store.close()
    assert contents(home) == before


def test_an_upgrade_that_is_killed_at_any_point_loses_nothing(home, path, open_store):
    for statement in count(0, 4):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        shutil.copyfile(FIXTURE, path)
        survived = run(KILLED_UPGRADE, statement) == 0
        assert peek.current_game().deal.number == LAST_DEAL
        store = open_store()
        assert (listed(store), store.take_notice()) == (GAMES, None)
        store.close()
        if survived:
            break
    assert statement > 20


def test_while_the_old_version_runs_its_games_show_and_ours_wait(format_1, home, path, open_store):
    with closing(sqlite3.connect(path)) as old_version:
        old_version.execute("SELECT * FROM settings").fetchall()
        session = wander(store := open_store(), Session.numbered(1), 1)
        assert (listed(store)[1:], store.take_notice().fault) == (GAMES, Fault.LOCKED)
    eventually(lambda: store.saving)
    assert (state(open_store().current()), len(list(home.glob("*format-1*")))) == (state(session), 1)


def test_an_upgrade_that_fails_by_our_mistake_is_an_error_and_not_damage(
    format_1, home, path, open_store, monkeypatch
):
    monkeypatch.setitem(formats.UPGRADES, 2, "SELECT typo FROM games")
    with pytest.raises(sqlite3.OperationalError, match="typo"):
        open_store().settings()
    assert list(home.iterdir()) == [path]


def test_a_damaged_database_of_format_one_gives_back_its_games(format_1, path, open_store):
    (page,) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'by_recency'")[0]
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xaa" * 4096)
    assert listed(open_store()) == GAMES


@pytest.mark.parametrize("afterwards", ["", "; VACUUM"], ids=["unsound together", "sound together"])
def test_a_backup_put_in_place_beside_a_kills_log_opens_whole(format_1, path, open_store, afterwards):
    sql(path, "DELETE FROM games WHERE NOT won")
    run(KILLED_WRITER, path, f"UPDATE games SET latest = latest + 99{afterwards}")
    shutil.copyfile(FIXTURE, path)
    store = open_store()
    assert set(listed(store)) == set(GAMES)


@pytest.mark.parametrize("older", [1, 2])
def test_the_chain_of_upgrades_ends_in_the_tables_of_a_new_database(older):
    declared = "SELECT sql FROM sqlite_master WHERE name != 'settings' ORDER BY name"
    fixture = FIXTURE.with_name(f"format-{older}.sqlite3")
    with closing(files.private_copy(fixture)) as upgraded, closing(files.private_copy(None)) as new:
        assert upgraded.execute(declared).fetchall() == new.execute(declared).fetchall()


@pytest.mark.parametrize("older", [1, 2])
def test_the_frozen_tables_have_the_columns_that_were_released(older):
    columns = (
        "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c ORDER BY 1, c.cid"
    )
    fixture = files.connect(FIXTURE.with_name(f"format-{older}.sqlite3"), files.AS_IT_LIES)
    with closing(fixture), closing(files.empty(older)) as frozen:
        assert fixture.execute(columns).fetchall() == frozen.execute(columns).fetchall()


def test_an_upgrade_that_would_drop_rows_fails_and_changes_nothing(format_1, path, open_store, monkeypatch):
    stricter = formats.UPGRADES[2].replace("choices TEXT", "choices TEXT NOT NULL")
    monkeypatch.setitem(formats.UPGRADES, 2, stricter)
    with pytest.raises(sqlite3.IntegrityError):
        open_store().settings()
    assert (sql(path, "PRAGMA user_version"), sql(path, "SELECT count(*) FROM games")) == ([(1,)], [(9,)])


def test_a_backup_that_version_two_wrote_imports_whole_and_is_refused_once_changed(store, tmp_path):
    backup = FIXTURE.with_name("format-2-backup.sqlite3")
    changed = shutil.copyfile(backup, tmp_path / "changed")
    sql(changed, "UPDATE games SET score = score + 1")
    assert store.merge(changed).result().fault is Fault.DAMAGED
    assert store.merge(backup).result() == (9, 0, 0)
    assert store.merge(FIXTURE.with_name("format-2.sqlite3")).result() == (0, 9, 0)
    assert (store.climb_under_way().score, store.top_ten(Mode.ASCENT)[0].initials) == (24830, "ACE")
    assert (store.stars()["rules-1"], store.settings()["language"]) == (3, "fr")


def test_a_game_that_version_two_forked_is_still_known_as_a_copy(home, path, open_store):
    home.mkdir()
    shutil.copyfile(FIXTURE.with_name("format-2.sqlite3"), path)
    with closing(sqlite3.connect(path)) as old:
        old.executescript(
            """CREATE TEMP TABLE fork AS SELECT * FROM games WHERE number = '617';
            UPDATE fork SET id = 1, forked = 1, step_count = 1, cursor = 1, moves = 1, deal_won = NULL;
            INSERT INTO games SELECT * FROM fork; INSERT INTO steps VALUES (1, 0, '0:');"""
        )
    open_store().settings()
    assert sql(path, "SELECT count(*), count(DISTINCT token) FROM games WHERE number = '617'") == [(2, 1)]


def test_the_overall_line_counts_a_format_one_history_as_that_version_did(format_1, path, open_store):
    counted = sql(
        path, "SELECT deal_won FROM games WHERE deal_won NOT NULL AND NOT open_cards ORDER BY started"
    )
    wins = "".join(str(won) for (won,) in counted)
    overall = open_store().overall(open_cards=False)
    assert overall[:2] == (len(wins), wins.count("1"))
    assert overall.best_streak == max(map(len, wins.split("0"))) == 2

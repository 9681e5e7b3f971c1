import os
import sqlite3
from random import Random

import pytest

from game.play.deals import numbered_deal
from game.play.ladder import Category
from game.play.modes import Mode
from game.play.session import Session
from game.storage import files, history, merging, preferences
from game.storage.faults import Fault, SetAside, UnreadableGame
from tests.storage.playing import easy_game, eventually, read_everything, sql, state, states, wander
from tests.support.sample_history import fill

PAGE = 4096
LEAF_KINDS = (10, 13)  # A page's first byte, in SQLite's file format.


def test_a_file_that_is_no_database_is_set_aside_and_never_overwritten(home, path, open_store):
    home.mkdir()
    contents = [b"not a database" * 99, b"nor is this" * 99]
    for content in contents:
        path.write_bytes(content)
        easy_game(store := open_store(), 1)
        assert store.take_notice().path.read_bytes() == content
        assert (store.saving, store.history_count()) == (True, 1)
        store.close()
    assert sorted(file.read_bytes() for file in home.glob("*damaged*")) == sorted(contents)


@pytest.mark.parametrize("version", [0, 1, 2])
def test_another_programs_database_is_set_aside_too(home, path, open_store, version):
    home.mkdir()
    sql(path, "CREATE TABLE games (title)")
    sql(path, f"PRAGMA user_version = {version}")
    easy_game(store := open_store(), 1)
    assert sql(store.take_notice().path, "SELECT name FROM sqlite_master") == [("games",)]
    assert (store.saving, store.history_count()) == (True, 1)


def test_damage_to_any_page_raises_nothing_and_spares_the_other_games(tmp_path, open_store):
    fill(tmp_path / "whole", 40)
    whole = (tmp_path / "whole" / files.FILE_NAME).read_bytes()
    survivors = []
    for start in range(0, len(whole), PAGE):
        (folder := tmp_path / str(start)).mkdir()
        (folder / files.FILE_NAME).write_bytes(whole[:start] + b"\xaa" * PAGE + whole[start + PAGE :])
        store = open_store(folder)
        session = easy_game(store, 1, 5)
        store.settings(), store.statistics(Category()), store.history(0, 50), store.top_ten(Mode.CLASSIC)
        wander(store, session, 1)
        assert store.saving
        assert state(store.current()) == state(session)
        assert len(list(folder.glob("*damaged*.sqlite3"))) == bool(store.take_notice())
        survivors.append(store.history_count() - 1)
        store.close()
    assert sorted(survivors)[len(survivors) // 2] >= 30


def test_garbled_bytes_anywhere_raise_nothing(saved_win, path, tmp_path, open_store):
    whole, random = path.read_bytes(), Random(0)
    used = [index for index, byte in enumerate(whole) if byte]
    for trial in range(40):
        garbled = bytearray(whole)
        for index in random.sample(used, random.choice([1, 5])):
            garbled[index] = random.randrange(256)
        (folder := tmp_path / str(trial)).mkdir()
        (folder / files.FILE_NAME).write_bytes(garbled)
        store = open_store(folder)
        read_everything(store)
        session = easy_game(store, 2, 5)
        assert state(store.current()) == state(session)
        store.close()


@pytest.fixture
def cut_short(home, path):
    """The last page is a leaf. An inner one would take all the games beneath it along."""
    for seed in range(9):
        fill(home, 200, seed)
        if path.read_bytes()[-PAGE] in LEAF_KINDS:
            break
        path.unlink()
    os.truncate(path, path.stat().st_size - PAGE)
    return path.read_bytes()


def test_a_file_that_lost_its_tail_gives_back_the_rest(cut_short, store, home):
    count = store.history_count()
    (aside,) = home.glob("*damaged*")
    assert (count >= 180, store.take_notice()) == (True, SetAside(aside, count))
    assert aside.read_bytes() == cut_short


def test_a_recovery_that_meets_a_full_disk_or_is_cut_off_is_taken_up_again(
    cut_short, open_store, monkeypatch
):
    def no_room(*arguments):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(merging, "merge_game", no_room)
        store = open_store()
        assert (store.history_count(), store.take_notice().fault) == (0, Fault.FULL)
        store.close()
    store = open_store()
    assert store.history_count() == store.take_notice().recovered >= 180


def test_damage_found_in_mid_run_keeps_the_game_in_hand_in_both_copies(store, open_store, path):
    other = open_store()
    ours, theirs = easy_game(store, 2, 5), easy_game(other, 3, 5)
    with path.open("r+b") as file:
        file.write(b"\xaa" * PAGE)
    wander(store, ours, 1)
    eventually(lambda: store.saving)
    wander(other, theirs, 1)
    assert states(store) == [state(theirs), state(ours)]
    assert len(list(path.parent.glob("*damaged*"))) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET text = replace(text, '-A', '-K')",
        "DELETE FROM steps",
        "UPDATE games SET layout = 'AS'",
        "UPDATE games SET face_down = '8 7 7 7 7 7 7 7 7 7 7 7'",
        "UPDATE games SET foundations = '1 1'",
    ],
)
def test_a_game_that_does_not_replay_is_refused_rather_than_shown_wrong(saved_win, store, path, damage):
    sql(path, damage)
    assert store.current() is None
    assert isinstance(store.take_notice(), UnreadableGame)


def test_a_row_of_an_unknown_mode_is_skipped_and_kept(saved_win, store, home, path):
    easy_game(store, 2, 5)
    sql(path, "UPDATE games SET mode = 'later' WHERE NOT won")
    assert [game.cards_home for game in store.history(0, 10)] == [96]
    assert (store.current_summary(), store.take_notice(), list(home.iterdir())) == (None, None, [path])
    store.close()
    assert sql(path, "SELECT count(*) FROM games") == [(2,)]


@pytest.mark.parametrize("junk", ["'junk'", "x'ff'", "-1e999", "CAST(x'ff' AS TEXT)"])
def test_nonsense_in_any_column_raises_nothing_and_is_not_damage(saved_win, store, home, path, junk):
    store.flush()
    for _, name, *_ in sql(path, "PRAGMA table_info(games)")[1:]:
        (was,) = sql(path, f"SELECT quote({name}) FROM games")[0]
        sql(path, f"UPDATE games SET {name} = {junk}")
        read_everything(store)
        sql(path, f"UPDATE games SET {name} = {was}")
    assert (states(store), store.saving, list(home.iterdir())) == ([state(saved_win)], True, [path])


def test_a_mistyped_query_is_an_error_and_not_damage(saved_win, store, home, path, monkeypatch):
    monkeypatch.setattr(history, "count", lambda connection: connection.execute("SELECT typo FROM games"))
    with pytest.raises(sqlite3.OperationalError, match="typo"):
        store.history_count()
    with pytest.raises(OverflowError):
        store.history(10**30, 1)
    assert (store.take_notice(), store.saving, list(home.iterdir())) == (None, True, [path])


def test_a_mistyped_change_is_an_error_that_holds_up_no_other(store, home, path, monkeypatch):
    monkeypatch.setattr(
        preferences, "write", lambda key, text, disk: disk.execute("UPDATE games SET typo = 1")
    )
    store.save_setting("sky", "dusk")
    store.save(Session(numbered_deal(1)))
    with pytest.raises(sqlite3.OperationalError, match="typo"):
        store.flush()
    assert (store.has_played(1), store.saving, list(home.iterdir())) == (True, True, [path])

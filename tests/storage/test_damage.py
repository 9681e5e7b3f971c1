import os
import shutil
import sqlite3
from pathlib import Path
from random import Random

import pytest

from game.play.deals import numbered_deal
from game.play.ladder import Category
from game.play.modes import Mode
from game.play.session import Session
from game.storage import database, files, history, merging, peek
from game.storage.faults import Fault, SetAside, UnreadableGame
from game.storage.recovery import AUTOMATIC_COPY
from tests.storage.playing import (
    PAGE,
    contents,
    easy_game,
    eventually,
    own_files,
    read_everything,
    retired,
    root_page,
    sql,
    state,
    states,
    wander,
    zero_page,
)
from tests.support.sample_history import FIRST_NUMBER, fill, long_game

LEAF_KINDS = (10, 13)  # A page's first byte, in SQLite's file format.


def test_a_file_that_is_no_database_is_set_aside_and_never_overwritten(home, path, open_store):
    home.mkdir()
    junk = [b"not a database" * 99, b"nor is this" * 99]
    for games, content in enumerate(junk, 1):
        path.write_bytes(content)
        easy_game(store := open_store(), games)
        assert store.take_notice().path.read_bytes() == content
        assert (store.saving, store.history_count()) == (True, games)
        store.close()
    assert sorted(file.read_bytes() for file in home.glob("*damaged*")) == sorted(junk)


@pytest.mark.parametrize("version", [0, 1, 2, 3])
def test_another_programs_database_is_set_aside_too(home, path, open_store, version):
    home.mkdir()
    sql(path, "CREATE TABLE games (title)")
    sql(path, f"PRAGMA user_version = {version}")
    easy_game(store := open_store(), 1)
    assert sql(store.take_notice().path, "SELECT name FROM sqlite_master") == [("games",)]
    assert (store.saving, store.history_count()) == (True, 1)


def kept(store):
    games = [game._replace(id=0) for game in store.history(0, 999)]
    top_tens = [entry._replace(game_id=0) for mode in Mode for entry in store.top_ten(mode)]
    return games, store.stars(), store.settings(), store.statistics(Category()), top_tens


@pytest.fixture
def full_history(home, open_store):
    """Two hundred games, one of them longer than a page, with a climb, stars and a setting."""
    fill(home, 198)
    store = open_store()
    store.save(long_game(1500))
    retired(store, 500)
    store.save_stars("rules-1", 3)
    store.save_setting("sky", "night")
    before = kept(store)
    store.close()
    return before


def test_with_any_one_page_zeroed_everything_is_kept(full_history, home, path, open_store, monkeypatch):
    monkeypatch.setattr(database, "CHECK_AFTER", 0)
    sound = contents(home)
    assert len(full_history[0]) == 200
    for page in range(1, path.stat().st_size // PAGE + 1):
        shutil.rmtree(home)
        home.mkdir()
        for name, content in sound.items():
            (home / name).write_bytes(content)
        zero_page(path, page)
        store = open_store()
        store.check_in_background()
        eventually(lambda: list(home.glob("*damaged*")))
        assert kept(store) == full_history, page
        assert store.take_notice() == SetAside(*home.glob("*damaged*"), 200)
        store.close()


@pytest.mark.parametrize("part", ["by_recency", "stars", "settings"])
def test_what_was_played_since_the_copy_is_merged_in_if_it_still_reads(
    full_history, home, path, open_store, part
):
    copy = (home / AUTOMATIC_COPY).read_bytes()
    store = open_store()
    easy_game(store, 1)
    store.save_stars("rules-2", 2)
    store.save_setting("sky", "day")
    store.close()
    (home / AUTOMATIC_COPY).write_bytes(copy)  # As if the game had been killed.
    zero_page(path, root_page(path, part))
    kept(store := open_store())
    assert (store.history_count(), store.current().outcome) == (201, "won")
    assert store.stars() == {"rules-1": 3} | ({} if part == "stars" else {"rules-2": 2})
    assert store.settings() == {"sky": "night" if part == "settings" else "day"}


def test_a_copy_that_is_damaged_too_gives_what_it_can(full_history, home, path, open_store):
    zero_page(path, root_page(path, "stars"))
    zero_page(home / AUTOMATIC_COPY, root_page(path, "games"))
    kept(store := open_store())
    assert kept(store) == full_history


@pytest.mark.parametrize(
    "loss", [Path.unlink, lambda path: path.write_bytes(b"")], ids=["deleted", "emptied"]
)
def test_a_file_that_has_gone_is_put_back(full_history, path, open_store, loss):
    loss(path)
    assert peek.has_played(FIRST_NUMBER + 1)
    assert kept(open_store()) == full_history


def test_a_damaged_file_never_becomes_the_copy(full_history, home, path, open_store):
    copy = (home / AUTOMATIC_COPY).read_bytes()
    zero_page(path, root_page(path, "by_number"))
    open_store().close()
    assert (home / AUTOMATIC_COPY).read_bytes() == copy


def test_a_large_file_is_copied_at_launch_and_not_on_quitting(home, open_store, monkeypatch):
    monkeypatch.setattr(database, "QUICK_TO_COPY", 0)
    monkeypatch.setattr(database, "CHECK_AFTER", 0)
    easy_game(store := open_store(), 1)
    store.close()
    assert not (home / AUTOMATIC_COPY).exists()
    open_store().check_in_background()
    eventually((home / AUTOMATIC_COPY).exists)
    assert sql(home / AUTOMATIC_COPY, "SELECT count(*) FROM games") == [(1,)]


def test_unfinished_copies_are_cleared_unless_they_are_being_written(saved_win, home, path, open_store):
    left = [home / f"boxkite-backup-1.sqlite3.{pid}.part" for pid in (1, 2, 3)]
    others = [home / "boxkite-backup-1.sqlite3.part", home / "film.7.part"]
    for file, content in zip((*left, *others), (b"", b"half", path.read_bytes(), b"", b""), strict=True):
        file.write_bytes(content)
    with files.writing(busy := home / "boxkite-backup-2.sqlite3"):
        open_store().close()
    assert own_files(home) == {path, busy, *others}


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
    def no_room(*arguments, **named):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(merging, "keep", no_room)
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
        "UPDATE games SET steps = replace(steps, '-A', '-K')",
        "UPDATE games SET steps = ''",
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
    assert (store.current_summary(), store.take_notice(), own_files(home)) == (None, None, {path})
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
    assert (states(store), store.saving, own_files(home)) == ([state(saved_win)], True, {path})


def test_a_mistyped_query_is_an_error_and_not_damage(saved_win, store, home, path, monkeypatch):
    monkeypatch.setattr(history, "current_game", lambda disk: disk.execute("SELECT typo FROM games"))
    with pytest.raises(sqlite3.OperationalError, match="typo"):
        store.current()
    with pytest.raises(OverflowError):
        store.history(10**30, 1)
    assert (store.take_notice(), store.saving, own_files(home)) == (None, True, {path})


def test_a_mistyped_change_is_an_error_that_holds_up_no_other(store, home, path, monkeypatch):
    monkeypatch.setattr(
        merging, "keep_setting", lambda key, text, disk: disk.execute("UPDATE games SET typo = 1")
    )
    store.save_setting("sky", "dusk")
    store.save(Session(numbered_deal(1)))
    with pytest.raises(sqlite3.OperationalError, match="typo"):
        store.flush()
    assert (store.has_played(1), store.saving, own_files(home)) == (True, True, {path})

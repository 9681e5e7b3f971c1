import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from random import Random

import pytest

from game.play.deals import numbered_deal
from game.play.modes import Mode
from game.play.session import Session
from game.storage import database, files
from tests.storage.playing import easy_game, eventually, state, wander
from tools.sample_history import fill

KILLS = int(os.environ.get("BOXKITE_KILLS", "8"))
PAGE = 4096
NOBODY = 65534
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")

# Plays on from the current game for ever. It reports each move as shown before it saves it.
PLAYER = """
import os, sys, time
from game.play.deals import numbered_deal
from game.play.session import Session
from game.storage import database, files
from game.storage.store import Store
database.SYNC_DELAY, files.LONGEST_LOG = 0.02, 50_000  # So that kills land in the background work too.
store = Store.open()
session = store.current() or Session(numbered_deal(1))
while True:
    if moves := session.position.legal_moves():
        session.play(moves[len(session.steps) % len(moves)])
    else:
        session.go_back(0)
    os.write(1, b"%d\\n" % len(session.steps))
    store.save(session)
    time.sleep(0.03)  # Faster than a held key repeats.
"""


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(database, "FAULT_RETRY", 0.02)
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.2)


@pytest.fixture
def path(home):
    return home / files.FILE_NAME


@pytest.fixture
def saved_win(open_store):
    store = open_store()
    session = easy_game(store, 1)
    store.save_setting("sky", "dusk")
    store.close()
    return session


@contextmanager
def full_disk():
    """No file can be written past its first byte. That binds root too."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_copy(home):
    """Permissions do not bind root, so root is someone else meanwhile."""
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name), os.geteuid()
        Path(shutil.copy(home / files.FILE_NAME, folder)).chmod(0o444)
        folder.chmod(0o555)
        os.seteuid(user or NOBODY)
        try:
            yield folder
        finally:
            os.seteuid(user)


def read_everything(store):
    today = date.today()
    store.daily_results(date.min, today), store.daily_streak(today), store.has_played(1), store.settings()
    store.current(), store.current_summary(), store.statistics(False), [store.top_ten(m) for m in Mode]
    return [store.load(game.id) for game in store.history(0, store.history_count())]


def test_a_killed_game_reopens_at_the_last_move_shown_or_the_one_before(open_store):
    random = Random(0)
    for _ in range(KILLS):
        root = Path(__file__).parents[2]
        with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, cwd=root) as player:
            shown = b"".join(player.stdout.readline() for _ in range(random.randint(1, 4)))
            time.sleep(random.choice([0, random.uniform(0, 0.001), random.uniform(0, 0.04)]))
            player.kill()
            last = int((shown + player.stdout.read()).split()[-1])
        store = open_store()
        assert len(getattr(store.current(), "steps", ())) in (last, last - 1)
        assert (store.notice, store.saving) == (None, True)
        store.close()


def test_a_move_is_forced_to_disk_soon_and_not_by_the_caller(store, monkeypatch):
    threads = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: threads.append(threading.current_thread()))
    wander(store, Session(numbered_deal(1)), 1)
    eventually(lambda: threads)
    assert threading.current_thread() not in threads


def test_the_log_is_folded_in_before_it_grows_long(store, path, monkeypatch):
    monkeypatch.setattr(files, "LONGEST_LOG", 1000)
    monkeypatch.setattr(database, "SYNC_DELAY", 0.02)
    session = wander(store, Session(numbered_deal(1)), 5)
    eventually(lambda: files.log_size(path) == 0)
    assert state(store.current()) == state(session)


def test_play_goes_on_past_a_lock_and_is_saved_when_it_lifts(store, open_store, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        session = easy_game(store, 1)
        assert store.rank_of(session) == 0
        eventually(lambda: not store.saving)
        assert "another program" in store.notice
    eventually(lambda: store.saving)
    assert store.notice is None
    assert state(open_store().current()) == state(session)


def test_copies_that_start_together_share_one_new_database(open_store):
    def launch(seed):
        store = open_store()
        easy_game(store, seed)
        eventually(lambda: store.saving)
        store.close()

    copies = [threading.Thread(target=launch, args=(seed,)) for seed in range(4)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert open_store().statistics(False).won == 4


@posix_only
def test_a_read_only_folder_still_shows_its_games_and_plays_on(saved_win, home, open_store):
    with read_only_copy(home) as folder:
        store = open_store(folder)
        session = wander(store, Session(numbered_deal(1)), 5)
        assert not store.saving
        assert "not being saved" in store.notice
        assert list(map(state, read_everything(store))) == [state(session), state(saved_win)]
        assert store.settings() == {"sky": "dusk"}
        store.close()


def test_a_folder_that_cannot_be_made_leaves_this_runs_games_in_memory(tmp_path, open_store):
    (tmp_path / "file").touch()
    store = open_store(tmp_path / "file" / "home")
    assert not store.saving
    assert str(store.folder) in store.notice
    store.notice = None
    store.sign(easy_game(store, 1), "KIT")
    wander(store, Session(numbered_deal(1)), 3)
    resumed = wander(store, store.current(), 2)
    assert [game.moves for game in store.history(0, 10)] == [5, 96]
    assert store.notice is None, "the player is told once"

    (tmp_path / "file").unlink()
    eventually(lambda: store.saving)
    other = open_store(store.folder)
    assert (state(other.current()), other.history_count()) == (state(resumed), 2)
    assert other.top_ten(Mode.CLASSIC)[0].initials == "KIT"


@posix_only
@pytest.mark.parametrize("full_at_launch", [True, False])
def test_a_full_disk_loses_nothing_once_it_frees_up(saved_win, open_store, full_at_launch):
    store = None if full_at_launch else open_store()
    with full_disk():
        store = store or open_store()
        session = easy_game(store, 2)
        session.undo()
        store.save(session)
        store.save_setting("mute", True)
        meanwhile = store.saving, store.notice, store.statistics(False).won
    assert meanwhile[0::2] == (False, 2)
    assert "not being saved" in meanwhile[1]
    eventually(lambda: store.saving)
    other = open_store()
    assert (state(other.current()), other.statistics(False).won) == (state(session), 2)
    assert other.settings() == {"sky": "dusk", "mute": True}


def test_a_file_that_is_no_database_is_set_aside_and_never_overwritten(home, path, open_store):
    home.mkdir()
    contents = [b"not a database" * 99, b"nor is this" * 99]
    for content in contents:
        path.write_bytes(content)
        store = open_store()
        (aside,) = [file for file in home.glob("*damaged*") if file.read_bytes() == content]
        assert str(aside) in store.notice
        easy_game(store, 1)
        assert (store.saving, store.history_count()) == (True, 1)
        store.close()
    assert sorted(file.read_bytes() for file in home.glob("*damaged*")) == sorted(contents)


def test_another_programs_database_is_set_aside_too(home, path, open_store):
    home.mkdir()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE games (title)")
    store = open_store()
    assert "set aside" in store.notice
    assert store.saving


def test_damage_to_any_page_raises_nothing_and_spares_the_other_games(tmp_path, open_store):
    fill(tmp_path / "whole", 40)
    whole = (tmp_path / "whole" / files.FILE_NAME).read_bytes()
    survivors = []
    for start in range(0, len(whole), PAGE):
        (folder := tmp_path / str(start)).mkdir()
        (folder / files.FILE_NAME).write_bytes(whole[:start] + b"\xaa" * PAGE + whole[start + PAGE :])
        store = open_store(folder)
        session = easy_game(store, 1, 5)
        store.settings(), store.statistics(False), store.history(0, 50), store.top_ten(Mode.CLASSIC)
        wander(store, session, 1)
        assert store.saving
        assert state(store.current()) == state(session)
        assert len(list(folder.glob("*damaged*.sqlite3"))) == bool(store.notice)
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


def test_damage_found_in_mid_run_keeps_the_game_in_hand_in_both_copies(saved_win, store, open_store, path):
    other = open_store()
    ours, theirs = easy_game(store, 2, 5), easy_game(other, 3, 5)
    with closing(sqlite3.connect(path, isolation_level=None)) as vandal:
        vandal.execute("UPDATE games SET mode = 'junk' WHERE NOT won")
    assert [game.cards_home for game in store.history(0, 10)] == [96]
    assert "1 game recovered" in store.notice
    wander(store, ours, 1)
    wander(other, theirs, 1)
    assert list(map(state, read_everything(store))) == [state(theirs), state(ours), state(saved_win)]
    assert store.settings() == {"sky": "dusk"}


@pytest.mark.parametrize(
    "damage", ["UPDATE steps SET text = '0:1-1'", "DELETE FROM steps", "UPDATE games SET layout = 'AS'"]
)
def test_a_game_that_does_not_replay_is_refused_rather_than_shown_wrong(saved_win, store, path, damage):
    with closing(sqlite3.connect(path, isolation_level=None)) as vandal:
        vandal.execute(damage)
    assert store.current() is None
    assert "damaged" in store.notice


def test_a_callers_mistake_is_not_taken_for_damage(saved_win, store):
    with pytest.raises(OverflowError):
        store.history(10**30, 1)
    assert (store.notice, store.history_count()) == (None, 1)


def test_a_newer_versions_database_is_left_untouched(saved_win, home, path, open_store):
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    store = open_store()
    session = easy_game(store, 2)
    assert "newer" in store.notice
    assert not store.saving
    assert list(map(state, read_everything(store))) == [state(session)]
    store.close()
    assert (list(home.iterdir()), path.read_bytes()) == ([path], before)


def test_an_upgrade_by_a_newer_copy_stops_this_one_writing(store, path):
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 2")
        easy_game(store, 1)
        assert "newer" in store.notice
        assert newer.execute("SELECT count(*) FROM games").fetchone() == (0,)

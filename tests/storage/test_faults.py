import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random

import pytest

from game.play.deals import numbered_deal
from game.play.ladder import Category
from game.play.modes import Mode
from game.play.session import Session
from game.storage import files, peek
from game.storage.faults import Fault, NotSaving
from game.storage.formats import FORMAT
from game.storage.store import SavedGame
from tests.storage.playing import contents, easy_game, eventually, full_disk, state, states, wander

KILLS = int(os.environ.get("BOXKITE_KILLS", "8"))
NOBODY = 65534
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")

# Plays on from the current game for ever, as fast as it can. Like the window, it saves a move and shows it.
PLAYER = """
import os
from game.play.deals import numbered_deal
from game.play.session import Session
from game.storage import store as module
module.MOVE_PATIENCE = 60  # A busy test machine is not a slow disk.
store = module.Store.open()
session = store.current() or Session(numbered_deal(1))
store.save(session)
while True:
    if moves := session.position.legal_moves():
        session.play(moves[len(session.steps) % len(moves)])
    else:
        session.go_back(0)
    store.save(session)
    os.write(1, b"%d\\n" % len(session.steps))
"""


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


def test_a_killed_game_reopens_at_the_last_move_shown_or_the_one_before(open_store, home):
    random = Random(0)
    for _ in range(KILLS):
        root = Path(__file__).parents[2]
        with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, cwd=root) as player:
            shown = b"".join(player.stdout.readline() for _ in range(random.randint(1, 4)))
            time.sleep(random.choice([0, random.uniform(0, 0.001), random.uniform(0, 0.02)]))
            player.kill()
            last = int((shown + player.stdout.read()).split()[-1])
        seen = peek.current_game()
        store = open_store()
        assert len(store.current().steps) in (last - 1, last, last + 1), "the next may be saved but not shown"
        assert state(seen) == state(store.current())
        assert store.history_count() == 1
        assert (store.take_notice(), store.saving) == (None, True)
        store.close()


def test_a_move_is_committed_durably_and_not_by_the_caller(store, monkeypatch):
    commits, write = [], SavedGame.write

    def spy(game, row, resumes, connection):
        modes = [
            connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "journal_mode")
        ]
        commits.append((threading.current_thread().name, *modes))
        return write(game, row, resumes, connection)

    monkeypatch.setattr(SavedGame, "write", spy)
    store.save(Session(numbered_deal(1)))
    eventually(lambda: commits)
    assert set(commits) == {("storage", 2, "delete")}


def test_the_file_at_rest_is_the_whole_database(store, home, path, tmp_path, open_store):
    """So a copy made after a hang-up, which closes nothing, holds every game."""
    session = easy_game(store, 1)
    assert list(home.iterdir()) == [path]
    (tmp_path / "copy").mkdir()
    shutil.copy(path, tmp_path / "copy")
    assert states(open_store(tmp_path / "copy")) == [state(session)]


@pytest.mark.parametrize("cards_home", [0x1A, 96])
def test_a_byte_that_ends_a_windows_text_file_costs_nothing(open_store, monkeypatch, cards_home):
    monkeypatch.setattr(os, "urandom", lambda size, real=os.urandom: real(size - 1) + b"\x1a")
    store = open_store()
    session = easy_game(store, 1, cards_home)
    session.tick(1)
    store.save(session)
    store.close()
    assert states(open_store()) == [state(session)]


@pytest.mark.skipif(os.name != "nt", reason="only Windows has such paths")
def test_a_network_path_is_a_folder_like_any_other(home, open_store):
    share = Path(rf"\\localhost\{home.drive[0]}$", *home.parts[1:])
    if not share.parent.exists():
        pytest.skip("the drive is not shared")
    store = open_store(share)
    session = easy_game(store, 1)
    assert (store.saving, store.take_notice(), states(open_store())) == (True, None, [state(session)])


def test_deleting_the_database_in_mid_game_loses_nothing(saved_win, store, path, open_store):
    session = easy_game(store, 2, 5)
    eventually(lambda: removed(path))
    for suffix in ("-wal", "-shm"):
        files.beside(path, suffix).write_bytes(b"left behind" * 99)
    wander(store, session, 1)
    assert (store.saving, store.take_notice()) == (True, None)
    assert states(open_store()) == [state(session), state(saved_win)]


def removed(path):
    """Windows allows it once the store has let go of the file."""
    with suppress(PermissionError):
        path.unlink()
    return not path.exists()


def test_a_lock_that_bars_reading_too_hides_the_earlier_games_only_while_it_lasts(
    saved_win, open_store, path, monkeypatch
):
    monkeypatch.setattr(files, "READ_PATIENCE", 0.01)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        session = easy_game(store := open_store(), 2)
        assert states(store) == [state(session)]
    eventually(lambda: store.saving)
    assert states(store) == [state(session), state(saved_win)]


def test_play_goes_on_past_a_lock_and_is_saved_when_it_lifts(store, open_store, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        session = easy_game(store, 1)
        assert store.achievements(session).rank == 0
        eventually(lambda: not store.saving)
        assert store.take_notice() == NotSaving(Fault.LOCKED, path)
        assert store.take_notice() is None, "the player is told once"
    eventually(lambda: store.saving)
    assert store.take_notice() is None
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
    assert open_store().statistics(Category()).won == 4


@posix_only
def test_a_read_only_folder_still_shows_its_games_and_plays_on(saved_win, home, open_store):
    with read_only_copy(home) as folder:
        store = open_store(folder)
        session = wander(store, Session(numbered_deal(1)), 5)
        assert not store.saving
        assert store.take_notice().fault is Fault.NO_ACCESS
        assert states(store) == [state(session), state(saved_win)]
        assert store.settings() == {"sky": "dusk"}
        store.close()


def test_a_folder_that_cannot_be_made_leaves_this_runs_games_in_memory(tmp_path, open_store):
    (tmp_path / "file").touch()
    store = open_store(tmp_path / "file" / "home")
    assert store.settings() == {}
    assert (store.saving, store.take_notice().fault) == (False, Fault.NO_ACCESS)
    store.sign(easy_game(store, 1), "KIT")
    wander(store, Session(numbered_deal(1)), 3)
    resumed = wander(store, store.current(), 2)
    assert [game.moves for game in store.history(0, 10)] == [5, 96]
    assert store.take_notice() is None, "the player is told once"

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
        meanwhile = store.saving, store.take_notice(), store.statistics(Category()).won
    assert meanwhile[0::2] == (False, 2)
    assert meanwhile[1].fault in (Fault.FULL, Fault.NO_ACCESS)
    eventually(lambda: store.saving)
    other = open_store()
    assert (state(other.current()), other.statistics(Category()).won) == (state(session), 2)
    assert other.settings() == {"sky": "dusk", "mute": True}


def test_a_newer_versions_database_is_left_untouched(saved_win, home, path, open_store):
    with closing(sqlite3.connect(path)) as newer:
        newer.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = contents(home)
    store = open_store()
    session = easy_game(store, 2)
    assert store.take_notice() == NotSaving(Fault.NEWER, path)
    assert not store.saving
    assert states(store) == [state(session)]
    store.close()
    assert contents(home) == before


def test_an_upgrade_by_a_newer_copy_stops_this_one_writing(store, path):
    with closing(sqlite3.connect(path)) as newer:
        newer.execute(f"PRAGMA user_version = {FORMAT + 1}")
        easy_game(store, 1)
        assert store.take_notice() == NotSaving(Fault.NEWER, path)
        assert newer.execute("SELECT count(*) FROM games").fetchone() == (0,)


def test_a_game_stays_in_view_when_only_some_of_the_waiting_changes_get_through(store, monkeypatch):
    blocked, write = {1, 2}, SavedGame.write

    def picky(game, row, resumes, connection):
        on_disk = connection.execute("PRAGMA database_list").fetchone()["file"]
        if on_disk and int(row["number"]) in blocked:
            raise OSError(28, "No space left on device")
        return write(game, row, resumes, connection)

    monkeypatch.setattr(SavedGame, "write", picky)
    for number in (1, 2):
        wander(store, Session(numbered_deal(number)), 1)
    assert store.history_count() == 2
    blocked.remove(1)
    store.flush()
    assert (store.saving, store.history_count()) == (False, 2)

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from game.play.ladder import Category
from game.play.modes import Mode
from game.play.session import Session
from game.storage import backups, files
from game.storage.backups import BackupFailed, Erased, is_backup
from game.storage.faults import Fault
from game.storage.merging import Merged
from game.words.storage import describe_report
from tests.storage.playing import (
    FIXTURE,
    contents,
    easy_game,
    lose,
    play,
    root_page,
    sql,
    state,
    states,
    wander,
    zero_page,
)
from tests.support.easy_win import easy_win
from tests.support.sample_history import fill


@pytest.fixture
def laptop(open_store, tmp_path):
    return open_store(tmp_path / "laptop")


def send(source, target):
    return target.merge(source.back_up().result().path).result()


def everything(store):
    return states(store), store.statistics(Category()), store.top_ten(Mode.CLASSIC), store.settings()


def test_a_backup_carries_everything_and_merging_twice_adds_nothing(store, laptop, path):
    store.save_setting("sky", "dusk")
    store.sign(easy_game(store, 1), "KIT")
    lose(store)
    easy_game(store, 1, 5)
    store.save_stars("rules-1", 2)
    store.flush()
    sql(path, "UPDATE games SET accuracy = 87.5 WHERE won")
    assert [send(store, laptop), send(store, laptop)] == [Merged(3, 0, 0), Merged(0, 3, 0)]
    assert everything(laptop) == everything(store)
    for table in ("games", "stars"):
        rows = f"SELECT * FROM {table}"
        assert sql(laptop.folder / files.FILE_NAME, rows) == sql(path, rows)


def test_two_histories_interleave_by_time_and_a_shared_deal_counts_once(store, laptop):
    games = [easy_game(store, 1, 5), easy_game(laptop, 2), easy_game(store, 3), easy_game(laptop, 1)]
    send(laptop, store)
    assert states(store) == [state(game) for game in reversed(games)]
    assert store.statistics(Category())[:4] == (3, 3, 3, 3)


def test_our_settings_stand_and_the_most_stars_do(store, laptop):
    for each, sky, stars in ((store, "dusk", (1, 3)), (laptop, "noon", (2, 1))):
        each.save_setting("sky", sky)
        each.save_setting(sky, True)
        each.save_stars("a", stars[0])
        each.save_stars("b", stars[1])
    send(laptop, store)
    assert store.settings() == {"sky": "dusk", "dusk": True, "noon": True}
    assert store.stars() == {"a": 2, "b": 3}


@pytest.mark.parametrize("damage", ["'x'", "9", "0", "1.5"])
def test_damaged_stars_can_be_earned_again_and_are_not_merged_in(store, path, damage):
    sql(path, f"INSERT INTO stars VALUES ('rules-1', {damage})")
    damaged = store.back_up().result().path
    store.save_stars("rules-1", 2)
    store.save_stars("rules-1", 1)
    store.merge(damaged).result()
    assert store.stars() == {"rules-1": 2}


def test_a_game_carried_on_elsewhere_is_brought_up_to_date_and_never_back(store, laptop):
    easy_game(store, 1, 5)
    old = store.back_up().result().path
    send(store, laptop)
    won = play(laptop, laptop.current(), easy_win(1).moves[5:])
    assert [send(laptop, store), store.merge(old).result()] == [Merged(1, 0, 0), Merged(0, 1, 0)]
    assert (states(store), len(store.top_ten(Mode.CLASSIC))) == ([state(won)], 1)


def test_a_game_that_went_two_ways_is_kept_both_ways_however_often_they_meet(store, laptop):
    ours = easy_game(store, 1)
    send(store, laptop)
    theirs = laptop.current()
    for each, session, kept in ((store, ours, 10), (laptop, theirs, 20)):
        session.go_back(kept)
        wander(each, session, 2)
    added = [send(*way).added for _ in range(2) for way in ((laptop, store), (store, laptop))]
    assert added == [1, 1, 0, 0]
    for each in (store, laptop):
        assert (states(each), len(each.top_ten(Mode.CLASSIC))) == ([state(theirs), state(ours)], 1)


def test_a_backup_mends_a_game_that_cannot_be_read_and_leaves_out_its_own(saved_win, store, laptop, path):
    sound = store.back_up().result().path
    sql(path, "UPDATE games SET steps = ''")
    assert send(store, laptop) == Merged(0, 0, 1)
    assert (store.merge(sound).result(), states(store)) == (Merged(1, 0, 0), [state(saved_win)])


def test_merging_the_live_database_into_itself_adds_nothing(saved_win, store, path):
    assert store.merge(path).result() == Merged(0, 1, 0)


def test_a_copy_of_a_format_one_database_is_a_backup(store, tmp_path):
    (folder := tmp_path / "old").mkdir()
    old = shutil.copyfile(FIXTURE, folder / "games")
    assert [store.merge(old).result() for _ in range(2)] == [Merged(8, 0, 0), Merged(0, 8, 0)]
    assert store.statistics(Category())[:7] == (2, 1, 0, 1, 288, 96, 41660)
    assert contents(folder) == {"games": FIXTURE.read_bytes()}


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda file: file.unlink(), Fault.NO_ACCESS),
        (lambda file: file.write_bytes(b""), Fault.NOT_A_BACKUP),
        (lambda file: file.write_text("deal: 617\n" * 99), Fault.NOT_A_BACKUP),
        (lambda file: sql(file, "DROP TABLE settings"), Fault.NOT_A_BACKUP),
        (lambda file: sql(file, "ALTER TABLE games RENAME score TO points"), Fault.DAMAGED),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096]), Fault.DAMAGED),
        (lambda file: file.write_bytes(file.read_bytes()[:-100]), Fault.DAMAGED),
        (lambda file: file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n")), Fault.DAMAGED),
        (lambda file: sql(file, "PRAGMA user_version = 99"), Fault.NEWER),
    ],
)
def test_a_bad_file_changes_nothing(saved_win, store, home, tmp_path, spoil, fault):
    fill(tmp_path / "other", 50)
    spoil(file := tmp_path / "other" / files.FILE_NAME)
    before = contents(home)
    report = store.merge(file).result()
    assert (report, contents(home)) == (BackupFailed(fault, file), before)
    assert str(file) in describe_report(report)


def test_a_dropped_file_is_a_backup_if_it_is_a_database_even_a_damaged_one(tmp_path):
    (cut := tmp_path / "cut").write_bytes(FIXTURE.read_bytes()[:5000])
    (record := tmp_path / "record").write_text("deal: 617\n" * 99)
    (short := tmp_path / "short").write_text("1")
    assert all(map(is_backup, (FIXTURE, cut)))
    assert not any(map(is_backup, (record, short, tmp_path, tmp_path / "none")))


def test_erasing_keeps_the_settings_and_a_backup_that_undoes_it(saved_win, store, home):
    for seed in range(2, 22):
        easy_game(store, seed, 1, Mode.TIME_ATTACK)
    before = everything(store)
    erased = store.erase_history().result()
    assert (erased, store.current(), store.settings()) == (Erased(erased.backup, 21), None, {"sky": "dusk"})
    assert str(erased.backup) in describe_report(erased)
    assert [file for file in home.iterdir() if b"time attack" in file.read_bytes()] == [erased.backup]
    store.merge(erased.backup).result()
    assert everything(store) == before


def test_another_windows_game_cannot_slip_in_between_an_erase_and_its_backup(
    saved_win, store, open_store, monkeypatch
):
    other, export = open_store(), backups.export

    def slow_export(*arguments):
        backup = export(*arguments)
        easy_game(other, 2, 5)
        return backup

    monkeypatch.setattr(backups, "export", slow_export)
    assert store.erase_history().result().games == 1
    other.flush()
    assert [game.moves for game in store.history(0, 9)] == [5]


def test_erased_games_do_not_come_back_after_damage(saved_win, open_store, path):
    (store := open_store()).erase_history().result()
    zero_page(path, 1)
    assert (open_store().history_count(), store.settings()) == (0, {"sky": "dusk"})


def test_nothing_is_erased_without_a_backup(saved_win, store, monkeypatch):
    def no_room(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "writing", no_room)
    assert (store.erase_history().result().fault, states(store)) == (Fault.FULL, [state(saved_win)])
    assert store.saving


def test_a_backup_that_would_lack_waiting_games_fails_instead(store, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        wander(store, Session.numbered(1), 1)
        assert store.back_up().result() == BackupFailed(Fault.LOCKED, path)


@pytest.mark.parametrize("part", ["by_day", "games", "settings"])
def test_a_backup_of_a_damaged_database_has_all_its_games(saved_win, store, path, laptop, part):
    zero_page(path, root_page(path, part))
    assert (send(store, laptop), laptop.settings()) == (Merged(1, 0, 0), {"sky": "dusk"})


def test_a_backup_with_any_byte_changed_is_refused_or_merged_whole(saved_win, store, open_store, tmp_path):
    whole, random = store.back_up().result().path.read_bytes(), Random(0)
    used = [index for index, byte in enumerate(whole) if byte]
    for index in [whole.index(b"95:"), whole.index(b"dusk"), *random.sample(used, 25)]:
        (file := tmp_path / "backup").write_bytes(
            whole[:index] + bytes([whole[index] ^ 1]) + whole[index + 1 :]
        )
        target = open_store(tmp_path / str(index))
        if isinstance(target.merge(file).result(), BackupFailed):
            assert (states(target), target.settings()) == ([], {})
        else:
            assert everything(target) == everything(store)


def test_a_backup_put_in_place_is_the_database_and_a_copy_of_that_is_a_backup(saved_win, store, laptop):
    laptop.folder.mkdir()
    placed = shutil.copyfile(store.back_up().result().path, laptop.folder / files.FILE_NAME)
    easy_game(laptop, 2, 5)
    assert (laptop.take_notice(), store.merge(placed).result()) == (None, Merged(1, 1, 0))

"""Stars and runs, through backups, erasing and damage."""

import pytest

from game.play.modes import Mode
from game.storage import backups, runs
from game.storage.backups import Merged
from game.storage.faults import Fault, FaultError
from tests.storage.playing import retired, sql
from tests.support.runs import run_at

LEVEL = "school/rules-1"


def earn(store, stars):
    store.save_progress(LEVEL, stars, stars)
    store.flush()


@pytest.mark.parametrize(
    "loss",
    ["DELETE FROM progress", "UPDATE progress SET value = 1, merit = 1", "UPDATE progress SET value = 'x'"],
)
def test_export_spares_a_backup_with_progress_that_the_new_one_lacks(store, path, tmp_path, loss):
    for stars in (2, 3, 3):
        earn(store, stars)
        backups.export(path, target := tmp_path / "backup")
    sql(path, loss)
    with pytest.raises(FaultError) as refusal:
        backups.export(path, target)
    assert (refusal.value.fault, sql(target, "SELECT value FROM progress")) == (Fault.IN_THE_WAY, [("3",)])


def test_erasing_keeps_the_stars_and_reports_count_a_run_as_a_game(store):
    earn(store, 2)
    retired(store, 500)
    runs.save(store, run_at(3))
    erased = store.erase_history().result()
    assert (erased.games, store.progress("")) == (2, {LEVEL: 2})
    assert [store.merge(erased.backup).result() for _ in range(2)] == [Merged(2, 0, 0), Merged(0, 2, 0)]
    assert (runs.unfinished(store).run.depth, runs.top_ten(store, Mode.ASCENT)[0].score) == (3, 500)


def test_a_run_that_ends_during_an_erase_is_in_its_backup(store, monkeypatch):
    def slow_back_up(database, back_up=backups.back_up):
        backup = back_up(database)
        if not sql(backup.path, "SELECT * FROM progress"):
            retired(store, 500)
        return backup

    monkeypatch.setattr(backups, "back_up", slow_back_up)
    assert len(sql(store.erase_history().result().backup, "SELECT * FROM progress")) == 1


@pytest.mark.parametrize("damage", ["'\"x\"', 3", "'{', 3", "9, 9", "1, 3", "1, 'x'"])
def test_damaged_stars_can_be_earned_again_and_are_not_merged_in(store, path, damage):
    sql(path, f"INSERT INTO progress VALUES ('{LEVEL}', {damage})")
    damaged = store.back_up().result().path
    earn(store, 2)
    earn(store, 1)
    store.merge(damaged).result()
    assert store.progress("") == {LEVEL: 2}

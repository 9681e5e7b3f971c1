import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.cli import main
from game.play.deals import LAST_DEAL, numbered_deal
from game.play.modes import Mode
from game.play.session import Session
from game.storage.files import FILE_NAME
from game.storage.recovery import AUTOMATIC_COPY
from game.storage.store import Store
from tests.storage.playing import FIXTURE, contents, easy_game, root_page, sql, wander, zero_page
from tests.support.climbs import advanced, climb_at
from tests.support.sample_history import fill

MAIN = str(Path(__file__).parents[2] / "main.py")


@pytest.fixture
def run(capsys):
    def run(*argv):
        return main(list(map(str, argv))), *capsys.readouterr()

    return run


@pytest.fixture
def played(home):
    with closing(Store.open()) as store:
        easy_game(store, 1)
        session = wander(store, Session(numbered_deal(LAST_DEAL, depth=4)), 9)
        session.go_back(4)
        wander(store, session, 3, seed=1)
        session.undo()
        session.accept_help()
        store.save(session)
    return session


def test_history_lists_the_games_newest_first_with_the_moves_that_stand(run, played):
    newest, oldest = map(json.loads, run("history", "--json")[1].splitlines())
    expected = {
        "deal": str(LAST_DEAL),
        "depth": 4,
        "mode": "classic",
        "outcome": "playing",
        "moves": list(map(str, played.now.moves())),
        "seconds": 12,
        "score": played.score,
        "assisted": True,
    }
    assert {name: newest[name] for name in expected} == expected
    assert (oldest["deal"], oldest["outcome"], len(oldest["moves"])) == (None, "won", 96)
    _, first, second = (" ".join(line.split()[2:]) for line in run("history")[1].splitlines())
    assert first == f"{LAST_DEAL} Classic unfinished 6 0:12 {played.score:,} depth 4, assisted"
    assert second.startswith("typed layout Classic won 96 1:36")


def test_with_no_games_nothing_is_created(run, home, tmp_path):
    assert run("history") == (0, "No games have been played yet.\n", "")
    assert run("history", "--json") == (0, "", "")
    assert run("export", tmp_path / "backup")[1].startswith("0 games")
    assert run("import", MAIN)[0] == 2
    assert not home.exists()


def test_history_says_what_it_left_out(run, played, home):
    sql(home / FILE_NAME, "UPDATE games SET mode = 'later' WHERE won")
    status, out, err = run("history", "--json")
    assert (status, out.count("\n"), err) == (0, 1, "1 game could not be read, and was left out.\n")


def test_a_slow_reader_of_the_history_does_not_stop_saves(home):
    fill(home, 1000)
    with subprocess.Popen([sys.executable, MAIN, "history", "--json"], stdout=subprocess.PIPE) as program:
        program.stdout.readline()
        with closing(Store.open()) as store:
            easy_game(store, 2, 5)
            assert store.saving
        assert len(program.stdout.readlines()) == 999


def test_history_lists_climbs_with_null_for_what_they_lack(run, home):
    home.mkdir()
    shutil.copyfile(FIXTURE.with_name("format-2.sqlite3"), home / FILE_NAME)
    with closing(Store.open()) as store:
        store.save(advanced(climb := climb_at(8, mode=Mode.SLOW_ASCENT)))
    games = map(json.loads, run("history", "--json")[1].splitlines())
    climbs = [game for game in games if "ascent" in game["mode"]]
    assert [(c["mode"], c["outcome"], c["score"], c["depth"], c["seconds"]) for c in climbs] == [
        ("slow ascent", "won", climb.score, 8, 840),
        ("ascent", "playing", 24830, 4, 287.5),
        ("ascent", "lost", 15515, 3, None),
    ]
    assert {c[name] for c in climbs for name in ("deal", "moves", "assisted", "open_cards", "day")} == {None}
    assert "Ascent lost 15,515 depth 3" in " ".join(run("history")[1].split())


def test_format_one_is_read_and_exported_without_a_change(run, home, tmp_path, monkeypatch):
    home.mkdir()
    shutil.copyfile(FIXTURE, home / FILE_NAME)
    history, current = run("history", "--json"), run("show", "current")
    assert (history[1].count("\n"), str(LAST_DEAL) in current[1]) == (8, True)
    assert run("export", backup := tmp_path / "my games ♥ #1")[0] == 0
    assert contents(home) == {FILE_NAME: FIXTURE.read_bytes()}
    monkeypatch.setenv("BOXKITE_HOME", str(tmp_path / "new"))
    assert run("import", backup) == (0, "8 games were added.\n", "")
    assert run("import", backup) == (0, "0 games were added. 8 were here already.\n", "")
    assert (run("history", "--json"), run("show", "current")) == (history, current)


def test_export_never_writes_over_anything_but_a_backup(run, played, home, tmp_path):
    (empty := tmp_path / "empty").touch()
    assert [run("export", empty)[0] for _ in range(2)] == [0, 0]
    (letter := tmp_path / "letter").write_text("Dear all")
    live = home / FILE_NAME
    before = contents(home), letter.read_bytes()
    for target in (
        letter,
        live,
        home / ".." / home.name / FILE_NAME,
        f"{live}-journal",
        home / AUTOMATIC_COPY,
    ):
        status, out, err = run("export", target)
        assert (status, out, "would be lost" in err) == (2, "", True)
    assert (contents(home), letter.read_bytes()) == before
    empty.write_bytes(damaged := empty.read_bytes().replace(b"classic", b"clastic"))
    assert ("is damaged" in run("export", empty)[2], empty.read_bytes()) == (True, damaged)


def test_export_onto_an_earlier_backup_keeps_its_games_and_takes_the_new_settings(run, played, tmp_path):
    backup = shutil.copyfile(FIXTURE, tmp_path / "backup")
    with closing(Store.open()) as store:
        store.save_setting("sky", "night")
    assert [run("export", backup)[1].split()[0] for _ in range(2)] == ["10", "10"]
    assert sql(backup, "SELECT * FROM settings") == [("size", "[1280, 800]"), ("sky", '"night"')]
    assert run("import", backup)[1] == "8 games were added. 2 were here already.\n"


@pytest.mark.parametrize("name", ["new/", "new/deeper/", "empty", "empty/"])
def test_export_to_a_folder_writes_a_dated_backup_in_it(run, played, tmp_path, name):
    (tmp_path / "empty").mkdir()
    outputs = [run("export", f"{tmp_path}/{name}")[1] for _ in range(2)]
    written = list((tmp_path / name).glob("boxkite-backup-*.sqlite3"))
    assert len(written) == 2
    assert all(any(str(file) in output for output in outputs) for file in written)


@pytest.mark.skipif(os.name != "posix", reason="Windows needs a privilege to make links")
@pytest.mark.parametrize("command", ["export", "import", "show"])
def test_a_link_that_leads_to_itself_gets_one_line(run, played, tmp_path, command):
    (loop := tmp_path / "loop").symlink_to(loop)
    status, out, err = run(command, loop)
    assert (status, out, err.count("\n"), loop.is_symlink()) == (2, "", 1, True)


@pytest.mark.parametrize("part", ["games", "by_recency", "settings"])
def test_the_text_commands_read_a_damaged_database_and_leave_it_alone(run, played, home, tmp_path, part):
    expected = run("history")[1], run("show", "current")[1]
    zero_page(home / FILE_NAME, root_page(home / FILE_NAME, part))
    before = contents(home)
    status, listing, warning = run("history")
    assert (status, "is damaged" in warning, listing, run("show", "current")[1]) == (0, True, *expected)
    assert (run("export", tmp_path / "backup")[1].split()[0], contents(home)) == ("2", before)


@pytest.mark.parametrize("argv", [("export", "none/x"), ("import", "none"), ("export", "-"), ("import", ".")])
def test_a_bad_file_name_gets_one_line(run, played, tmp_path, monkeypatch, argv):
    monkeypatch.chdir(tmp_path)
    status, out, err = run(*argv)
    assert (status, out, err.count("\n"), [file.name for file in tmp_path.iterdir()]) == (2, "", 1, ["home"])


@pytest.mark.parametrize("argv", [("history",), ("export", "backup")])
def test_a_database_of_which_nothing_reads_is_reported_and_left_alone(run, home, monkeypatch, argv):
    home.mkdir()
    monkeypatch.chdir(home)
    (home / FILE_NAME).write_bytes(junk := b"junk" * 999)
    status, _, err = run(*argv)
    assert (status, "is damaged" in err, contents(home)) == (1, True, {FILE_NAME: junk})


def test_a_closed_pipe_ends_quietly(home):
    fill(home, 1000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, MAIN, "history", "--json"], **pipes) as program:
        program.stdout.readline()
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == (b"", 141)


def test_a_name_that_the_output_cannot_spell_is_escaped(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [sys.executable, MAIN, "export", tmp_path / "♥"], env=environment, capture_output=True
    )
    assert (done.returncode, done.stdout.strip().endswith(rb"\u2665"), done.stderr) == (0, True, b"")


def test_the_help_names_every_command(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    assert {"play", "show", "solve", "coach", "history", "export", "import"} <= {
        *capsys.readouterr().out.split()
    }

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
from game.play.session import Session
from game.storage import peek
from game.storage.files import FILE_NAME
from game.storage.store import Store
from tests.storage.playing import FIXTURE, contents, easy_game, sql, wander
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


def test_a_slow_reader_of_the_history_does_not_stop_saves(played):
    with closing(peek.past_games()) as games, closing(Store.open()) as store:
        next(games)
        easy_game(store, 2, 5)
        assert store.saving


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


def test_export_replaces_only_what_it_loses_nothing_by(run, played, home, tmp_path):
    (empty := tmp_path / "empty").touch()
    assert [run("export", empty)[0] for _ in range(2)] == [0, 0]
    (letter := tmp_path / "letter").write_text("Dear all")
    others = shutil.copyfile(FIXTURE, tmp_path / "others")
    live = home / FILE_NAME
    before = contents(home), letter.read_bytes(), others.read_bytes()
    for target in (letter, others, home, live, home / ".." / home.name / FILE_NAME, f"{live}-journal"):
        status, out, err = run("export", target)
        assert (status, out, "would be lost" in err) == (2, "", True)
    assert (contents(home), letter.read_bytes(), others.read_bytes()) == before


@pytest.mark.parametrize("argv", [("export", "none/x"), ("import", "none"), ("export", "-"), ("import", ".")])
def test_a_bad_file_name_gets_one_line(run, played, tmp_path, monkeypatch, argv):
    monkeypatch.chdir(tmp_path)
    status, out, err = run(*argv)
    assert (status, out, err.count("\n"), [file.name for file in tmp_path.iterdir()]) == (2, "", 1, ["home"])


@pytest.mark.parametrize("argv", [("history",), ("export", "backup")])
def test_a_damaged_database_is_reported_and_left_alone(run, home, monkeypatch, argv):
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

import io
import json
import os
import signal
import subprocess
import sys
from datetime import date
from functools import reduce
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli import main
from game.play.catalogue import grade_of
from game.play.deals import LAST_DEAL, Grade, Record, daily_number, numbered_deal
from game.play.modes import Mode
from game.play.notation import read_games, write_record
from game.play.session import Session
from game.rules import Outcome, Position
from game.storage.store import Store
from tests.builders import moves
from tests.storage.playing import wander
from tests.support.easy_win import easy_win

MAIN = str(Path(__file__).parents[1] / "main.py")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.fixture
def run(capsys):
    def run(*argv):
        status = main(list(map(str, argv)))
        out, err = capsys.readouterr()
        lines = [json.loads(line) for line in out.splitlines()] if "--json" in argv else None
        return SimpleNamespace(status=status, out=out, err=err, json=lines)

    return run


@pytest.fixture
def window(monkeypatch):
    """What the window was asked to open."""
    calls = []
    launch = SimpleNamespace(open_window=lambda *arguments: calls.append(arguments) or 0)
    monkeypatch.setitem(sys.modules, "game.ui.app.launch", launch)
    return calls


@pytest.fixture
def endgame(tmp_path):
    record = easy_win(1)
    (path := tmp_path / "endgame.txt").write_text(write_record(record._replace(moves=record.moves[:-5])))
    return path


def start(*argv, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.Popen([sys.executable, MAIN, *argv], **options)


def test_show_prints_records_that_read_back_in_the_order_given(run):
    numbers = [617, 999, 1000, daily_number(date.today())]
    assert read_games(run("show", "#617", "999-1,000", "Daily").out) == [
        Record(numbered_deal(n)) for n in numbers
    ]


def test_show_json_gives_the_position_as_it_stands(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"deal: 1\nmoves: 5-A")))
    session = Session.from_record(Record(numbered_deal(1), moves("5-A")))
    (game,) = run("show", "-", "--json").json
    assert game.pop("piles")[4] == ["5H", "QC", "9S", "4S", "9S", "6C", "9D"]
    assert game == {
        "deal": "1",
        "depth": 8,
        "face_down": [7, 7, 7, 7, 6, 7, 7, 7, 7, 7, 7, 7],
        "moves": ["5-A"],
        "legal": list(map(str, session.position.legal_moves())),
        "outcome": "playing",
        "score": session.score,
    }


def test_a_grade_is_a_fresh_deal_each_time_it_is_named(run, monkeypatch):
    monkeypatch.setattr("game.play.catalogue.randrange", lambda stop: 0)
    first, second = (int(game["deal"]) for game in run("show", "gust", "gust", "--json").json)
    assert (grade_of(first), grade_of(second), first != second) == (Grade.GUST, Grade.GUST, True)
    store = Store.open()
    store.save(Session(numbered_deal(first)))
    store.close()
    assert run("show", "gust", "--json").json[0]["deal"] == str(second)


def test_current_is_read_from_a_running_or_closed_game_and_changes_nothing(run, home):
    store = Store.open()
    session = wander(store, Session(numbered_deal(1)), 5)
    assert run("show", "current").out == write_record(session.record())
    store.close()
    before = {path: path.read_bytes() for path in home.iterdir()}
    assert run("show", "current").out == write_record(session.record())
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_damaged_database_is_reported_and_left_alone(run, home):
    home.mkdir()
    (path := home / "boxkite.sqlite3").write_text("junk" * 99)
    result = run("show", "current")
    assert (result.status, "damaged" in result.err, list(home.iterdir())) == (2, True, [path])
    assert run("show", "breeze").status == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("show 1 0", "there is no deal '0'"),
        (f"solve 1-{LAST_DEAL + 1}", "there is no deal"),
        ("show 5-1", "runs backwards"),
        ("show ms32000", "different shuffle"),
        ("show breez", "'breez' is not a file, a deal number"),
        ("show missing.txt", "missing.txt: cannot read"),
        ("show current", "no current game"),
        ("show", "GAME"),
        ("play 1-3", "one game"),
        ("play 1 --size big", "not a size"),
        ("--size 99999x500", "at most"),
        ("--fullscreen show 1", "no window"),
        ("solve 1 --jobs 0", "from 1 to"),
        ("deal 1", "invalid choice"),
    ],
)
def test_bad_input_is_one_line_and_status_two(run, window, home, line, cause):
    result = run(*line.split())
    assert (result.status, result.out, result.err.count("\n"), window) == (2, "", 1, [])
    assert cause in result.err
    assert not home.exists()


@pytest.mark.parametrize(("option", "text"), [("--help", "usage: boxkite"), ("--version", __version__)])
def test_help_and_version_go_to_stdout(option, text, capsys):
    with pytest.raises(SystemExit) as ending:
        main([option])
    assert (ending.value.code, text in capsys.readouterr().out) == (0, True)


def test_the_window_gets_its_size_from_either_side_of_the_command(run, window):
    for line in (
        "",
        "--size 800x500",
        "--size 800x500 play current --fullscreen",
        "play current --size 900X600",
    ):
        assert run(*line.split()).status == 0
    assert window == [
        (None, None, False),
        (None, (800, 500), False),
        ("current", (800, 500), True),
        ("current", (900, 600), False),
    ]


def test_play_opens_every_form_of_game(run, window, endgame):
    for game in (617, "daily", "gale", endgame):
        run("play", game)
    numbered, daily, graded, pasted = (session for session, _, _ in window)
    assert numbered.deal == numbered_deal(617)
    assert (daily.mode, daily.day) == (Mode.DAILY, date.today())
    assert graded.grade is Grade.GALE
    assert (pasted.now.move_count, pasted.assisted) == (91, True)


def test_solve_answers_in_order_with_lines_that_win(run):
    result = run("solve", "1-2", "--json", "--jobs", 2)
    winnable, dead = result.json
    end = reduce(Position.play, moves(" ".join(winnable["moves"])), numbered_deal(1).position())
    assert (winnable["deal"], winnable["verdict"], end.outcome()) == ("1", "winnable", Outcome.WON)
    assert dead == {"deal": "2", "depth": 8, "verdict": "unwinnable", "moves": []}
    assert "2 games: 1 winnable, 1 unwinnable, 0 unknown" in result.err
    assert "50.0% (95% confidence interval 9.5% to 90.5%)" in result.err


@pytest.mark.parametrize("command", ["solve", "coach"])
def test_what_is_printed_carries_on_the_record(run, endgame, command):
    endgame.write_text(endgame.read_text() + run(command, endgame).out)
    assert run("show", endgame, "--json").json[0]["outcome"] == "won"
    assert run("coach", endgame, "--json").json == [{"deal": None, "depth": 8, "outcome": "won", "moves": []}]


@posix_only
@pytest.mark.parametrize("argv", [["show"], ["solve", "--jobs", "2"]])
def test_a_closed_pipe_ends_quietly(argv):
    with start(*argv, f"1-{LAST_DEAL}") as program:
        program.stdout.readline()
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == (b"", 141)


@posix_only
@pytest.mark.parametrize(("ending", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_ctrl_c_or_a_kill_ends_every_process_quietly(ending, status):
    def with_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A test run in the background inherits it ignored.

    with start("solve", f"2-{LAST_DEAL}", "--jobs", "2", process_group=0, preexec_fn=with_ctrl_c) as program:
        program.stdout.readline()
        # A terminal sends Ctrl+C to the whole group.
        (os.killpg if ending == "SIGINT" else os.kill)(program.pid, getattr(signal, ending))
        _, errors = program.communicate(timeout=60)  # This also waits for the workers, which share the pipes.
        assert (errors, program.returncode) == (b"", status)


@pytest.mark.parametrize("on_terminal", [True, False])
def test_the_progress_bar_is_only_for_a_terminal(run, monkeypatch, on_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    assert ("game/s" in run("solve", 2, 2, "--jobs", 1, "--json").err) == on_terminal


def test_text_commands_need_no_pygame_and_the_window_says_how_to_get_it():
    def without_packages(*argv):
        return subprocess.run([sys.executable, "-S", MAIN, *argv], capture_output=True, text=True)

    assert without_packages("solve", "2").stdout.startswith("deal 2: unwinnable")
    result = without_packages("play", "1")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "python -m pip install -e ." in result.stderr

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from textwrap import indent

import pytest

import game
from game.analysis.coach import coach
from game.analysis.coach.view import view_of
from game.analysis.process import child, client
from game.analysis.process.client import AnalysisProcess
from game.analysis.process.questions import Advice, AskHindsight, AskHint, AskWinnable, Failed, Trouble
from game.analysis.solver.solver import WINDOW_BUDGET, solve
from game.analysis.solver.verdicts import Hindsight
from game.play.deals import Record, numbered_deal
from game.words.failures import describe_failure

ROOT = str(Path(game.__file__).parents[1])
START = numbered_deal(1).position()
DEAD = numbered_deal(2)

SCRIPTED = """
import os, pathlib, sys, time
sys.path.append(sys.argv[1])
from game.analysis.process import server
def solve(*_):
    mark = pathlib.Path(sys.argv[2])
    first = not mark.exists()
    mark.touch()
{body}
server.solve, server.PULSE_SECONDS = solve, 0.01
server.serve()
"""


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return result


@pytest.fixture
def analysis():
    analysis = AnalysisProcess()
    yield analysis
    analysis.close()


@pytest.fixture
def processes(monkeypatch):
    """Every process that is started."""
    started, start = [], child._start_process
    monkeypatch.setattr(child, "_start_process", lambda: started.append(start()) or started[-1])
    return started


@pytest.fixture
def solver(monkeypatch, tmp_path):
    """Gives the real server another solver, whose `first` is true in the first process to call it."""

    def install(body, silent_waits=6000, cpu_seconds=60):
        script = SCRIPTED.format(body=indent(body, "    "))
        monkeypatch.setattr(
            child, "_command", lambda: [sys.executable, "-c", script, ROOT, str(tmp_path / "mark")]
        )
        monkeypatch.setattr(client, "WAIT_SECONDS", 0.01)
        monkeypatch.setattr(client, "SILENT_WAITS", silent_waits)
        monkeypatch.setattr(client, "CPU_SECONDS", cpu_seconds)

    return install


@pytest.fixture
def searching(solver, tmp_path):
    """Makes AskWinnable endless. The file appears once such a search is under way."""
    solver("while True: pass")
    return tmp_path / "mark"


def test_one_process_answers_each_kind_of_question_once(analysis, processes, monkeypatch, tmp_path):
    (tmp_path / "game.py").write_text("raise SystemExit('not ours')")
    monkeypatch.chdir(tmp_path)
    for question, answer in [
        (AskHint(START), Advice(coach.hint(view_of(START)))),
        (AskWinnable(START), solve(START, WINDOW_BUDGET)),
        (AskHindsight(Record(DEAD)), Hindsight(None, True)),
    ]:
        request = analysis.ask(question)
        assert request.waiting
        assert until(request.poll) == answer
        assert not request.waiting
        assert request.poll() is None
    assert len(processes) == 1


def test_a_new_question_interrupts_the_search_in_hand(analysis, processes, searching):
    request = analysis.ask(AskWinnable(START))
    until(searching.exists)
    request = analysis.ask(AskHindsight(Record(DEAD)))
    assert until(request.poll) == Hindsight(None, True)
    assert len(processes) == 1


def test_the_newest_of_a_flurry_of_questions_is_answered_first(analysis, processes):
    for number in range(1, 150):
        request = analysis.ask(AskWinnable(numbered_deal(number).position()))
        time.sleep(number % 3 / 1000)
    request = analysis.ask(AskHindsight(Record(DEAD)))
    assert until(request.poll) == Hindsight(None, True)
    assert len(processes) == 1


def test_an_answer_that_arrived_before_a_cancel_is_dropped(analysis):
    request = analysis.ask(AskWinnable(DEAD.position()))
    until(analysis._replies.qsize)
    request.cancel()
    assert not request.waiting
    assert request.poll() is None


def test_a_killed_process_is_replaced_and_asked_again(analysis, processes, searching):
    request = analysis.ask(AskWinnable(START))
    until(searching.exists)
    searching.unlink()
    processes[0].kill()
    until(searching.exists)
    assert len(processes) == 2
    assert request.waiting


def test_a_process_that_died_idle_is_replaced_at_the_next_question(analysis, processes):
    analysis.warm_up()
    until(lambda: processes)[0].kill()
    request = analysis.ask(AskHindsight(Record(DEAD)))
    assert until(request.poll) == Hindsight(None, True)


def test_a_question_that_kills_every_process_fails_and_the_next_is_answered(analysis, processes, capfd):
    request = analysis.ask(AskWinnable(None))
    assert describe_failure(until(request.poll)) == "the analysis process ended with status 1"
    assert len(processes) == client.ATTEMPTS
    assert "AttributeError" in capfd.readouterr().err
    request = analysis.ask(AskHindsight(Record(DEAD)))
    assert until(request.poll) == Hindsight(None, True)


def test_a_process_that_cannot_start_fails_the_question(analysis, monkeypatch, tmp_path):
    monkeypatch.setattr(child, "_command", lambda: [str(tmp_path / "missing")])
    request = analysis.ask(AskWinnable(START))
    assert "could not start" in describe_failure(until(request.poll))


def test_a_spinning_process_is_replaced_and_in_the_end_fails(analysis, processes, solver):
    solver("while True: pass", cpu_seconds=0.03)
    request = analysis.ask(AskWinnable(START))
    assert describe_failure(until(request.poll)) == "the analysis process stopped answering"
    assert [process.poll() is not None for process in processes] == [True] * client.ATTEMPTS
    request = analysis.ask(AskHindsight(Record(DEAD)))
    assert until(request.poll) == Hindsight(None, True)


def test_a_search_that_hangs_is_asked_again_of_a_new_process(
    analysis, processes, solver, monkeypatch, tmp_path
):
    solver("if first: time.sleep(600)\nreturn 'found'")
    request = analysis.ask(AskWinnable(START))
    until((tmp_path / "mark").exists)
    monkeypatch.setattr(client, "SILENT_WAITS", 20)
    until(lambda: len(processes) > 1)
    monkeypatch.setattr(client, "SILENT_WAITS", 6000)
    assert until(request.poll) == "found"


def test_a_process_that_reads_nothing_fails_even_a_question_too_long_for_its_pipe(
    analysis, solver, monkeypatch
):
    solver("pass", silent_waits=2)
    monkeypatch.setattr(child, "_command", lambda: [sys.executable, "-c", "import time; time.sleep(600)"])
    request = analysis.ask(AskWinnable("x" * 10**6))
    assert until(request.poll) == Failed(Trouble.STUCK)


def test_a_long_search_that_gets_little_of_the_processor_is_left_alone(
    analysis, processes, solver, monkeypatch, tmp_path
):
    solver("for _ in range(150): time.sleep(0.01)\nreturn 'found'", cpu_seconds=0.7)
    request = analysis.ask(AskWinnable(START))
    until((tmp_path / "mark").exists)
    monkeypatch.setattr(client, "SILENT_WAITS", 70)
    assert (until(request.poll), len(processes)) == ("found", 1)


def test_a_question_that_was_put_off_is_answered_afterwards(analysis, solver, tmp_path):
    solver("while first: pass\nreturn 'found'")
    older = analysis.ask(AskWinnable(START))
    until((tmp_path / "mark").exists)
    newer = analysis.ask(AskHindsight(Record(DEAD)))
    assert (until(newer.poll), newer.done, older.waiting) == (Hindsight(None, True), True, True)
    assert (until(older.poll), older.done, older.cancelled) == ("found", True, False)


def test_cancelling_one_request_leaves_the_others(analysis, searching):
    first, second = (analysis.ask(AskHindsight(Record(DEAD))) for _ in range(2))
    endless = analysis.ask(AskWinnable(START))
    second.cancel(), endless.cancel()
    assert until(first.poll) == Hindsight(None, True)
    assert [(each.cancelled, each.done, each.poll()) for each in (second, endless)] == [
        (True, False, None)
    ] * 2


def test_closing_ends_the_process(analysis, processes, searching):
    request = analysis.ask(AskWinnable(START))
    until(searching.exists)
    analysis.close()
    until(lambda: processes[0].returncode)
    assert not request.waiting


def test_the_process_dies_in_mid_search_when_the_window_is_killed(searching):
    script = f"""
import time
from game.analysis.process import questions
from game.analysis.process import child, client
child._command = lambda: {child._command()!r}
client.AnalysisProcess().ask(questions.AskWinnable(None))
time.sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stderr=subprocess.PIPE) as window:
        until(searching.exists)
        window.kill()
        # Both processes hold this pipe, so it closes only when both have gone.
        assert window.communicate(timeout=60)[1] == b""


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX priorities and signals")
def test_the_process_yields_to_the_window_and_ignores_an_interrupt(analysis, processes, searching):
    request = analysis.ask(AskWinnable(START))
    until(searching.exists)
    assert os.getpriority(os.PRIO_PROCESS, processes[0].pid) >= min(os.nice(0) + 1, 19)
    processes[0].send_signal(signal.SIGINT)
    request = analysis.ask(AskHindsight(Record(DEAD)))
    assert until(request.poll) == Hindsight(None, True)
    assert len(processes) == 1


def test_a_stand_alone_build_serves_from_its_own_executable(analysis, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    executable, *arguments = child._command()
    main = "import sys; sys.frozen = True; from game.cli import main; main()"
    monkeypatch.setattr(child, "_command", lambda: [executable, "-c", main, *arguments])
    monkeypatch.chdir(ROOT)
    request = analysis.ask(AskHindsight(Record(DEAD)))
    assert until(request.poll) == Hindsight(None, True)


def test_the_window_loads_no_search_even_to_read_a_hint():
    script = """
import sys, time
from game.analysis.process import questions
from game.analysis.process import client
from game.play.deals import numbered_deal
analysis = client.AnalysisProcess()
request = analysis.ask(questions.AskHint(numbered_deal(1).position()))
while not (answer := request.poll()):
    time.sleep(0.002)
assert answer.hint.gain
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"game.analysis.solver.solver", "game.analysis.coach.coach", "multiprocessing"} & set(loaded)

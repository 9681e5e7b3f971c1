import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import game
from game.analysis.coach import coach
from game.analysis.coach.view import view_of
from game.analysis.process import client as worker
from game.analysis.process.client import AnalysisProcess
from game.analysis.process.questions import Advice, AskHindsight, AskHint, AskWinnable, Failed
from game.analysis.solver.solver import WINDOW_BUDGET, solve
from game.analysis.solver.verdicts import Hindsight
from game.play.deals import numbered_deal
from game.play.record import Record

ROOT = str(Path(game.__file__).parents[1])
START = numbered_deal(1).position()
DEAD = numbered_deal(2)

# The real server, with a solver that signals that it has begun and then never ends.
ENDLESS = """
import pathlib, sys
sys.path.append(sys.argv[1])
from game.analysis.process import answers as adviser
from game.analysis.process import server
def endless(*_):
    pathlib.Path(sys.argv[2]).touch()
    while True:
        pass
adviser.solve = endless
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
    started, start = [], worker._start_process
    monkeypatch.setattr(worker, "_start_process", lambda: started.append(start()) or started[-1])
    return started


@pytest.fixture
def searching(monkeypatch, tmp_path):
    """Makes AskWinnable endless. The file appears once such a search is under way."""
    mark = tmp_path / "searching"
    monkeypatch.setattr(worker, "_command", lambda: [sys.executable, "-c", ENDLESS, ROOT, str(mark)])
    return mark


def test_one_process_answers_each_kind_of_question_once(analysis, processes, monkeypatch, tmp_path):
    (tmp_path / "game.py").write_text("raise SystemExit('not ours')")
    monkeypatch.chdir(tmp_path)
    for question, answer in [
        (AskHint(START), Advice(coach.hint(view_of(START)))),
        (AskWinnable(START), solve(START, WINDOW_BUDGET)),
        (AskHindsight(Record(DEAD)), Hindsight(None, True)),
    ]:
        analysis.ask(question)
        assert analysis.busy
        assert until(analysis.poll) == answer
        assert not analysis.busy
        assert analysis.poll() is None
    assert len(processes) == 1


def test_a_new_question_interrupts_the_search_in_hand(analysis, processes, searching):
    analysis.ask(AskWinnable(START))
    until(searching.exists)
    analysis.ask(AskHindsight(Record(DEAD)))
    assert until(analysis.poll) == Hindsight(None, True)
    assert len(processes) == 1


def test_only_the_last_of_a_flurry_of_questions_is_answered(analysis, processes):
    for number in range(1, 150):
        analysis.ask(AskWinnable(numbered_deal(number).position()))
        time.sleep(number % 3 / 1000)
    analysis.ask(AskHindsight(Record(DEAD)))
    assert until(analysis.poll) == Hindsight(None, True)
    assert len(processes) == 1


def test_an_answer_that_arrived_before_a_cancel_is_dropped(analysis):
    analysis.ask(AskWinnable(DEAD.position()))
    until(analysis._answers.qsize)
    analysis.cancel()
    assert not analysis.busy
    assert analysis.poll() is None


def test_a_killed_process_is_replaced_and_asked_again(analysis, processes, searching):
    analysis.ask(AskWinnable(START))
    until(searching.exists)
    searching.unlink()
    processes[0].kill()
    until(searching.exists)
    assert len(processes) == 2
    assert analysis.busy


def test_a_process_that_died_idle_is_replaced_at_the_next_question(analysis, processes):
    analysis.warm_up()
    until(lambda: processes)[0].kill()
    analysis.ask(AskHindsight(Record(DEAD)))
    assert until(analysis.poll) == Hindsight(None, True)


def test_a_question_that_kills_every_process_fails_and_the_next_is_answered(analysis, processes, capfd):
    analysis.ask(AskWinnable(None))
    assert until(analysis.poll) == Failed("the analysis process ended with status 1")
    assert len(processes) == worker.ATTEMPTS
    assert "AttributeError" in capfd.readouterr().err
    analysis.ask(AskHindsight(Record(DEAD)))
    assert until(analysis.poll) == Hindsight(None, True)


def test_a_process_that_cannot_start_fails_the_question(analysis, monkeypatch, tmp_path):
    monkeypatch.setattr(worker, "_command", lambda: [str(tmp_path / "missing")])
    analysis.ask(AskWinnable(START))
    assert "could not start" in until(analysis.poll).reason


def test_closing_ends_the_process(analysis, processes, searching):
    analysis.ask(AskWinnable(START))
    until(searching.exists)
    analysis.close()
    until(lambda: processes[0].returncode)
    assert not analysis.busy


def test_the_process_dies_in_mid_search_when_the_window_is_killed(searching):
    script = f"""
import time
from game.analysis.process import questions
from game.analysis.process import client as worker
worker._command = lambda: {worker._command()!r}
worker.AnalysisProcess().ask(questions.AskWinnable(None))
time.sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stderr=subprocess.PIPE) as window:
        until(searching.exists)
        window.kill()
        # Both processes hold this pipe, so it closes only when both have gone.
        assert window.communicate(timeout=60)[1] == b""


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX priorities and signals")
def test_the_process_yields_to_the_window_and_ignores_an_interrupt(analysis, processes, searching):
    analysis.ask(AskWinnable(START))
    until(searching.exists)
    assert os.getpriority(os.PRIO_PROCESS, processes[0].pid) >= min(os.nice(0) + 1, 19)
    processes[0].send_signal(signal.SIGINT)
    analysis.ask(AskHindsight(Record(DEAD)))
    assert until(analysis.poll) == Hindsight(None, True)
    assert len(processes) == 1


def test_a_stand_alone_build_serves_from_its_own_executable(analysis, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    executable, *arguments = worker._command()
    main = "import sys; sys.frozen = True; from game.cli import main; main()"
    monkeypatch.setattr(worker, "_command", lambda: [executable, "-c", main, *arguments])
    monkeypatch.chdir(ROOT)
    analysis.ask(AskHindsight(Record(DEAD)))
    assert until(analysis.poll) == Hindsight(None, True)


def test_the_window_loads_no_search_even_to_read_a_hint():
    script = """
import sys, time
from game.analysis.process import questions
from game.analysis.process import client as worker
from game.play.deals import numbered_deal
analysis = worker.AnalysisProcess()
analysis.ask(questions.AskHint(numbered_deal(1).position()))
while not (answer := analysis.poll()):
    time.sleep(0.002)
assert answer.hint.reason
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"game.analysis.solver.solver", "game.analysis.coach.coach", "multiprocessing"} & set(loaded)

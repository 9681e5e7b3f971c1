"""Figures for the whole program, started as a player starts it: launch, idling and memory."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from unittest.mock import patch

import psutil

from tools.benchmark.figures import Figure, against, ms

LAUNCHES = 21
IDLE_SECONDS = 30
FIRST_DEAL = 77_000_001
_ROOT = Path(__file__).parents[2]

# Both programs first sleep when they have drawn a frame and read their events.
_REPORT_FIRST_SLEEP = """
import os, time
def first_sleep(_):
    os.write(1, b"!")
    os._exit(0)
time.sleep = first_sleep
"""
_BARE = """
import time, pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080), resizable=True)
window.get_surface().fill("navy")
window.flip()
while not pygame.event.get(pygame.QUIT):
    time.sleep(1 / 60)
"""
_GAME = "import sys; from game.cli import main; main(sys.argv[1:])"
_ASK_FOR_A_HINT = """
import threading, time
def press():
    time.sleep(2)
    import pygame
    for _ in range(9):  # Four hints played, and a fifth on show.
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_h, scancode=0, mod=0))
        time.sleep(0.4)
threading.Thread(target=press, daemon=True).start()
"""


@contextmanager
def _running(script: str, *arguments: str) -> Iterator["subprocess.Popen[bytes]"]:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    command = [sys.executable, "-c", script, *arguments]
    with subprocess.Popen(
        command, cwd=_ROOT, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def _launch(script: str, *arguments: str) -> float:
    started = time.perf_counter()
    with _running(_REPORT_FIRST_SLEEP + script, *arguments) as process:
        assert process.stdout and process.stdout.read(1) == b"!"
        return time.perf_counter() - started


def launches() -> Iterator[Figure]:
    """Interleaved, so that a busy moment hits all three alike."""
    rounds = [(_launch(_BARE), _launch(_GAME), _launch(_GAME, "play", "1")) for _ in range(LAUNCHES)]
    bare, menu, table = map(median, zip(*rounds, strict=True))
    yield against("Launch to a menu that takes input", menu, "bare window", bare, 2.5)
    yield against("Launch to a drawn table (`play 1`)", table, "bare window", bare, 4)


def _at_rest(script: str, *arguments: str) -> tuple[float, float]:
    """The share of a core, and the resident megabytes, of a program and its children."""
    with _running(script, *arguments) as process:
        time.sleep(8)
        parent = psutil.Process(process.pid)
        family = [parent, *parent.children(recursive=True)]
        before = sum(sum(member.cpu_times()[:2]) for member in family)
        time.sleep(IDLE_SECONDS)
        spent = sum(sum(member.cpu_times()[:2]) for member in family) - before
        return spent / IDLE_SECONDS, sum(member.memory_info().rss for member in family) / 1e6


def at_rest() -> Iterator[Figure]:
    bare_share, bare_memory = _at_rest(_BARE)
    share, memory = _at_rest(_ASK_FOR_A_HINT + _GAME, "play", "4")
    what = "Idle at the table with the clock running, all processes"
    yield Figure(what, f"{share:.2%} of a core", f"bare window: {bare_share:.2%}", "0.5%", share <= 0.005)
    with patch.dict(os.environ, SDL_AUDIODRIVER="none such"):
        share, _ = _at_rest(_ASK_FOR_A_HINT + _GAME, "play", "4")
    yield Figure(
        "The same with no audio device", f"{share:.2%} of a core", "PySolFC: 0.3%", "0.5%", share <= 0.005
    )
    what = "Memory after hints, all processes"
    yield Figure(what, f"{memory:.0f} MB", f"bare window: {bare_memory:.0f} MB", "90 MB", memory <= 90)


def _command(*arguments: str) -> float:
    started = time.perf_counter()
    with _running(_GAME if arguments else "", *arguments) as process:
        process.communicate()
    return time.perf_counter() - started


def commands() -> Iterator[Figure]:
    rounds = [(_command(), _command("show", "1")) for _ in range(LAUNCHES)]
    python, show = map(median, zip(*rounds, strict=True))
    yield Figure("`show 1`", ms(show), f"empty Python: {ms(python)}")
    for command, count in (("show", 5000), ("solve", 500), ("coach", 40)):
        seconds = _command(command, f"{FIRST_DEAL}-{FIRST_DEAL + count - 1}", "--json")
        yield Figure(f"`{command}` on a range of {count:,}, all cores", f"{ms(seconds / count)} a deal")

"""Figures for the whole program, started as a player starts it: launch, idling and memory."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from unittest.mock import patch

import psutil

from game.storage.store import Store
from tools.benchmark.figures import Figure, against, ms

LAUNCHES = 21
IDLE_SECONDS = 20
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
# Four hints played and a fifth on show, and then a review of those moves, opened and closed.
_HINTS_AND_A_REVIEW = """
import os, threading, time
from game.ui.app import launch, loop
import pygame
from game.ui.shell.transitions import ToReview, push
def key(key):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0))
    time.sleep(0.4)
def press():
    time.sleep(2)
    for pressed in [pygame.K_h] * 9 + [pygame.K_F5] + [pygame.K_F6] * 3 + [pygame.K_ESCAPE, pygame.K_h]:
        key(pressed)
    if "UNFOCUSED" in os.environ:
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
def dispatch(self, event, dispatch=loop.Loop._dispatch):
    if getattr(event, "code", "") == "f5":
        self.stage.follow(push(ToReview(self.stage.top.session)))
    dispatch(self, event)
loop.Loop._dispatch = dispatch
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
    yield against("Launch to a menu that takes input", menu, "bare window", bare, 2)
    yield against("Launch to a drawn table (`play 1`)", table, "bare window", bare, 4)


def _at_rest(script: str, *arguments: str) -> tuple[float, float]:
    """The share of a core, and the resident megabytes, of a program and its children.

    Each process is counted whole, so Python's shared library is counted twice.
    """
    with _running(script, *arguments) as process:
        time.sleep(20)
        parent = psutil.Process(process.pid)
        family = [parent, *parent.children(recursive=True)]
        before = sum(sum(member.cpu_times()[:2]) for member in family)
        time.sleep(IDLE_SECONDS)
        spent = sum(sum(member.cpu_times()[:2]) for member in family) - before
        return spent / IDLE_SECONDS, sum(member.memory_info().rss for member in family) / 1e6


def at_rest() -> Iterator[Figure]:
    bare_share, bare_memory = _at_rest(_BARE)
    for what, music, away, most in (
        ("with music", 50, {}, 0.012),
        ("without music", 0, {}, 0.004),
        ("unfocused", 50, {"UNFOCUSED": ""}, 0.0025),
    ):
        with closing(Store.open()) as store:
            store.save_setting("music_volume", music)
        with patch.dict(os.environ, away):
            share, memory = _at_rest(_HINTS_AND_A_REVIEW + _GAME, "play", "4")
        yield Figure(
            f"Idle at the table, {what}",
            f"{share:.2%} of a core",
            f"bare window: {bare_share:.2%}",
            f"{most:.2%}",
            share <= most,
        )
        if what == "with music":
            what = "Memory after hints and a review, all processes"
            yield Figure(
                what, f"{memory:.0f} MB", f"bare window: {bare_memory:.0f} MB", "85 MB", memory <= 85
            )


def command(*arguments: str) -> float:
    started = time.perf_counter()
    with _running(_GAME if arguments else "", *arguments) as process:
        process.communicate()
        assert not process.returncode, arguments
    return time.perf_counter() - started


def commands() -> Iterator[Figure]:
    rounds = [(command(), command("show", "1")) for _ in range(LAUNCHES)]
    python, show = map(median, zip(*rounds, strict=True))
    yield Figure("`show 1`", ms(show), f"empty Python: {ms(python)}")
    for name, count in (("show", 5000), ("solve", 500), ("coach", 40)):
        seconds = command(name, f"{FIRST_DEAL}-{FIRST_DEAL + count - 1}", "--json")
        yield Figure(f"`{name}` on a range of {count:,}, all cores", f"{ms(seconds / count)} a deal")

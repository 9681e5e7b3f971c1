"""Figures for a very long game and a very long history."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from game.ui.shell.transitions import Page, go
from tests.support.driver import Driver, scratch_game
from tests.support.players import MousePlayer
from tests.support.sample_history import fill, long_game
from tools.benchmark.figures import Figure, ms
from tools.benchmark.frames import FULL_HD

NO_VISIBLE_WAIT = 0.1
SIZES = ((1_000, 10_000), (10_000, 100_000))  # Moves, and stored games.


def seconds_for(act: Callable[[], object]) -> float:
    started = time.perf_counter()
    act()
    return time.perf_counter() - started


def _timings(driver: Driver, moves: int) -> dict[str, float]:
    driver.context.change(tutorial_offered=True)
    mouse, timings = MousePlayer(driver), {}
    for name in ("Records", "Statistics", "Top ten", "Daily", "New Game", "Continue"):
        driver.loop.stage.follow(go(Page.MENU))
        if name in ("Statistics", "Top ten"):
            mouse.choose("Records")
        if name == "Continue":
            driver.context.store.save(long_game(moves))
        driver.wait(0.5)
        mouse.reach(name)
        timings[name] = seconds_for(mouse.press)
    timings["Undo"] = seconds_for(lambda: driver.key("z"))
    assert driver.scene.session.now.move_count == moves - 1
    return timings


def large() -> Iterator[Figure]:
    results = []
    for moves, games in SIZES:
        with scratch_game(size=FULL_HD, prepare=partial(fill, count=games)) as driver:
            results.append(_timings(driver, moves))
    tenth, full = results
    for name, seconds in full.items():
        what = f"{name}, with {SIZES[1][0]:,} moves and {SIZES[1][1]:,} games"
        yield Figure(
            what,
            ms(seconds),
            f"a tenth of each: {ms(tenth[name])}",
            ms(NO_VISIBLE_WAIT),
            seconds <= NO_VISIBLE_WAIT,
        )

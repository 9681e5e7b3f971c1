"""Figures for single frames of the real loop: drawing, input and resizing."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from statistics import mean, median, quantiles
from unittest.mock import patch
from zlib import crc32

import pygame

from game.play.deals import numbered_deal
from game.play.gestures import gestures
from game.play.session import Session
from game.ui import timing
from game.ui.input.actions import is_deliberate
from game.ui.shell.transitions import QUIT, ToTable, ToWin, go
from tests.support.driver import FRAME, Driver, scratch_game
from tests.support.players import PLAYERS, MousePlayer, Player
from tests.support.tour import played, winning_line
from tools.benchmark.figures import Figure, against, ms, within

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
DEALS = (7001, 7002, 7003, 7004, 7005, 7006)


def _p99(values: list[float]) -> float:
    return quantiles(values, n=100)[-1]


def _frame_costs(driver: Driver, act: Callable[[], object]) -> list[float]:
    """The CPU time of each frame that is drawn while `act` runs."""
    costs, frame = [], driver.loop.frame

    def timed(elapsed: float) -> bool:
        started = time.thread_time()
        if drew := frame(elapsed):
            costs.append(time.thread_time() - started)
        return drew

    with patch.object(driver.loop, "frame", timed):
        act()
    return costs


def _plain_blit(driver: Driver) -> float:
    """A background and 104 cards, 165x231 at 1080p, and the flip that a frame also pays for."""
    window = driver.context.window
    width, height = window.surface.get_size()
    background, card = (
        window.surface.copy(),
        pygame.Surface((width * 165 // 1920, height * 231 // 1080), pygame.SRCALPHA),
    )
    pygame.draw.rect(card, "ivory", card.get_rect(), border_radius=12)
    costs = []
    for _ in range(100):
        started = time.thread_time()
        window.surface.blit(background)
        for i in range(104):
            window.surface.blit(card, (i % 13 * width // 14, i // 13 * height // 10))
        window.native.flip()
        costs.append(time.thread_time() - started)
    return median(costs)


def _deals(driver: Driver) -> None:
    for number in DEALS:
        driver.loop.stage.follow(go(ToTable(Session(numbered_deal(number)))))
        driver.wait(1.2, FRAME)


def _play(driver: Driver) -> None:
    number = next(filter(winning_line, DEALS))
    driver.loop.stage.follow(go(ToTable(session := played(0, number))))
    driver.scene.view.board.skip_animations()
    for move, count in gestures(session.position, winning_line(number)[:-1]):
        MousePlayer(driver).play([move] * count)
        driver.wait(0.2, FRAME)


def _win(driver: Driver) -> None:
    driver.loop.stage.follow(go(ToWin(played(None), driver.scene.view.layout.kite)))
    driver.wait(timing.CELEBRATION, FRAME)


def drawing() -> Iterator[Figure]:
    for name, size in (("1080p", FULL_HD), ("4K", ULTRA_HD)):
        with scratch_game(played(0), size) as driver:
            driver.wait(2)
            for what, act in (("the deal", _deals), ("play", _play), ("the win", _win)):
                cost = _p99(_frame_costs(driver, partial(act, driver)))
                what = f"Frame CPU, 99th percentile, {what}, {name}"
                yield against(what, cost, "plain blit", _plain_blit(driver), 2)


def _answers(driver: Driver, player: Player, number: int) -> list[float | None]:
    """For each press at a still table, how long its own frame took, or None if that changed no pixel."""
    answers: list[float | None] = []
    frame, surface = driver.loop.frame, driver.context.window.surface

    def watched(elapsed: float) -> bool:
        handle.reset_mock()
        before, started = crc32(surface.get_buffer().raw), time.perf_counter()
        drew = frame(elapsed)
        took = time.perf_counter() - started
        if any(is_deliberate(call.args[0]) for call in handle.call_args_list):
            answers.append(took if crc32(surface.get_buffer().raw) != before else None)
            while driver.scene.animating:
                frame(timing.LONGEST_CATCH_UP)
        return drew

    stage = driver.loop.stage
    with (
        patch.object(stage, "handle", wraps=stage.handle) as handle,
        patch.object(driver.loop, "frame", watched),
    ):
        player.play(winning_line(number)[:60])
    return answers


def inputs() -> Iterator[Figure]:
    number = next(filter(winning_line, DEALS))
    for device, kind in PLAYERS.items():
        with scratch_game(played(0, number), FULL_HD) as driver:
            driver.wait(2)
            answers = _answers(driver, kind(driver), number)
        prompt = [seconds for seconds in answers if seconds is not None]
        measured = f"{len(prompt)} of {len(answers)} in the same frame; slowest {ms(max(prompt))}"
        met = len(prompt) == len(answers) and max(prompt) < FRAME
        yield Figure(
            f"Input to a changed picture, with the autosave: {device}", measured, "", "next frame", met
        )
    with scratch_game(size=FULL_HD) as driver:
        driver.key("escape")
        mouse = MousePlayer(driver)
        mouse.reach("New Game")
        cost = _frame_costs(driver, mouse.press)[-1]
        mouse.make(driver.scene.session.position.legal_moves()[0])
        taken = driver.scene.session.now.move_count == 1
        yield Figure(
            "New Game to first accepted move",
            f"next frame, after {ms(cost)}",
            "PySolFC: 7.1 s",
            "next frame",
            taken,
        )


def hints() -> Iterator[Figure]:
    waits = []
    with scratch_game(played(0, next(filter(winning_line, DEALS))), FULL_HD) as driver:
        driver.context.change(help_explained=True)
        driver.wait(2)
        time.sleep(0.5)  # The analysis process has started by the time anyone could ask.
        while (
            driver.page == "table"
            and driver.scene.session.position.cards_home < 80
            and not driver.scene.finish.moves
        ):
            started = time.perf_counter()
            driver.key("h")
            driver.until(lambda: not driver.scene.hints.waiting)
            waits.append(time.perf_counter() - started)
            driver.key("h")
            driver.wait(2)
    yield within("Hint pressed to hint shown, median of one game", median(waits), 0.1)
    yield within("Hint pressed to hint shown, slowest", max(waits), 0.5)


def _resize(driver: Driver, size: tuple[int, int]) -> float:
    started = time.perf_counter()
    driver.resize(size)
    driver.until(lambda: driver.scene.view.layout.window.size == size)
    return time.perf_counter() - started


def resizing() -> Iterator[Figure]:
    with scratch_game(played(44), (1280, 800)) as driver:
        costs = [_resize(driver, (1920 - 16 * step, 1080 - 9 * step)) for step in range(9)]
    yield within("Resize to a redrawn table", median(costs), 0.1, "PySolFC: 560 ms")


def _frame_gaps(driver: Driver, rate: int) -> list[float]:
    starts, frame = [], driver.loop.frame

    def noted(elapsed: float) -> bool:
        starts.append(time.perf_counter())
        if len(starts) == 400:
            driver.loop.stage.follow(QUIT)
        return frame(elapsed)

    with patch.object(driver.loop, "frame", noted):
        driver.loop.run(rate)
    return [later - earlier for earlier, later in pairwise(starts)]


def pacing() -> Iterator[Figure]:
    """The title screen in real time, as if the display ran at each rate."""
    for rate in (60, 144):
        with scratch_game(size=FULL_HD) as driver:
            driver.key("escape")
            gaps = _frame_gaps(driver, rate)
        actual = 1 / mean(gaps)
        measured = f"{actual:.1f} a second; 98% of gaps {ms(quantiles(gaps, n=100)[0])} to {ms(_p99(gaps))}"
        yield Figure(f"Pacing at {rate} Hz", measured, "", "within 1%", abs(actual / rate - 1) < 0.01)

"""Figures for single frames of the real loop: drawing, input and resizing."""

import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import median, quantiles

import pygame

from game.deals import numbered_deal
from game.session import Session
from game.ui import timing
from game.ui.transitions import QUIT, Page, go
from tools.bench.figures import Figure, against, ms, within
from tools.driver import FRAME, Driver, scratch_game
from tools.players import PLAYERS, MousePlayer, gestures
from tools.tour import played, winning_line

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

    driver.loop.frame = timed  # type: ignore[method-assign]
    act()
    del driver.loop.frame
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
        driver.loop.stage.follow(go(Page.TABLE, Session(numbered_deal(number))))
        driver.wait(1.2, FRAME)


def _play(driver: Driver) -> None:
    number = next(filter(winning_line, DEALS))
    driver.loop.stage.follow(go(Page.TABLE, session := played(0, number)))
    driver.scene.board.settle()
    for move, count in gestures(session.position, winning_line(number)[:-1]):
        MousePlayer(driver).play([move] * count)
        driver.wait(0.2, FRAME)


def _win(driver: Driver) -> None:
    driver.loop.stage.follow(go(Page.WIN, played(None)))
    driver.wait(timing.CELEBRATION, FRAME)


def drawing() -> Iterator[Figure]:
    for name, size in (("1080p", FULL_HD), ("4K", ULTRA_HD)):
        with scratch_game(played(0), size) as driver:
            for what, act in (("the deal", _deals), ("play", _play), ("the win", _win)):
                cost = _p99(_frame_costs(driver, lambda act=act: act(driver)))  # type: ignore[misc]
                yield against(
                    f"Frame CPU, 99th percentile, {what}, {name}", cost, "plain blit", _plain_blit(driver), 2
                )


def inputs() -> Iterator[Figure]:
    number = next(filter(winning_line, DEALS))
    for device, kind in PLAYERS.items():
        with scratch_game(session := played(0, number), FULL_HD) as driver:
            driver.wait(2)
            late, slowest = 0, []
            for move, count in gestures(session.position, winning_line(number)[:-1]):
                driver.wait(1.5)
                still = pygame.image.tobytes(driver.picture(), "RGBX")
                slowest.append(max(_frame_costs(driver, lambda: kind(driver).play([move] * count))))  # noqa: B023
                late += still == pygame.image.tobytes(driver.picture(), "RGBX")
            worst = _p99(slowest)
            what = f"Input to a changed picture, with the autosave: {device}"
            yield Figure(
                what,
                f"the same frame, in {ms(worst)}" if not late else f"{late} late",
                "",
                "the next frame",
                not late and worst < FRAME,
            )
    with scratch_game(size=FULL_HD) as driver:
        driver.key("escape")
        mouse = MousePlayer(driver)
        mouse.reach("New Game")
        cost = _frame_costs(driver, mouse.press)[-1]
        mouse.make(driver.scene.session.position.legal_moves()[0])
        taken = driver.scene.session.now.depth == 1
        yield Figure(
            "New Game to first accepted move",
            f"the next frame, after {ms(cost)}",
            "",
            "the next frame",
            taken,
        )


def resizing() -> Iterator[Figure]:
    with scratch_game(played(44), (1280, 800)) as driver:
        costs = []
        for step in range(9):
            started = time.perf_counter()
            driver.resize(size := (1920 - 16 * step, 1080 - 9 * step))
            driver.until(lambda: driver.scene.board.layout.window.size == size)
            costs.append(time.perf_counter() - started)
        yield within("Resize to a redrawn table", median(costs), 0.1)


def pacing() -> Iterator[Figure]:
    """The title screen in real time, as if the display ran at each rate."""
    for rate in (60, 144):
        with scratch_game(size=FULL_HD) as driver:
            driver.key("escape")
            starts: list[float] = []
            frame = driver.loop.frame

            def noted(
                elapsed: float, starts: list[float] = starts, frame: Callable[[float], bool] = frame
            ) -> bool:
                starts.append(time.perf_counter())
                if len(starts) == 400:
                    driver.loop.stage.follow(QUIT)
                return frame(elapsed)

            driver.loop.frame = noted  # type: ignore[method-assign]
            driver.loop.run(rate)
            gaps = [later - earlier for earlier, later in pairwise(starts)]
            actual, low, high = 1 / (sum(gaps) / len(gaps)), quantiles(gaps, n=100)[0], _p99(gaps)
            measured = f"{actual:.1f} a second; 98% of gaps {ms(low)} to {ms(high)}"
            yield Figure(f"Pacing at {rate} Hz", measured, "", "within 1%", abs(actual / rate - 1) < 0.01)

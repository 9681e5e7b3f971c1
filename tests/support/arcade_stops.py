"""The tour's stops in the timed modes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.play.ascent import Climb
from game.play.modes import Mode
from game.play.session import Session
from game.ui import timing
from game.ui.shell.transitions import ToResult, ToTable, ToTopTen, go, push
from tests.support.climbs import advanced, climb_at
from tests.support.driver import Driver


def stops(driver: Driver) -> dict[str, Callable[[], Any]]:
    stage = driver.loop.stage

    def let_pass(seconds: float) -> None:
        for _ in range(round(seconds / 0.05)):
            stage.update(0.05)
        driver.frame(0)

    def ascent(depth: int, moves: int | None, clock: float, kites: int = 2) -> Climb:
        climb = advanced(climb_at(depth, kites=kites), moves)
        climb.table.tick(climb.clock - clock)
        stage.follow(go(ToTable(climb)))
        let_pass(0.2)
        return climb

    def counting() -> None:
        stage.follow(go(ToTable(Session.numbered(1, mode=Mode.TIME_ATTACK))))
        driver.scene.view.board.skip_animations()
        let_pass(0.2)

    def paused() -> None:
        ascent(4, 20, 48)
        driver.key("p")

    def result(depth: int, moves: int | None, clock: float) -> Climb:
        stage.follow(go(ToResult(climb := ascent(depth, moves, clock))))
        let_pass(timing.COUNT_UP + 0.2)
        return climb

    def time_attack_result() -> None:
        session = Session.numbered(1, mode=Mode.TIME_ATTACK)
        session.tick(session.seconds_left)
        stage.follow(go(ToResult(session)))
        let_pass(timing.COUNT_UP + 0.2)

    def top_ten() -> None:
        stage.follow(push(ToTopTen(result(5, 40, 0))))
        let_pass(0.2)

    return {
        "countdown": counting,
        "ascent": partial(ascent, 5, 30, 74),
        "ascent danger": partial(ascent, 7, 30, 4, kites=1),
        "ascent cleared": partial(ascent, 3, None, 52),
        "ascent pause": paused,
        "ascent result": partial(result, 4, 30, 0),
        "ascent summit": partial(result, 8, None, 31),
        "ascent top ten": top_ten,
        "time attack result": time_attack_result,
    }

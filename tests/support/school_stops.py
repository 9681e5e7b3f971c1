"""The tour's stops in Flight School."""

from collections.abc import Callable
from functools import partial

from game.play.school import course, levels
from game.ui.shell.dealer import award, to_school
from game.ui.shell.transitions import ToLevel, go
from tests.support.driver import Driver


def stops(driver: Driver) -> dict[str, Callable[[], None]]:
    def level(key: str) -> None:
        driver.loop.stage.follow(go(ToLevel(key)))

    def won(key: str) -> None:
        level(key)
        driver.scene.session.accept_help()
        driver.scene.play(levels()[key].line)
        driver.scene.view.board.skip_animations()
        driver.scene.arrange()

    def under_way() -> None:
        for number, exercise in enumerate(course()[:-6]):
            award(driver.context, exercise, 3 - number * number % 5 % 3)
        driver.loop.stage.follow(to_school(levels()["suit-1"]))
        driver.frame(0.2)

    return {
        "level": partial(level, "turn-2"),
        "real deal": partial(level, "later-deal"),
        "level won": partial(won, "foundations-1"),
        "school under way": under_way,
    }

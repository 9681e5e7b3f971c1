"""The tour's stops in the timed modes."""

from collections.abc import Callable

from tests.support.driver import Driver


def stops(driver: Driver) -> dict[str, Callable[[], None]]:
    return {}

"""Counts the pad inputs that winning lines take: python -m tools.pad_inputs"""

from collections.abc import Iterable
from itertools import count, islice
from statistics import mean, median

from game.play.deals import numbered_deal
from game.play.session import Session
from game.ui.shell.transitions import ToTable, go
from tests.support.driver import Driver, scratch_game
from tests.support.players import PadPlayer, gestures
from tests.support.tour import winning_line

LINES = 20


def inputs_per_gesture(driver: Driver, numbers: Iterable[int], right_stick: bool = True) -> list[int]:
    """A pour counts once here, with all of its inputs, though it is several moves."""
    counts = []
    for number in numbers:
        session, player = Session(numbered_deal(number)), PadPlayer(driver)
        player.points = right_stick
        driver.loop.stage.follow(go(ToTable(session)))
        for move, cards in gestures(session.position, winning_line(number)):
            player.inputs = 0
            player.play([move] * cards)
            counts.append(player.inputs)
        assert not any(session.position.piles)
    return counts


def main() -> None:
    numbers = list(islice(filter(winning_line, count(1)), LINES))
    with scratch_game(size=(800, 500)) as driver:
        driver.context.window.minimised = True  # Nothing needs drawing.
        for name, right_stick in (("with the right stick", True), ("D-pad alone", False)):
            counts = inputs_per_gesture(driver, numbers, right_stick)
            print(f"{name}: median {median(counts)}, mean {mean(counts):.2f} over {len(counts):,} gestures")


if __name__ == "__main__":
    main()

"""Counts the pad inputs that winning lines take: python -m tools.pad_inputs"""

from itertools import count, islice
from statistics import mean, median

from tests.support.driver import scratch_game
from tests.support.players import inputs_per_gesture
from tests.support.tour import winning_line

LINES = 20


def main() -> None:
    lines = {number: winning_line(number) for number in islice(filter(winning_line, count(1)), LINES)}
    with scratch_game(size=(800, 500)) as driver:
        driver.context.window.minimised = True  # Nothing needs drawing.
        for name, right_stick in (("with the right stick", True), ("D-pad alone", False)):
            counts = inputs_per_gesture(driver, lines, right_stick)
            print(f"{name}: median {median(counts)}, mean {mean(counts):.2f} over {len(counts):,} gestures")


if __name__ == "__main__":
    main()

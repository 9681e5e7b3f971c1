"""Writes Flight School's levels. The same file comes out every time."""

import argparse
from collections.abc import Iterator
from math import inf
from pathlib import Path
from random import Random

from game.analysis.packed import pack
from game.play.school import LEVELS_FILE, Chapter, Level, write_level
from game.rules import Position
from tools.pick_levels.endings import ending, gathered, varied
from tools.pick_levels.picking import TRIES, Brief, as_level, cleared, habits_by
from tools.pick_levels.pupil import attempt, wins

# Each level's cards, and the gestures between piles that it takes at least.
_SIZES = {
    Chapter.RULES: ((8, 1), (13, 2)),
    Chapter.RANKS: ((8, 1), (11, 2), (14, 3), (17, 3), (20, 4)),
    Chapter.PILES: ((8, 1), (12, 2), (16, 3), (20, 4)),
    Chapter.SUIT: ((11, 2), (13, 2), (15, 3), (18, 3), (21, 4)),
    Chapter.POUR: ((11, 2), (13, 2), (17, 3), (20, 4)),
    Chapter.TURN: ((9, 1), (12, 2), (15, 2), (18, 3), (22, 4)),
    Chapter.FOUNDATIONS: ((14, 0), (16, 1), (18, 2), (20, 3), (23, 4)),
    Chapter.TETHER: ((10, 1), (14, 2), (19, 3), (23, 4)),
}
_PATIENCE = 400
_POINTED = 2  # So many of a chapter's levels say which card to look at.


def search(brief: Brief) -> Iterator[tuple[Position, float]]:
    """Vary an ending, keeping each change that clears no fewer hurdles. Start afresh when that stalls."""
    random = Random(f"{brief.chapter} {brief.number}")
    while True:
        start = ending(random, brief.cards, brief.chapter)
        best, stalled = cleared(start, brief), 0
        while stalled < _PATIENCE:
            yield start, best
            score = cleared(changed := varied(random, start), brief)
            stalled = 0 if score > best else stalled + 1
            if score >= best:
                start, best = changed, score


def pick(brief: Brief) -> Level:
    return as_level(gathered(next(start for start, score in search(brief) if score == inf)), brief)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=LEVELS_FILE)
    output, lines = parser.parse_args().output, []
    print(f"{'level':14} cards  par  wins with the habit  without")
    for chapter, sizes in _SIZES.items():
        for number, size in enumerate(sizes, 1):
            pointed = chapter is not Chapter.RULES and number <= _POINTED
            level = pick(brief := Brief(chapter, number, *size, pointed))
            knowing, lacking = (
                sum(wins(attempt(pack(level.start), habits, seed)) for seed in TRIES)
                for habits in (habits_by(chapter), habits_by(chapter) - {chapter})
            )
            print(f"{level.key:14} {brief.cards:5} {level.par:4} {knowing:20} {lacking:8}", flush=True)
            lines.append(write_level(level) + "\n")
    output.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

"""Fills a folder with made-up games, for benchmarks: `python -m tools.sample_history FOLDER COUNT`."""

import re
from argparse import ArgumentParser
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.play.modes import Mode
from game.play.session import Session
from game.rules import PILES
from game.storage import files
from game.storage.games import add_row
from game.storage.rows import Columns, capture, layout_columns, write_steps
from tests.support.easy_win import easy_win

FIRST_NUMBER = 10**12  # Far from the deals that the game offers.
_PATTERNS = 60
_DAYS = 3650


class _Pattern(NamedTuple):
    """A real game whose piles can be put in any order, which is far quicker than playing another."""

    columns: Columns
    piles: list[str]
    parts: list[tuple[int, str]]  # The steps, with a format field for each pile's number.


def fill(folder: Path, count: int, seed: int = 0) -> None:
    """Add `count` games to a new folder. Each can be loaded, but its deal number is only a label."""
    if (path := folder / files.FILE_NAME).exists():
        raise FileExistsError(f"{folder} already holds saved games")
    random, today = Random(seed), date.today()
    patterns = [_pattern(random, list(Mode)[index % len(Mode)]) for index in range(_PATTERNS)]
    with closing(files.connect(path)) as connection, files.transaction(connection):
        connection.execute("PRAGMA cache_size = -64000")
        for place in range(1, count + 1):
            pattern, order = random.choice(patterns), random.sample(PILES, len(PILES))
            columns = pattern.columns | layout_columns(pattern.piles[pile] for pile in order)
            columns.update(id=place, started=place, latest=place, number=str(FIRST_NUMBER + place))
            if columns["mode"] == Mode.DAILY:
                columns["day"] = (today - timedelta(place % _DAYS)).isoformat()
            add_row(connection, columns)
            numbers = [str(order.index(pile) + 1) for pile in PILES]
            parts = [(place, part, text.format(*numbers)) for part, text in pattern.parts]
            connection.executemany("INSERT INTO steps VALUES (?, ?, ?)", parts)


def _pattern(random: Random, mode: Mode) -> _Pattern:
    deal, moves, _ = easy_win(random.getrandbits(32))
    session = Session(deal, mode)
    for move in moves if random.random() < 0.3 else moves[: random.randrange(5, 70)]:
        session.play(move)
        session.tick(random.uniform(1, 5))
    row = capture(session, None)
    won = row.columns["won"]
    columns = row.columns | {"forked": False, "deal_won": won, "ranked": won or None}
    parts = [
        (part, re.sub(r"(\d+)-", lambda pile: f"{{{int(pile[1]) - 1}}}-", write_steps(steps)))
        for part, steps in enumerate(row.parts)
    ]
    return _Pattern(columns, row.columns["layout"].split(), parts)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    fill(arguments.folder, arguments.count)

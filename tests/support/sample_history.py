"""A history of made-up games, of any length."""

import re
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.play.ladder import DealResult
from game.play.modes import Mode
from game.play.session import Session
from game.rules import PILES
from game.storage import files, games
from game.storage.rows import Columns, capture, layout_columns
from tests.support.easy_win import easy_win

FIRST_NUMBER = 10**12  # Far from the deals that the game offers.
_PATTERNS = 60
_DAYS = 3650
_MODES = (Mode.CLASSIC, Mode.DAILY, Mode.TIME_ATTACK)


class _Pattern(NamedTuple):
    """A real game whose piles can be put in any order, which is far quicker than playing another."""

    columns: Columns
    piles: list[str]
    parts: list[str]  # The steps, with a format field for each pile's number.


def fill(folder: Path, count: int, seed: int = 0) -> None:
    """Add `count` games to a new folder. Each can be loaded, but its deal number is only a label."""
    if (path := folder / files.FILE_NAME).exists():
        raise FileExistsError(f"{folder} already holds saved games")
    random, today, first = Random(seed), date.today(), int(time.time() * 1e6) - count
    patterns = [_pattern(random, _MODES[index % len(_MODES)]) for index in range(min(_PATTERNS, count))]
    with closing(files.open_to_write(path)) as connection, files.transaction(connection):
        connection.execute("PRAGMA cache_size = -200000")
        for place in range(1, count + 1):
            pattern, order = random.choice(patterns), random.sample(PILES, len(PILES))
            columns = pattern.columns | layout_columns(" ".join(pattern.piles[pile] for pile in order))
            columns.update(id=random.getrandbits(56), revision=random.getrandbits(56))
            columns.update(started=first + place, latest=first + place, number=str(FIRST_NUMBER + place))
            columns["accuracy"] = random.randrange(40, 100)
            if columns["mode"] == Mode.DAILY:
                columns["day"] = (today - timedelta(place % _DAYS)).isoformat()
            numbers = [str(order.index(pile) + 1) for pile in PILES]
            games.add(connection, columns, [text.format(*numbers) for text in pattern.parts])


def _pattern(random: Random, mode: Mode) -> _Pattern:
    deal, moves, _ = easy_win(random.getrandbits(32))
    session = Session(deal, mode)
    for move in moves if random.random() < 0.3 else moves[: random.randrange(5, 70)]:
        session.play(move)
        session.tick(random.uniform(1, 5))
    row = capture(session, None)
    won = row.columns["won"]
    counted = {
        "forked": False,
        "deal_won": DealResult.WON_UNAIDED * won,
        "first_try": won or None,
        "ranked": won or None,
    }
    parts = [re.sub(r"(\d+)-", lambda pile: f"{{{int(pile[1]) - 1}}}-", text) for text in games.in_parts(row)]
    return _Pattern(row.columns | counted, row.columns["layout"].split(), parts)

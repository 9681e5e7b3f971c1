"""A history of made-up games, of any length."""

import json
import re
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.play.deals import numbered_deal
from game.play.habits import Count, Habit
from game.play.ladder import DealResult
from game.play.modes import Mode
from game.play.session import Session
from game.rules import PILES, Move
from game.storage import files
from game.storage.rows import Row, capture, fingerprint
from tests.support.easy_win import easy_win

FIRST_NUMBER = 10**12  # Far from the deals that the game offers.
_PATTERNS = 60
_DAYS = 3650
_MODES = (Mode.CLASSIC, Mode.DAILY, Mode.TIME_ATTACK)


class _Pattern(NamedTuple):
    """A real game whose piles can be put in any order, which is far quicker than playing another."""

    row: Row
    piles: list[str]
    steps: str  # They have a format field for each pile's number.


def fill(folder: Path, count: int, seed: int = 0) -> None:
    """Add `count` games to a new folder. Each can be loaded, but its deal number is only a label."""
    if (path := folder / files.FILE_NAME).exists():
        raise FileExistsError(f"{folder} already holds saved games")
    random, today, first = Random(seed), date.today(), int(time.time() * 1e6) - count
    patterns = [_pattern(random, _MODES[index % len(_MODES)]) for index in range(min(_PATTERNS, count))]
    with closing(files.open_to_write(path)) as connection, files.transaction(connection):
        connection.execute("PRAGMA cache_size = -200000")
        files.upgrade(connection)
        for place in range(1, count + 1):
            pattern, order = random.choice(patterns), random.sample(PILES, len(PILES))
            layout, numbers = " ".join(pattern.piles[pile] for pile in order), map(order.index, PILES)
            row = pattern.row | {"layout": layout, "fingerprint": fingerprint(layout)}
            row.update(token=random.randbytes(8).hex(), number=str(FIRST_NUMBER + place))
            row.update(started=first + place, latest=first + place, accuracy=random.randrange(40, 100))
            row["habits"] = json.dumps({habit: Count(random.randrange(3) ** 4, 30) for habit in Habit})
            row["steps"] = pattern.steps.format(*(number + 1 for number in numbers))
            if row["mode"] == Mode.DAILY:
                row["day"] = (today - timedelta(place % _DAYS)).isoformat()
            connection.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", [*row.values()])


def long_game(moves: int) -> Session:
    """Gives a game that is mostly one card going back and forth."""
    session = Session(numbered_deal(4))
    while session.now.move_count < moves:
        position, legal = session.position, session.position.legal_moves()
        returning = (
            m for m in legal if not m.goes_home and position.play(m).allows(Move(m.target, m.source))
        )
        session.play(next(returning, legal[0]))
    return session


def _pattern(random: Random, mode: Mode) -> _Pattern:
    deal, moves, _ = easy_win(random.getrandbits(32))
    session = Session(deal, mode)
    for move in moves if random.random() < 0.3 else moves[: random.randrange(5, 70)]:
        session.play(move)
        session.tick(random.uniform(1, 5))
    row = capture(session, None)
    won = row["won"]
    row.update(deal_won=DealResult.WON_UNAIDED * won, first_try=won or None, ranked=won or None)
    steps = re.sub(r"(\d+)-", lambda pile: f"{{{int(pile[1]) - 1}}}-", row["steps"])
    return _Pattern(row, row["layout"].split(), steps)

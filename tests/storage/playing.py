"""Playing games into a store the way the window does: a save as a game starts, and after every move."""

import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path

from game.play.deals import numbered_deal
from game.play.ladder import Category
from game.play.modes import Mode
from game.play.session import Session
from game.rules import Outcome
from game.storage.recovery import AUTOMATIC_COPY
from tests.builders import random_play
from tests.support.climbs import climb_at
from tests.support.easy_win import easy_win

PAGE = 4096
FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1.sqlite3"


def play(store, session, moves, seconds_each=1):
    store.save(session)
    for move in moves:
        session.tick(seconds_each)
        session.play(move)
        store.save(session)
    store.flush()
    return session


def wander(store, session, length, seed=0):
    return play(store, session, [move for move, _ in random_play(session.position, seed, length)])


def easy_game(store, seed, length=96, mode=Mode.CLASSIC, open_cards=False, seconds_each=1, day=None):
    """Won, unless `length` cuts it short."""
    deal, moves, _ = easy_win(seed)
    session = Session(deal._replace(open_cards=open_cards), mode, day=day)
    store.save(session)
    for move in moves[:length]:
        session.tick(seconds_each)
        session.play(move)
    store.save(session)
    store.flush()
    return session


@cache
def losing_line(has_tether):
    for number in count(1):
        if (deal := numbered_deal(number)).has_tether == has_tether:
            line = list(random_play(deal.position(), 0, 200))
            if line and line[-1][1].outcome() is Outcome.LOST:
                break
    return deal, [move for move, _ in line]


def lose(store, has_tether=True):
    deal, moves = losing_line(has_tether)
    return play(store, Session(deal), moves)


def retired(store, points, mode=Mode.ASCENT):
    climb = climb_at(2, mode=mode)
    climb.banked = climb.banked._replace(points=points)
    climb.retire()
    store.save(climb)
    return climb


def state(session):
    return {name: value for name, value in vars(session).items() if name != "_snapshots"}, session.position


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def read_everything(store):
    today = date.today()
    store.daily_results(date.min, today), store.daily_streak(today), store.has_played(1), store.settings()
    store.day_result(today), store.full_months(), store.categories(), store.reviewed(Category())
    store.current(), store.current_summary(), store.statistics(Category()), [store.top_ten(m) for m in Mode]
    store.overall(False), store.stars(), store.climb_under_way(), store.to_continue()
    return [
        store.load(game.id) for game in store.history(0, store.history_count()) if not game.mode.terms.climbs
    ]


def states(store):
    return list(map(state, read_everything(store)))


def sql(path, statement):
    """As another program would run it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def own_files(folder):
    """Gives the files in a data folder, apart from the automatic copy."""
    return {file for file in folder.iterdir() if file.name != AUTOMATIC_COPY}


def zero_page(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def root_page(path, name):
    return sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")[0][0]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@contextmanager
def full_disk():
    """No file can be written past its first byte. That binds root too."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)

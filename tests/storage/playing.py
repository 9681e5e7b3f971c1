"""Playing games into a store the way the window does: a save as a game starts, and after every move."""

import time
from functools import cache
from itertools import count

from game.play.deals import numbered_deal
from game.play.modes import Mode
from game.play.session import Session
from game.rules import Outcome
from tests.builders import random_play
from tests.support.easy_win import easy_win


def play(store, session, moves, seconds_each=1):
    store.save(session)
    for move in moves:
        session.tick(seconds_each)
        session.play(move)
        store.save(session)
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


def state(session):
    return {name: value for name, value in vars(session).items() if name != "_snapshots"}, session.position


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)

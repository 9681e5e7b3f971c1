"""The tour's stops for short games and the daily, and the games that they need."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cache
from random import Random

from game.analysis.solver.solver import solve
from game.play.catalogue import deals_of
from game.play.habits import Count, Habit
from game.play.ladder import IN_A_ROW, Rung
from game.play.modes import Mode
from game.play.session import Session
from game.rules import Outcome
from game.storage.store import Store
from game.ui.shell.transitions import Page, ToTable, ToWin, Transition, go, push
from tests.support.driver import Driver
from tests.support.easy_win import easy_win


def short_win(rung: Rung, index: int) -> Session:
    session = Session.numbered(deals_of(rung)[index], depth=rung.depth)
    session.play(*solve(session.position).moves)
    session.tick(70 + index)
    return session


def store_a_slow_win(driver: Driver) -> None:
    """It gives the next Breeze something to beat."""
    session = Session.numbered(deals_of(Rung.BREEZE)[0])
    session.play(*solve(session.position).moves)
    session.tick(3600)
    driver.context.store.save(session)


def careless_loss(rung: Rung, index: int) -> Session:
    random = Random(index)
    while True:
        session = Session.numbered(deals_of(rung)[index], depth=rung.depth)
        while session.outcome is Outcome.PLAYING:
            session.play(random.choice(session.position.legal_moves()))
        if session.outcome is Outcome.LOST:
            return session


def daily_win(store: Store, day: date) -> Session:
    """Of a quicker layout than the day's own."""
    deal, moves, _ = easy_win(day.toordinal())
    session = Session(deal, Mode.DAILY, day=day)
    session.play(*moves)
    session.tick(754)
    store.save(session)
    return session


def stops(driver: Driver) -> dict[str, Callable[[], None]]:
    store, today = driver.context.store, date.today()

    def show(*transitions: Transition) -> None:
        for transition in transitions:
            driver.loop.stage.follow(transition)
        driver.wait(3)

    @cache
    def last_of_a_run(game: Callable[[Rung, int], Session], rung: Rung) -> Session:
        for index in range(IN_A_ROW):
            store.save(session := game(rung, index))
            store.save_review(session, 55 + index * 13, dict.fromkeys(Habit, Count(9 * index, 40)))
        return session

    @cache
    def todays_win() -> Session:
        first = (today.replace(day=1) - timedelta(1)).replace(day=1)
        return [daily_win(store, first + timedelta(days)) for days in range((today - first).days + 1)][-1]

    def calendar() -> None:
        todays_win()
        show(go(Page.MENU), push(Page.DAILY))

    return {
        "short win": lambda: show(go(ToWin(last_of_a_run(short_win, Rung.DEPTH_2)))),
        "short loss": lambda: show(go(ToTable(last_of_a_run(careless_loss, Rung.DEPTH_4)))),
        "daily win": lambda: show(go(ToWin(todays_win()))),
        "daily done": calendar,
    }

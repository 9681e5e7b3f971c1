"""Every scene, with believable contents, for the layout tests and the screenshots."""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, partial
from itertools import chain, repeat
from random import Random
from unittest.mock import patch

from game.analysis.coach.reasons import explain
from game.analysis.coach.view import view_of
from game.analysis.review.findings import Review
from game.analysis.review.review import review
from game.analysis.solver.solver import solve
from game.play.deals import Deal, Grade, daily_number, numbered_deal
from game.play.modes import Mode
from game.play.school import Lesson
from game.play.session import Session
from game.rules import DECK, PILES, Card, Move, Outcome
from game.ui.input.actions import Device
from game.ui.shell.transitions import (
    Page,
    ToBackups,
    ToControls,
    ToDay,
    ToHelp,
    ToInitials,
    ToPastGame,
    ToReview,
    ToSchool,
    ToSummary,
    ToTable,
    ToTopTen,
    ToTry,
    ToTutorial,
    ToWatch,
    ToWin,
    Transition,
    ask,
    go,
    push,
)
from game.ui.table.fan import Hit
from game.ui.table.scene import TableScene
from tests.support import arcade_stops, ladder_stops, school_stops
from tests.support.driver import Driver

DEAL = 4


@cache
def winning_line(number: int = DEAL) -> tuple[Move, ...]:
    return solve(numbered_deal(number).position()).moves


def played(
    moves: int | None, number: int = DEAL, mode: Mode = Mode.CLASSIC, day: date | None = None
) -> Session:
    """A game some moves along its winning line, at a human pace."""
    session = Session(numbered_deal(number), mode, None if day else Grade.BREEZE, day)
    for move in winning_line(number)[:moves]:
        session.play(move)
        session.tick(1.1 if mode.terms.countdown else 3.1)
    return session


@cache
def careless_line(number: int) -> tuple[Move, ...]:
    session, random = Session(numbered_deal(number)), Random(number)
    while session.outcome is Outcome.PLAYING:
        moves = session.position.legal_moves()
        session.play(random.choice([move for move in moves if move.goes_home] or moves))
    return session.now.moves()


def lost_game(number: int, mode: Mode = Mode.CLASSIC) -> Session:
    session = Session(numbered_deal(number), mode)
    for move in careless_line(number):
        session.play(move)
        session.tick(0.1 if mode.terms.countdown else 2)
    return session


@cache
def reviewed() -> Review:
    return review(lost_game(24).record())


def with_runs(*lengths: int) -> Session:
    """A table whose first piles have runs of these lengths. The other cards lie face down."""
    random, unused = Random(0), Counter(card for card in DECK * 2 if not card.ends_foundation)
    unused.update(card for card in DECK if card.ends_foundation)
    runs = []
    for length in (*lengths, *[1] * (len(PILES) - len(lengths))):
        run: list[Card] = []
        for _ in range(length):
            choices = [card for card in unused.elements() if not run or card.neighbours(run[-1])]
            run.append(random.choices(choices, [unused[card] ** 4 for card in choices])[0])
            unused[run[-1]] -= 1
        runs.append(",".join(card.code for card in run))
    return Session(Deal(Lesson("", " ".join(runs), (1,) * 8).position()))


class Tour:
    def __init__(self, driver: Driver) -> None:
        self._driver, store = driver, driver.context.store
        driver.context.change(tutorial_offered=True, help_explained=True)
        yesterday = date.today() - timedelta(days=1)
        self._lost, self._won = lost_game(24), played(None)
        past = [*map(lost_game, range(5, 20)), played(None, daily_number(yesterday), Mode.DAILY, yesterday)]
        for session in (*past, self._lost, self._won, lost_game(10**20 - 1), played(30, 3)):
            store.save(session)
        notice = f"The saved games could not be read. They are now in {'/a/long/path' * 8}/games.damaged"
        from_menu = {
            "question": ask("About your saved games", notice),
            "past game": push(ToPastGame(store.history(1, 1)[0])),
            "keyboard": push(ToControls(Device.KEYS)),
            "gamepad": push(ToControls(Device.PAD)),
            "initials": push(ToInitials(self._won)),
            "top ten": push(ToTopTen()),
            "school": push(ToSchool()),
            "day": push(ToDay(yesterday)),
            "backups": push(ToBackups()),
            "demo": push(Page.DEMO),
        } | {
            page.name.lower().replace("_", " "): push(page)
            for page in (
                Page.CHOOSE_DEAL,
                Page.DEAL_NUMBER,
                Page.DAILY,
                Page.HISTORY,
                Page.STATISTICS,
                Page.RULES,
            )
        }
        self.stops: dict[str, Callable[[], None]] = {
            "menu": partial(self._open, go(Page.MENU)),
            "table": self._holding,
            "hint": self._hint,
            "open cards": lambda: self._table(Session(numbered_deal(DEAL, open_cards=True))),
            "time attack": lambda: self._table(played(20, 1, Mode.TIME_ATTACK)),
            "long runs": lambda: self._table(with_runs(7, 34, 2, 12, 19)),
            "watch": partial(self._open, go(ToWatch(played(44)))),
            "pause": self._pause,
            "help": self._help,
            "lost": lambda: self._table(self._lost),
            "summary": self._summary,
            "review": lambda: self._open(go(Page.MENU), push(ToReview(self._lost, True, reviewed()))),
            "try again": self._try_again,
            "better move": partial(self._try_again, "h"),
            "win": self._win,
            **school_stops.stops(driver),
            **arcade_stops.stops(driver),
            "tutorial": partial(self._open, go(ToTutorial(4))),
            **{name: partial(self._open, go(Page.MENU), then) for name, then in from_menu.items()},
            **{
                f"options {tab.lower()}": partial(self._options, tab)
                for tab in ("Look", "Play", "Sound", "Controls")
            },
            **ladder_stops.stops(driver),
        }

    def _open(self, *transitions: Transition) -> None:
        for transition in transitions:
            self._driver.loop.stage.follow(transition)
        for scene in self._driver.loop.stage.scenes:
            if isinstance(scene, TableScene):
                scene.view.board.skip_animations()
        self._driver.frame(0.2)

    def _table(self, session: Session) -> None:
        self._open(go(ToTable(session)))
        self._driver.frame(0.2)

    def _holding(self) -> None:
        self._table(session := played(44))
        scene = self._driver.scene
        scene.hand.focus = Hit(max(PILES, key=lambda pile: len(session.position.moves_from(pile))))
        self._driver.key("return")
        scene.view.board.skip_animations()

    def _hint(self) -> None:
        self._table(session := played(70))
        self._driver.scene.hints.hint = explain(view_of(session.position), winning_line()[70:])

    def _pause(self) -> None:
        self._table(played(44))
        self._driver.key("p")

    def _help(self) -> None:
        self._pause()
        self._open(push(ToHelp(self._driver.scene.session)))

    def _summary(self) -> None:
        with patch.object(self._driver.context.analysis, "ask") as ask_analysis:
            # The review is worked out once, and not for every tour.
            ask_analysis.return_value.poll.side_effect = chain([reviewed()], repeat(None))
            self._open(go(Page.MENU), push(ToSummary(self._lost)))

    def _try_again(self, *keys: str) -> None:
        self._open(go(Page.MENU), push(ToTry(self._lost, reviewed().mistakes[0])))
        self._driver.key(*keys)

    def _win(self) -> None:
        assert self._won.outcome is Outcome.WON
        self._open(go(ToWin(self._won)))
        for _ in range(5 * 120):
            self._driver.loop.stage.update(1 / 120)

    def _options(self, tab: str) -> None:
        self._open(go(Page.MENU), push(Page.OPTIONS))
        self._driver.scene.focus = f"tab {tab.lower()}"
        self._driver.key("return")

    def visit(self, name: str) -> None:
        self.stops[name]()
        self._driver.scene.invalidate()
        self._driver.frame(0)

"""The daily's result, par, mark and reward."""

from datetime import date, timedelta

import pygame
import pytest

from game.analysis.coach.coach import play_out
from game.analysis.process.questions import AskPar
from game.analysis.process.server import answer_to
from game.play.daily import DailyWin, Par
from game.play.deals import numbered_deal
from game.play.session import Session
from game.ui.panels.widgets import Badge, Figure
from game.ui.shell.transitions import Page, ToWin, go
from game.words.daily import par_figure, to_share
from tests.builders import position
from tests.support.ladder_stops import daily_win
from tests.support.players import MousePlayer


def figures(game):
    return {widget.caption: widget.value for widget in game.scene.widgets if isinstance(widget, Figure)}


def badges(game):
    return [widget.words for widget in game.scene.widgets if isinstance(widget, Badge)]


def test_the_win_gives_the_streak_at_once_and_par_when_the_coach_has_played(game):
    day = date(2026, 5, 9)
    daily_win(game.context.store, day - timedelta(1))
    game.loop.stage.follow(go(ToWin(daily_win(game.context.store, day))))
    assert figures(game) == {"time": "12:34", "moves": "96", "finding par": "–", "days in a row": "2"}
    game.until(lambda: "par" in figures(game))
    par = len(play_out(Session.daily(day).position))
    assert figures(game)["par"] == str(par)
    game.wait(15)
    MousePlayer(game).choose("Copy result")
    assert pygame.scrap.get_text().splitlines() == [
        "Box Kite daily, 9 May 2026",
        "Won unaided in 12:34",
        f"96 moves · {par - 96} under par",
        "2 days in a row",
    ]


def test_once_won_the_title_screen_is_marked_and_the_calendar_gives_the_result(game):
    assert game.scene.controls["daily"].describe().value == ""
    daily_win(game.context.store, date.today())
    game.loop.stage.follow(go(Page.MENU))
    assert game.scene.controls["daily"].describe().value == "Won"
    MousePlayer(game).choose("Daily")
    assert ("today" in game.scene.controls, "copy result" in game.scene.controls) == (False, True)
    assert figures(game)["day in a row"] == "1"


def test_the_win_that_fills_a_month_says_so_and_puts_a_kite_over_the_calendar(game):
    def sky():
        game.loop.stage.follow(go(Page.DAILY))
        game.wait(1)
        picture, panel = game.picture(), game.scene.frame
        return pygame.image.tobytes(picture.subsurface(panel.right, 0, 800 - panel.right, 500), "RGB")

    store = game.context.store
    for day in range(2, 29):
        daily_win(store, date(2026, 2, day))
    before = sky()
    game.loop.stage.follow(go(ToWin(daily_win(store, date(2026, 2, 1)))))
    assert "Every day of Feb 2026 won" in badges(game)
    assert sky() != before


def test_a_deal_that_the_coach_loses_has_no_par():
    assert answer_to(AskPar(position("5C", "9D"))) == Par(None)
    assert answer_to(AskPar(numbered_deal(1, depth=2).position())).moves >= 24
    assert par_figure(Par(None), thinking=False) == ("–", "the coach lost")


@pytest.mark.parametrize(
    ("par", "line"),
    [
        (None, "200 moves"),
        (Par(None), "200 moves · the coach lost this one"),
        (Par(200), "200 moves · level with par"),
        (Par(190), "200 moves · 10 over par"),
    ],
)
def test_the_lines_to_share_own_up_to_help(par, line):
    assert to_share(DailyWin(date(2027, 2, 28), 200, 61, False, 1), par, True).splitlines()[1:] == [
        "Won with help in 1:01",
        line,
        "1 day in a row · Every day of Feb 2027 won",
    ]

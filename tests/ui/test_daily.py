"""The daily's result, par, mark and reward."""

from datetime import date, timedelta

import pygame
import pytest
from babel import Locale

from game.analysis.coach.coach import play_out
from game.analysis.process.questions import AskPar
from game.analysis.process.server import answer_to
from game.play.daily import SHORT_DAILIES, DayResult, Par, daily_deal
from game.play.deals import FIRST_DAILY, numbered_deal
from game.play.ladder import Rung
from game.play.session import Session
from game.rules import Outcome
from game.ui.panels.widgets import Badge, Figure
from game.ui.shell.transitions import Page, ToDay, ToWin, go
from game.words.daily import par_figure, to_share
from game.words.language import first_weekday
from tests.builders import position
from tests.support.ladder_stops import daily_win
from tests.support.players import MousePlayer
from tools.build_catalogue import belongs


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
    assert game.scene.controls["daily"].describe().value == "Not played yet"
    daily_win(game.context.store, date.today())
    game.loop.stage.follow(go(Page.MENU))
    assert game.scene.controls["daily"].describe().value == "Won today\n1 day in a row"
    MousePlayer(game).choose("Daily")
    assert ("copy result 4" in game.scene.controls, "copy result 8" in game.scene.controls) == (False, True)
    assert game.scene.title().endswith("1 day in a row")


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
        (Par(None), "200 moves · the coach lost this one"),
        (Par(200), "200 moves · level with par"),
        (Par(190), "200 moves · 10 over par"),
    ],
)
def test_the_lines_to_share_own_up_to_help(par, line):
    assert to_share(DayResult(date(2027, 2, 28), 8, 200, 61, 96, False, 1), par, True).splitlines()[1:] == [
        "Won with help in 1:01",
        line,
        "1 day in a row · Every day of Feb 2027 won",
    ]


def test_the_short_deal_is_won_by_the_coach_and_keeps_the_streak(player, game):
    daily_win(game.context.store, date.today() - timedelta(1))
    player.choose("Daily", "play 4")
    session = game.scene.session
    assert session.deal == daily_deal(date.today(), 4) and session.deal.depth == 4
    game.wait(2)
    player.play(play_out(session.position))
    game.wait(15)
    assert figures(game)["days in a row"] == "2"
    assert game.context.store.day_result(date.today(), 8) is None


def test_each_listed_day_has_a_short_deal_of_its_own_date():
    numbers = [*map(int, SHORT_DAILIES.read_bytes().split())]
    assert [number // 1000 for number in numbers] == [
        int(f"{FIRST_DAILY + timedelta(days):%Y%m%d}") for days in range(len(numbers))
    ]
    assert belongs(Rung.DEPTH_4, numbers[-1])
    assert daily_deal(FIRST_DAILY + timedelta(len(numbers)), 4).number == numbers[0]


def test_a_past_loss_is_shown_and_is_copied_only_with_its_par(game):
    session = Session.daily(day := date(2026, 5, 9), 4)
    session.play(next(move for move in session.position.legal_moves() if not move.goes_home))
    session.given_up = True
    game.context.store.save(session)
    assert game.context.store.daily_results(day, day) == {day: Outcome.LOST}
    pygame.scrap.put_text("before")
    game.loop.stage.follow(go(ToDay(day)))
    game.scene.controls["copy result 4"].press(None)
    assert pygame.scrap.get_text() == "before"
    game.until(lambda: pygame.scrap.get_text() != "before")
    lines = ["Lost, with 0 of 48 home", f"1 move · par {len(play_out(session.deal.position()))}"]
    assert pygame.scrap.get_text().splitlines() == ["Box Kite short daily, 9 May 2026", *lines]
    assert game.scene.controls["play 4"].describe().value.splitlines() == lines


def test_the_week_begins_on_the_day_of_the_players_country(game, monkeypatch):
    for name in ("LC_ALL", "LC_TIME", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name in ("en_US", "en_GB", "pt_BR", "es_MX", "es_ES", "ar_EG", "tr_TR", "ja_JP", "dv_MV"):
        assert first_weekday([name]) == Locale.parse(name).first_week_day, name
    for setting, first in ("en_US.UTF-8", "Su"), ("de_DE", "Mo"), ("C", "Mo"):
        monkeypatch.setenv("LC_TIME", setting)
        game.loop.stage.follow(go(Page.DAILY))
        assert (
            next(words for widget in game.scene.widgets if (words := widget.spoken()) in ("Su", "Mo"))
            == first
        )

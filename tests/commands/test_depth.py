"""`--depth` and `new`."""

import json
import sys
from contextlib import closing
from datetime import date
from types import SimpleNamespace

import pytest

from game.cli import main
from game.commands.games import Games
from game.play.catalogue import deals_of
from game.play.daily import daily_deal
from game.play.deals import DEPTHS, daily_number, numbered_deal
from game.play.ladder import Category, Rung
from game.play.session import Session
from game.storage.store import Store


@pytest.fixture
def dealt(capsys):
    def dealt(line):
        assert main([*line.split(), "--json"]) == 0
        games = map(json.loads, capsys.readouterr().out.splitlines())
        return [(int(game["deal"]), game["depth"]) for game in games]

    return dealt


@pytest.fixture
def played(monkeypatch):
    """What `play` opens."""
    starts = []
    launch = SimpleNamespace(open_window=lambda start, *window: starts.append(start) or 0)
    monkeypatch.setitem(sys.modules, "game.ui.app.launch", launch)
    return lambda line: main(["play", *line.split()]) or starts.pop()


@pytest.mark.parametrize("command", ["show", "solve --jobs 1", "coach --jobs 1", "review --jobs 1"])
def test_every_command_takes_a_depth(dealt, command):
    assert dealt(f"{command} 1 5-6 --depth 2") == [(1, 2), (5, 2), (6, 2)]


@pytest.mark.parametrize("depth", DEPTHS)
def test_new_is_another_deal_of_the_catalogue_each_time_it_is_named(dealt, depth, home, monkeypatch):
    monkeypatch.setattr("game.play.catalogue.randrange", lambda stop: 0)
    assert dealt(f"show new NEW new --depth {depth}") == [
        (n, depth) for n in deals_of(Rung.at_depth(depth))[:3]
    ]
    assert not home.exists()


def test_new_follows_the_players_choices_and_history(played, monkeypatch):
    monkeypatch.setattr("game.play.catalogue.randrange", lambda stop: 0)
    assert played("new").category == Category(rung=Rung.BREEZE)
    with closing(Store.open()) as store:
        store.save_setting("grade", "gale")
        store.save_setting("open_cards", True)
        store.save(Session.numbered(deals_of(Rung.DEPTH_3)[0], depth=3))
    assert (
        played("new").category
        == played("new --depth 8").category
        == Category(rung=Rung.GALE, open_cards=True)
    )
    assert played("new --depth 3").deal == numbered_deal(deals_of(Rung.DEPTH_3)[1], True, 3)
    assert played("617").deal == numbered_deal(617)
    assert played("current --depth 3") == "current"


@pytest.mark.parametrize("command", ["show", "play"])
@pytest.mark.parametrize("game", ["daily", "gust", "current", "game.txt"])
def test_a_game_of_another_depth_is_refused(played, command, game, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.txt").write_text("deal: 4")
    with closing(Store.open()) as store:
        store.save(Session.numbered(1))
    assert main([command, game, "--depth", "3"]) == 2
    assert f"'{game}' has depth 8, not 3" in capsys.readouterr().err
    assert main([command, game, "--depth", "8"]) == 0


@pytest.mark.parametrize("depth", ["1", "9", "x", "", "2.0"])
def test_a_depth_is_from_two_to_eight(depth, capsys):
    assert main(["show", "1", "--depth", depth]) == 2
    assert "is not a depth from 2 to 8" in capsys.readouterr().err


def test_the_daily_at_depth_4_is_the_days_short_deal():
    (short,), (full,) = Games(["daily"], depth=4), Games(["daily"])
    assert (short.deal, short.day) == (daily_deal(date.today(), 4), date.today())
    assert full.deal.number == daily_number(date.today())

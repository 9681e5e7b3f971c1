"""From the menu to the end of a game, by real events through the real loop."""

from datetime import date

import pytest

from game.analysis.solver.solver import solve
from game.play.catalogue import grade_of
from game.play.deals import Grade, daily_number
from game.play.modes import Mode
from game.rules import Outcome
from tests.support.ladder_stops import store_a_slow_win
from tests.support.players import MousePlayer
from tests.support.tour import lost_game

by_pad_and_mouse = pytest.mark.parametrize("player", ["mouse", "pad"], indirect=True)


def win(player):
    game = player.driver
    session = game.scene.session
    player.play(solve(session.position).moves)
    game.wait(2)
    assert (game.page, session.outcome) == ("win", Outcome.WON)
    game.wait(5)
    return session


def test_a_new_game_is_won_and_signed_with_one_device(player, game):
    store_a_slow_win(game)
    player.choose("New Game")
    session = win(player)
    assert session.grade is grade_of(session.deal.number) is Grade.BREEZE
    player.choose("sign", "K", "I", "T", "Sign")
    assert game.page == "top_ten"
    assert game.context.store.top_ten(Mode.CLASSIC)[0][1:3] == ("KIT", session.score)
    player.choose("Back", "Next deal")
    assert game.page == "table"
    assert game.scene.session.deal != session.deal


def test_a_loss_is_announced_exactly_when_the_game_is_over(player, game):
    *moves, last = lost_game(24).record().moves
    player.choose("Choose a deal", "Enter a number", "2", "4", "Deal")
    player.play(moves)
    assert game.page == "table"
    player.make(last)
    game.wait(1)
    assert game.page == "lost"
    player.choose("Undo")
    assert (game.page, game.scene.session.record().moves) == ("table", tuple(moves))


@by_pad_and_mouse
def test_winning_the_daily_deal_starts_a_streak(player, game):
    player.choose("Daily", "play 8")
    session = win(player)
    assert session.deal.number == daily_number(date.today())
    assert game.context.store.daily_streak(date.today()) == 1
    assert len(game.context.store.top_ten(Mode.DAILY)) == 1


def test_a_game_is_won_with_no_audio_device(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    player = MousePlayer(launch())
    player.choose("New Game")
    assert win(player).score > 0

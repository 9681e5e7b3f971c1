"""Flight School, through the real loop."""

import pytest

from game.play.deals import Grade
from game.play.school import LESSONS, levels
from game.rules import Outcome
from game.ui import timing
from game.ui.input.actions import Action
from game.ui.shell.transitions import ToLevel, go
from game.words import school as words
from tests.support.players import PLAYERS, KeysPlayer, MousePlayer


def open_level(game, key):
    game.loop.stage.follow(go(ToLevel(key)))
    return game.scene


def stars(game):
    return game.context.store.stars()


def win(player):
    player.play(player.driver.scene.level.line)
    assert player.driver.scene.session.outcome is Outcome.WON
    player.driver.wait(2)


def slip(player):
    """The level's first card goes home too soon."""
    level = player.driver.scene.level
    player.make(next(move for move in level.start.moves_from(level.line[0].target) if move.goes_home))


@pytest.mark.parametrize("turn", range(len(PLAYERS)), ids=PLAYERS)
def test_every_level_is_won_by_one_device_or_another(game, turn):
    player, keys = list(PLAYERS.values())[turn](game), list(levels())[turn :: len(PLAYERS)]
    game.context.window.minimised = True  # Only the input matters here.
    for key in keys:
        open_level(game, key)
        win(player)
    assert stars(game) == dict.fromkeys(keys, 3)
    assert (game.context.store.history_count(), game.context.store.current()) == (0, None)


@pytest.mark.parametrize("device", PLAYERS)
def test_the_first_launch_leads_to_a_first_win_and_the_school_remembers(launch, device):
    game = launch(first_launch=True)
    player = PLAYERS[device](game)
    player.choose("teach")
    for lesson in LESSONS[:3]:
        for task in lesson.tasks:
            player.play(task)
        player.do(Action.CONFIRM)
    win(player)
    player.do(Action.CONFIRM)
    assert game.scene.level.key == "rules-2"
    game = launch(first_launch=True)
    assert game.page == "menu"
    player = PLAYERS[device](game)
    player.choose("more games", "school")
    assert game.scene.focus == "rules-2"
    assert game.scene.controls["rules-1"].describe().value == "3 of 3 stars"
    player.choose("tether-4")
    assert game.scene.level.key == "tether-4"


def test_a_miss_opens_the_review_at_the_slip_and_a_retry_starts_afresh(player, game):
    scene = open_level(game, "piles-1")
    slip(player)
    game.until(lambda: scene.missed)
    assert scene.message().words == words.miss()
    game.wait(timing.READING + 0.1)
    assert game.page == "review"
    game.until(lambda: game.scene.review.summary)
    assert game.scene.marks().slip
    player.do(Action.BACK)
    game.wait(timing.READING + 0.1)
    assert game.scene is scene
    player.do(Action.REDO)
    win(player)
    assert (stars(game), game.context.store.history_count()) == ({"piles-1": 3}, 0)


def test_a_miss_is_told_while_moves_remain_and_undoing_it_costs_a_star(game):
    player, scene = KeysPlayer(game), open_level(game, "tether-2")
    (tether,) = scene.session.position.tethers()
    player.make(next(move for move in scene.session.position.moves_from(tether) if move.goes_home))
    if scene.hand.held:
        player.do(Action.CONFIRM)
    assert scene.session.outcome is Outcome.PLAYING
    game.until(lambda: scene.missed)
    player.do(Action.UNDO)
    win(player)
    assert stars(game) == {"tether-2": 2}


def test_hints_win_a_level_but_take_no_star_that_was_already_won(game):
    player = MousePlayer(game)
    open_level(game, "rules-1")
    win(player)
    player.do(Action.REDO)
    scene = game.scene
    while not scene.won:
        player.do(Action.HINT)
        game.until(lambda: scene.hints.hint)
        player.do(Action.HINT)
    assert scene.session.assisted
    assert stars(game) == {"rules-1": 3}


def test_a_level_is_left_for_the_school_and_the_school_for_the_title(game):
    player = KeysPlayer(game)
    open_level(game, "suit-1")
    player.do(Action.BACK)
    player.choose("rules")
    assert game.page == "rules"
    player.choose("leave", "leave")
    assert game.page == "menu"


def test_the_last_level_leads_to_a_full_breeze_game(game):
    game.context.change(grade=Grade.GALE)
    open_level(game, list(levels())[-1])
    win(player := KeysPlayer(game))
    player.do(Action.CONFIRM)
    session = game.scene.session
    assert (game.page, session.grade, session.position.cards_home) == ("table", Grade.BREEZE, 0)


def test_playing_on_from_the_review_stays_in_the_school(game):
    player, scene = KeysPlayer(game), open_level(game, "piles-1")
    slip(player)
    game.until(lambda: scene.missed)
    player.do(Action.HINT)
    player.do(Action.SEND)
    assert game.page == "level"
    win(player)
    assert (stars(game), game.context.store.history_count()) == ({"piles-1": 2}, 0)

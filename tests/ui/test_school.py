"""Flight School, through the real loop."""

import shutil
from pathlib import Path
from random import Random

import pytest

from game.analysis.process.questions import AskWinnable
from game.play.deals import Deal, Grade
from game.play.habits import Habit
from game.play.school import CHAPTERS, LESSONS, exercises_of, levels
from game.play.session import Session
from game.rules import Outcome
from game.storage.files import FILE_NAME
from game.ui import timing
from game.ui.input.actions import Action
from game.ui.shell.dealer import start_chapter
from game.ui.shell.transitions import ToLevel, ToSchool, go
from game.words import school as words
from tests.support.players import PLAYERS, KeysPlayer, MousePlayer, PadPlayer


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
    player.make(next(move for move in level.deal.start.moves_from(level.line[0].target) if move.goes_home))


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
    for lesson in LESSONS[:4]:
        for task in lesson.tasks:
            player.play(task)
        player.do(Action.CONFIRM)
    win(player)
    player.do(Action.CONFIRM)
    assert game.scene.level.key == "rules-2"
    game = launch(first_launch=True)
    assert game.page == "menu"
    player = PLAYERS[device](game)
    player.choose("school")
    assert game.scene.focus == "rules-2"
    assert game.scene.controls["rules-1"].describe().value == "3 of 3 stars"
    player.choose("tab tether", "tether-4")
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
    assert game.scene.focus == "suit-1"
    player.choose("rules")
    assert game.page == "rules"
    player.choose("leave", "leave")
    assert game.page == "menu"


def test_a_habit_opens_at_its_lesson(game):
    opened = []
    for habit in Habit:
        game.loop.stage.follow(start_chapter(habit))
        opened.append(game.scene.lesson.key)
    assert opened == ["tether", "later", "closing", "ranks", "suit"]


def test_each_chapter_shows_whole_on_one_page(launch):
    game = launch(size=(1280, 800))
    game.loop.stage.follow(go(ToSchool()))
    for chapter in CHAPTERS:
        game.wait(0.5)
        assert game.scene.page_count == 1
        assert {exercise.key for exercise in exercises_of(chapter)} < set(game.scene.controls)
        PadPlayer(game).do(Action.REDO)


def test_with_large_text_a_tab_leads_straight_to_its_exercises(player, game):
    game.context.change(text_size=200)
    game.loop.stage.follow(go(ToSchool()))
    player.choose("tab ranks")
    assert game.scene.focus == "ranks"
    player.choose("ranks")
    assert game.scene.lesson.key == "ranks"


def test_stars_from_an_earlier_version_still_show(launch, home):
    home.mkdir()
    shutil.copyfile(Path(__file__).parents[1] / "fixtures" / "format-2.sqlite3", home / FILE_NAME)
    game = launch()
    game.context.change(language="en")
    game.loop.stage.follow(go(ToSchool("home")))
    shown = [game.scene.controls[key].describe().value for key in ("home", "rules-1", "rules-2", "tab rules")]
    assert shown == ["Done", "3 of 3 stars", "2 of 3 stars", "5 of 18 stars"]


def test_the_best_possible_shows_beside_par_unless_cards_are_hidden(game):
    assert open_level(game, "turn-2").readout()[1:3] == ("0 / par 19", "best 16")
    win(KeysPlayer(game))
    assert game.scene.message().words.endswith("The best possible is 16 moves.")
    assert open_level(game, "tether-deal").readout().note == ""


def losing_the_tether(start):
    """Tries random moves until some leave no tether, while play goes on and cards are still face down."""
    random = Random(0)
    while True:
        position, line = start, []
        while any(position.face_down) and (moves := position.legal_moves()):
            if not position.tethers():
                return line
            digging = [move for move in moves if move.source in position.tethers()]
            line.append(random.choice(digging or moves))
            position = position.play(line[-1])
            if len(line) > 30:
                break


def test_a_real_deal_does_not_tell_of_a_miss_while_cards_are_face_down(game):
    player, scene = KeysPlayer(game), open_level(game, "tether-deal")
    player.play(losing_the_tether(scene.session.position))
    assert any(scene.session.position.face_down)
    assert not scene.session.position.tethers()
    answers = []
    scene.analyse(AskWinnable(scene.session.position), answers.append)
    game.until(lambda: answers)
    player.do(Action.HINT)
    game.until(lambda: not scene.hints.waiting)
    assert (scene.missed, scene.playing) == (False, True)


def test_undoing_a_turned_card_in_a_real_deal_warns_and_costs_a_star(game):
    game.context.change(help_explained=False)
    player, scene = KeysPlayer(game), open_level(game, "later-deal")
    player.make(scene.level.line[0])
    player.do(Action.UNDO)
    player.choose("go on")
    win(player)
    assert stars(game) == {"later-deal": 2}


def test_a_real_deal_that_is_dealt_or_typed_in_is_an_ordinary_game(game, table):
    deal = levels()["tether-deal"].deal
    for session in (
        Session.numbered(deal.number, depth=deal.depth),
        Session(Deal(deal.start, depth=deal.depth)),
    ):
        table(session)
        assert game.page == "table"
    table(Session(deal).branch(0))
    assert game.page == "level"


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

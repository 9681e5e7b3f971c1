"""Hints, the solver's answers and the tether, with the real analysis process."""

import pytest

from game.analysis.process.questions import AskHint
from game.play.deals import Deal, numbered_deal
from game.play.gestures import finishing_moves
from game.play.modes import Mode
from game.play.school import Topic, exercises_on
from game.play.session import Session
from game.rules import Outcome
from game.ui import timing
from game.ui.input.actions import Action
from game.ui.shell.transitions import Page, go
from game.ui.table.fan import Hit
from game.words.hints import describe_hint
from tests.builders import move, position
from tests.support.players import MousePlayer
from tests.support.tour import lost_game, winning_line
from tests.support.tour import played as game_in_progress
from tests.ui.layouts import assert_settles, played


def reply(game):
    game.until(lambda: game.page == "table" or game.scene.reply != "Thinking…")
    return getattr(game.scene, "reply", None)


def spoilt():
    """A game that has just given up its last tether."""
    session = game_in_progress(0)
    for step in winning_line():
        session.play(step)
        for slip in session.position.legal_moves():
            after = session.position.play(slip)
            if not after.tethers() and after.legal_moves():
                session.play(slip)
                return session
    raise AssertionError("the line never exposes its last tether")


def test_a_hint_shows_a_move_with_a_reason_and_a_second_press_plays_it(player, game, table):
    scene = table(Session(numbered_deal(4)))
    player.do(Action.HINT)
    game.until(lambda: scene.hints.hint)
    hint = scene.hints.hint
    assert describe_hint(scene.session.position, hint) == scene.message().words
    assert (scene.marks().hint.cards.slot, played(scene)) == (hint.move.source, "")
    player.do(Action.HINT)
    assert (scene.session.record().moves, scene.session.assisted) == ((hint.move,) * hint.count, True)


def test_a_hint_for_an_earlier_position_is_never_shown(game, table):
    scene = table(game_in_progress(10))
    game.key("h", "z")
    later = game.context.analysis.ask(AskHint(scene.session.position))
    game.until(later.poll)
    game.wait(1)
    assert scene.hints.hint is None


def test_watching_is_slow_enough_to_read_and_can_be_paused_stepped_and_hurried(player, game, table):
    session = table(Session(numbered_deal(4))).session
    game.key("p")
    player.choose("Help", "Watch")
    hints = game.scene.coach.hints

    def steps_after(seconds, *actions):
        game.until(lambda: hints.hint)
        before = session.cursor
        for action in actions:
            player.do(action)
        game.wait(seconds)
        return session.cursor - before

    assert (steps_after(2), steps_after(1.1)) == (0, 1)
    assert (steps_after(9, Action.CONFIRM), steps_after(0, Action.REDO)) == (0, 1)
    assert steps_after(0.8, Action.POUR, Action.POUR, Action.CONFIRM) == 1
    player.do(Action.BACK)
    assert (game.page, game.scene.session, session.assisted) == ("table", session, True)
    assert game.context.store.current().record() == session.record()


def test_can_i_still_win_and_rewind(game, table):
    session, mouse = table(spoilt()).session, MousePlayer(game)
    depth = session.now.move_count
    game.key("p")
    assert not session.assisted
    mouse.choose("Help", "Can I still win?")
    assert reply(game).startswith("No.")
    mouse.choose("Rewind")
    reply(game)
    assert (game.page, session.now.move_count, session.assisted) == ("table", depth - 1, True)
    assert_settles(game)
    game.key("p")
    mouse.choose("Help", "Can I still win?")
    assert reply(game).startswith("Yes")


def test_a_deal_that_rewind_calls_hopeless_stops_counting(game, table):
    session = table(
        game_in_progress(0, next(n for n in range(1, 99) if not numbered_deal(n).has_tether))
    ).session
    MousePlayer(game).make(session.position.legal_moves()[0])
    game.key("p")
    assert game.context.store.statistics(session.category).played == 1
    MousePlayer(game).choose("Help", "Rewind")
    assert reply(game).startswith("This deal could never be won")
    assert game.context.store.statistics(session.category).played == 0


@pytest.mark.parametrize(
    "keys",
    [["h"], ["z"], ["p", "down", "return", "down", "right", "return"]],
    ids=["hint", "undo", "restart"],
)
def test_the_first_help_says_what_it_costs_and_only_once(game, table, keys):
    game.context.change(help_explained=False)
    turned = next(n for n in range(1, 50) if game_in_progress(n).undo_would_peek)
    session = table(game_in_progress(turned)).session
    game.key(*keys)
    assert (game.page, session.assisted) == ("question", False)
    game.key("return")
    assert (game.page, session.assisted) == ("table", True)
    session = table(game_in_progress(turned)).session
    game.key(*keys)
    assert (game.page, session.assisted) == ("table", True)


def test_declining_help_leaves_the_game_unaided(game, table):
    game.context.change(help_explained=False)
    scene = table(game_in_progress(5))
    game.key("h", "escape")
    assert (game.page, scene.session.assisted, scene.hints.waiting) == ("table", False, False)


def test_a_dead_end_is_said_and_offers_what_a_loss_does(game, table):
    scene = table(Session(Deal(position("5C 6D", "7H", "3S | TC", "2H"))))
    game.click(MousePlayer(game).spot(Hit(3)), times=2)
    game.wait(1)
    assert (game.page, scene.message().words[:10]) == ("lost", "A dead end")
    assert {"undo", "retry", "new deal", "review"} <= set(game.scene.controls)


def test_giving_up_the_only_tether_asks_once(player, game, table):
    scene = table(Session(Deal(exercises_on(Topic.TETHER)[0].position())))
    player.make(move("2-K"))
    player.choose("Keep it")
    assert played(scene) == ""
    player.make(move("2-K"))
    player.choose("Play it")
    game.wait(1)
    assert (played(scene), game.page) == ("2-K", "lost")
    player.choose("Undo")
    player.make(move("2-K"))
    game.wait(1)
    assert game.page == "lost"


def test_finishing_is_offered_not_done_and_is_no_help(player, game, table):
    sessions = map(game_in_progress, range(len(winning_line()) - 30, len(winning_line())))
    session = next(session for session in sessions if finishing_moves(session.position))
    assert table(session).prompts().help.words == "Finish"
    assert session.outcome is Outcome.PLAYING
    player.do(Action.HINT)
    game.wait(4)
    assert (game.page, session.assisted) == ("win", False)


@pytest.mark.parametrize(
    ("mode", "depth", "offered"),
    [(Mode.CLASSIC, 8, True), (Mode.CLASSIC, 4, False), (Mode.TIME_ATTACK, 8, False)],
)
def test_a_finish_with_pours_is_offered_only_in_a_full_untimed_game(game, table, mode, depth, offered):
    scene = table(Session(Deal(exercises_on(Topic.TETHER)[0].position(), depth=depth), mode))
    game.until(lambda: not (scene.finish.request and scene.finish.request.waiting))
    assert bool(scene.finish.moves) == offered
    if offered:
        game.key("h")
        assert (played(scene)[:3], len(scene.session.steps), scene.session.assisted) == ("3-2", 1, False)
        game.wait(2)
        assert game.page == "win"


def test_attract_mode_plays_touches_nothing_and_stops(game):
    store = game.context.store
    store.save(game_in_progress(5))
    before = store.current_summary(), store.statistics(store.current().category)
    for stop in (lambda: game.key("return"), lambda: game.focus(False)):
        game.wait(timing.ATTRACT_AFTER + 1)
        assert game.page == "demo"
        game.until(lambda: game.scene.session.now.move_count)
        stop()
        assert game.page == "menu"
    game.wait(timing.ATTRACT_AFTER + 1)
    assert (game.page, store.current_summary(), store.statistics(store.current().category)) == (
        "menu",
        *before,
    )


def test_going_back_to_a_lost_game_says_that_it_is_help(game):
    game.context.store.save(lost_game(10))
    game.context.change(help_explained=False)
    game.loop.stage.follow(go(Page.MENU))
    mouse = MousePlayer(game)
    mouse.choose("continue", "not now")
    assert (game.page, game.context.store.current().assisted) == ("menu", False)

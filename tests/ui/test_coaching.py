"""Hints, the solver's answers and the tether, with the real analysis process."""

from game.analysis.solver.solver import solve
from game.play.deals import Deal, numbered_deal
from game.play.gestures import finishing_moves
from game.play.lessons import LESSONS
from game.play.session import Session
from game.rules import Outcome
from game.ui import timing
from game.ui.input.actions import Action
from game.words.hints import describe_hint
from tests.builders import move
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
    game.until(lambda: not game.context.analyst.busy)
    assert scene.hints.hint is None


def test_watching_lets_the_coach_play_until_any_input(game, table):
    scene = table(Session(numbered_deal(4)))
    game.key("p")
    MousePlayer(game).choose("Watch")
    game.until(lambda: len(scene.session.steps) >= 3)
    game.key("z")
    steps = scene.session.cursor
    game.wait(3)
    assert (scene.session.cursor, scene.session.can_redo, scene.session.assisted) == (steps, False, True)


def test_can_i_still_win_and_rewind(game, table):
    session, mouse = table(spoilt()).session, MousePlayer(game)
    depth = session.now.move_count
    game.key("p")
    assert not session.assisted
    mouse.choose("Can I still win?")
    assert reply(game).startswith("No.")
    mouse.choose("Rewind")
    reply(game)
    assert (game.page, session.now.move_count, session.assisted) == ("table", depth - 1, True)
    assert_settles(game)
    game.key("p")
    mouse.choose("Can I still win?")
    assert reply(game).startswith("Yes")


def test_a_lost_game_says_where_it_slipped_and_shows_the_win(game, table):
    session, mouse = lost_game(4), MousePlayer(game)
    table(session)
    mouse.choose("Why?")
    said = reply(game)
    mouse.choose("Show the win")
    replay = game.scene.session
    assert f"move {replay.cursor + 1}:" in said
    assert not solve(session.now.back_to(replay.cursor + 1).position).moves
    assert solve(replay.position).moves
    game.key(*["right"] * len(replay.steps))
    assert (replay.outcome, session.outcome) == (Outcome.WON, Outcome.LOST)


def test_a_dead_deal_is_called_dead(game, table):
    table(lost_game(next(n for n in range(1, 99) if not numbered_deal(n).has_tether)))
    MousePlayer(game).choose("Why?")
    assert reply(game) == "This deal could never be won."


def test_giving_up_the_only_tether_asks_once(player, game, table):
    scene = table(Session(Deal(LESSONS[-1].position())))
    player.make(move("3-K"))
    player.choose("Keep it")
    assert played(scene) == ""
    player.make(move("3-K"))
    player.choose("Play it")
    assert (played(scene), game.page) == ("3-K", "lost")
    player.choose("Undo")
    player.make(move("3-K"))
    assert game.page == "lost"


def test_finishing_is_offered_not_done_and_is_no_help(player, game, table):
    sessions = map(game_in_progress, range(len(winning_line()) - 30, len(winning_line())))
    session = next(session for session in sessions if finishing_moves(session.position))
    assert table(session).prompts()[0].words == "Finish"
    assert session.outcome is Outcome.PLAYING
    player.do(Action.HINT)
    game.wait(4)
    assert (game.page, session.assisted) == ("win", False)


def test_attract_mode_plays_touches_nothing_and_stops(game):
    store = game.context.store
    store.save(game_in_progress(5))
    before = store.current_summary(), store.statistics(False)
    for stop in (lambda: game.key("return"), lambda: game.focus(False)):
        game.wait(timing.ATTRACT_AFTER + 1)
        assert game.page == "demo"
        game.until(lambda: game.scene.session.now.move_count)
        stop()
        assert game.page == "menu"
    game.wait(timing.ATTRACT_AFTER + 1)
    assert (game.page, store.current_summary(), store.statistics(False)) == ("menu", *before)

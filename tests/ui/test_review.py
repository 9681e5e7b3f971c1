"""The review screen, with the real analysis process."""

import pytest

from game.analysis.review.findings import TryResult
from game.analysis.solver.solver import solve
from game.play.deals import numbered_deal
from game.play.gestures import gestures
from game.play.modes import Mode
from game.ui.input.actions import Action
from tests.support.players import MousePlayer
from tests.support.tour import lost_game, played, reviewed


@pytest.fixture
def review(game, table):
    def open_for(session, player=None):
        table(session)
        game.wait(2)
        (player or MousePlayer(game)).choose("Review")
        if game.page != "review":  # That press only cut the celebration short.
            (player or MousePlayer(game)).choose("Review")
        scene = game.scene
        game.until(lambda: not scene.reviewing.waiting)
        return scene

    return open_for


def test_next_mistake_shows_both_moves_and_why_and_a_try_is_judged(player, game, review):
    scene, worst = review(lost_game(24), player), reviewed().marks.mistakes[0]
    while scene.at < worst.at:
        player.do(Action.REDO)
    marks = scene.marks()
    assert (scene.at, marks.hint.cards.slot, marks.slip.cards.slot) == (
        worst.at,
        worst.better[0].source,
        worst.played[0].source,
    )
    assert scene.message().words.startswith("Mistake: ")
    player.do(Action.HINT)
    for moves, verdict in ((worst.played, TryResult.NO_BETTER), (worst.better, TryResult.AS_GOOD)):
        for gesture in list(gestures(game.scene.session.position, moves)):
            if game.scene.verdict in (None, TryResult.UNFINISHED):
                player.make(*gesture)
                game.until(lambda: not game.scene.judging.waiting)
        assert game.scene.verdict is verdict
        player.do(Action.UNDO)
    player.do(Action.BACK if game.context.devices.in_hand == "keys" else Action.PAUSE)
    assert (game.scene, scene.at, game.context.store.history_count()) == (scene, worst.at, 1)


def test_play_from_here_is_a_new_assisted_game(player, game, review):
    scene = review(lost := lost_game(25, Mode.TIME_ATTACK), player)
    game.key("down")
    at = scene.at
    player.do(Action.SEND)
    session = game.scene.session
    assert (game.page, session.mode, session.assisted) == ("table", Mode.CLASSIC, True)
    assert (session.record().moves, lost.assisted) == (lost.record().moves[:at], False)


def test_the_graph_scrubs_by_click_drag_and_wheel(game, review):
    scene = review(session := played(None))
    area, last = scene.graph.area, session.now.move_count
    game.click(area.move(-2, 0).midright)
    assert scene.at == last
    game.drag(area.center, (area.left - 5, area.bottom + 50))
    assert scene.at == 0
    game.scroll(-1)
    game.hover(area.center)
    assert 0 < scene.at < 10
    assert scene.view.board.position == session.now.back_to(scene.at).position
    assert not session.assisted


def test_playing_stops_at_each_mistake(game, review):
    scene = review(lost_game(24))
    first = next(at for at in scene.stops() if at)
    game.key("r", "r", "r", "return")
    game.wait(10, frame=0.1)
    assert (scene.at, scene.pace.playing) == (first, False)


def test_hindsight_marks_the_last_winnable_position(game, review):
    scene = review(session := lost_game(4))
    while scene.at < scene.last_winnable:
        game.key("y")
    assert "indsight" in scene.message().words
    assert solve(session.now.back_to(scene.at).position).moves
    assert not solve(session.now.back_to(scene.at + 1).position).moves


def test_a_dead_deal_is_called_dead(review):
    scene = review(session := lost_game(next(n for n in range(1, 99) if not numbered_deal(n).has_tether)))
    assert "this deal could never be won" in scene.message().words
    assert session.hopeless


def test_reviewing_a_game_that_can_go_on_makes_it_assisted_and_leaves_the_current_game(game):
    store = game.context.store
    for session in (played(20), played(5, 1)):
        store.save(session)
    old = store.history(1, 1)[0]
    MousePlayer(game).choose("Records", f"game {old.id}", "Review")
    assert (game.page, store.load(old.id).assisted, store.current_summary().number) == ("review", True, 1)

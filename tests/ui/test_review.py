"""The review's screens, with the real analysis process."""

import pytest

from game.analysis.review.findings import TryResult
from game.analysis.solver.solver import solve
from game.play.deals import numbered_deal
from game.play.gestures import gestures
from game.play.habits import Count, Habit
from game.play.modes import Mode
from game.play.school import chapter_on, exercises_of
from game.ui.input.actions import Action
from game.words.review import describe_better
from tests.support.players import MousePlayer
from tests.support.tour import lost_game, played, reviewed


@pytest.fixture
def summary(game, table):
    def open_for(session, player=None):
        table(session)
        game.wait(2)
        (player or MousePlayer(game)).choose("Review")
        if game.page != "summary":  # That press only cut the celebration short.
            (player or MousePlayer(game)).choose("Review")
        scene = game.scene
        game.until(lambda: not scene.reviewing.waiting)
        return scene

    return open_for


@pytest.fixture
def review(game, summary):
    def open_for(session, player=None):
        summary(session, player)
        (player or MousePlayer(game)).choose("Every move")
        return game.scene

    return open_for


def test_the_summary_names_a_habit_in_counts_and_leads_to_its_chapter(player, game, summary):
    scene = summary(lost_game(24), player)
    assert [widget.spoken() for widget in scene.widgets[:2]] == [
        "Go home later",
        "While cards were still face down, you sent a card home 7 times out of the 7 that you could.\n"
        "With good play it would be about 2.",
    ]
    player.choose("Practise this habit")
    assert game.scene.lesson is exercises_of(chapter_on(Habit.HOME_LATER))[0]


def test_the_deciding_move_is_tried_again_before_the_answer_is_shown(player, game, summary):
    summary(lost_game(24), player)
    player.choose("The deciding move")
    scene, worst, chances = game.scene, reviewed().mistakes[0], reviewed().chances
    marks, words = scene.marks(), scene.message().words
    assert (scene.at, marks.slip.cards, marks.hint) == (
        worst.at,
        (worst.played[0].source, len(worst.played)),
        None,
    )
    assert f"fell from {chances[worst.at]:.0%} to {chances[worst.end]:.0%}." in words
    player.do(Action.HINT)
    position = game.scene.session.position
    assert (game.scene.marks().hint, game.scene.message().words[:18]) == (None, "Find a better move")

    def verdict_on(moves):
        for gesture in list(gestures(position, moves)):
            player.make(*gesture)
            game.until(lambda: not game.scene.judging.waiting)
        assert game.scene.marks().hint is None
        return game.scene.verdict

    assert verdict_on(worst.played) is TryResult.NO_BETTER
    player.do(Action.HINT)
    assert game.scene.marks().hint.cards.slot == worst.better[0].source
    assert game.scene.message().words == describe_better(position, worst)
    assert verdict_on(worst.better) is TryResult.AS_GOOD
    player.do(Action.BACK if game.context.devices.in_hand == "keys" else Action.PAUSE)
    assert (game.scene, scene.at, game.context.store.history_count()) == (scene, worst.at, 1)


def test_stepping_shows_each_lapse_that_the_summary_counts_and_blames_no_mistake_on_luck(game, review):
    scene, said = review(lost_game(24)), {}
    while scene.at not in said:
        said[scene.at] = scene.message().words
        game.key("right")
    lapses = [at for at in said if "Habit broken" in said[at]]
    assert len(scene.review.lapses) == 7
    assert lapses == [at for at in scene.review.lapses if at not in (*scene.marked, scene.last_winnable)]
    assert said[lapses[0]].endswith("\nHabit broken, 1 of 7: Go home later.")
    scene.review = scene.review._replace(lapses=(), luck=(-1,) * len(scene.review.luck))
    scene.at = scene.review.shown[0].end
    assert "unlucky" not in scene.message().words


def test_single_steps_and_jumps_to_a_mistake(player, review):
    scene, places = review(lost_game(24), player), []
    for action in (Action.RIGHT, Action.RIGHT, Action.LEFT, Action.REDO, Action.UNDO):
        player.do(action)
        places.append(scene.at)
    assert places == [1, 2, 1, min(mistake.at for mistake in reviewed().shown), 0]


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
    first = min(scene.marked)
    game.key("down", "down", "down", "return")
    game.wait(12, frame=0.1)
    assert (scene.at, scene.pace.playing) == (first, False)


def test_hindsight_marks_the_last_winnable_position(game, review):
    scene = review(session := lost_game(24))
    while scene.at < scene.last_winnable:
        game.key("right")
    assert "indsight" in scene.message().words
    assert solve(session.now.back_to(scene.at).position).moves
    assert not solve(session.now.back_to(scene.at + 1).position).moves


def test_a_dead_deal_is_called_dead(summary):
    scene = summary(session := lost_game(next(n for n in range(1, 99) if not numbered_deal(n).has_tether)))
    assert any("this deal could never be won" in widget.spoken() for widget in scene.widgets)
    assert session.hopeless


def test_reviewing_a_game_that_can_go_on_makes_it_assisted_and_leaves_the_current_game(game):
    store = game.context.store
    for session in (played(20), played(5, 1)):
        store.save(session)
    old = store.history(1, 1)[0]
    MousePlayer(game).choose("Records", f"game {old.id}", "Review")
    assert (game.page, store.load(old.id).assisted, store.current_summary().number) == ("summary", True, 1)


def test_statistics_counts_the_games_that_kept_each_habit(game):
    store = game.context.store
    for number, closed in ((24, 0), (25, 2), (26, 0)):
        store.save(lost := lost_game(number))
        store.save_review(lost, 50, dict.fromkeys(Habit, Count(0, 9)) | {Habit.PILES: Count(closed, 9)})
    MousePlayer(game).choose("Records", "Statistics")
    spoken = {widget.spoken() for widget in game.scene.widgets}
    assert {"Keep your piles · 2 of 3", "Build in suit · 3 of 3"} <= spoken

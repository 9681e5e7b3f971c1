"""Scoring, the kite and the endings, as the player sees and hears them."""

import pytest

from game.ui import timing
from game.ui.draw.canvas import Canvas
from tests.support.ladder_stops import store_a_slow_win
from tests.support.players import MousePlayer
from tests.support.tour import lost_game, played, winning_line
from tests.ui.layouts import arranged, assert_settles

SWEEP = "8H,7H,6H,5H,4H,3H,2H"


@pytest.fixture
def heard(game, monkeypatch):
    cues = []
    monkeypatch.setattr(game.context.audio, "play", lambda *cue: cues.append(cue))
    return cues


def popups(scene):
    return [piece.looks[:2] for piece in scene.view.score.popup(scene.theme, scene.view.layout)]


def meter(scene):
    return [
        (piece.paint.__name__, piece.looks[0])
        for piece in scene.view.score.meter(scene.theme, scene.view.layout)
    ]


def test_the_score_waits_for_the_card_and_then_rolls(game, table):
    scene = table(arranged("3H,2H", "6S", "7S"))
    game.key("f")
    shown = [scene.view.score.points]
    for _ in range(8):
        game.wait(0.1)
        shown.append(scene.view.score.points)
    assert (shown[:2], shown[-1], scene.session.score) == ([0, 0], 50, 50)
    assert shown == sorted(shown) and len(set(shown)) > 3


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_pour_has_one_popup_that_adds_up_and_a_meter_that_builds_and_breaks(
    game, table, heard, reduced_motion
):
    game.context.change(reduced_motion=reduced_motion)
    scene = table(arranged(SWEEP, "5C,6S", "7S"))
    game.key("g")
    seen = []
    for _ in range(25):
        game.wait(0.04)
        assert len(popups(scene)) <= 1
        seen += popups(scene)
    assert (seen[0], seen[-1]) == (("+50", ""), (f"+{scene.session.score}", "×4"))
    assert meter(scene) == [("_paint_meter", 7)]
    assert [step for name, step, _ in heard if name == "streak"] == [0, 1, 2]
    game.key("right", "return", "return")
    game.wait(0.3)
    assert (meter(scene), heard[-1][0]) == ([("_paint_broken_meter", 7)], "streak-break")
    assert_settles(game)
    assert not meter(scene)


def test_undo_takes_the_shown_score_back_at_once(game, table):
    scene = table(arranged(SWEEP, "6S", "7S"))
    game.key("g")
    game.wait(0.4)
    game.key("z")
    game.wait(1)
    assert (scene.view.score.points, popups(scene), meter(scene)) == (0, [], [])


def test_sounds_come_from_their_piles_side(game, table, heard):
    table(arranged("5C", "2H", "2H", "6S"))
    game.key("return", "return")
    game.wait(0.5)
    pans = {name: pan for name, _, pan in heard}
    assert pans["flip"] < -0.5 < 0.5 < pans["place"]


def kite_top(scene):
    *_, kite = scene.view.kite.pieces(scene.theme, scene.view.layout)
    return kite.area.top


def test_the_kite_climbs_with_the_cards_and_the_table_comes_to_rest(game, table):
    scene = table(arranged(SWEEP, "6S", "7S"))
    low = kite_top(scene)
    game.key("g")
    game.wait(timing.KITE_TUG + 1)
    assert (kite_top(scene) < low - 10, scene.animating) == (True, False)


def test_a_loss_brings_the_kite_down_and_says_how_close_it_was(game, table):
    (session := lost_game(24)).undo()
    scene = table(session)
    flying = kite_top(scene)
    game.key("y")
    game.wait(3)
    assert kite_top(scene) > flying + 20
    assert scene.message().words == f"No moves left, with {session.position.cards_home} of 96 home"
    game.key("z")
    game.wait(1)
    assert kite_top(scene) == pytest.approx(flying, abs=8)


def test_each_place_has_its_music(game, table, monkeypatch):
    pieces = []
    monkeypatch.setattr(game.context.audio, "set_music", pieces.append)
    table(arranged("5C", "6H"))
    game.key("p")
    game.click(game.scene.controls["menu"].rect.center)
    assert pieces == ["table", "table", "title"]


def words_on_screen(game, monkeypatch):
    shown, draw_text = [], Canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(
            Canvas,
            "text",
            lambda canvas, words, *rest, **at: shown.append(words) or draw_text(canvas, words, *rest, **at),
        )
        game.scene.draw(Canvas(game.context.window.surface, game.scene.theme), 0)
    return shown


def test_a_win_holds_the_table_launches_and_counts_its_bonuses_one_by_one(game, table, heard, monkeypatch):
    store_a_slow_win(game)
    session = table(played(len(winning_line()) - 1)).session
    MousePlayer(game).play(winning_line()[-1:])
    game.wait(timing.WIN_HOLD)
    assert game.page == "table"
    game.until(lambda: game.page == "win")
    stages = []
    for wait in (timing.LAUNCH - 0.2, 0.4, timing.BONUS, timing.BONUS, 1):
        game.wait(wait)
        stages.append(words_on_screen(game, monkeypatch))
    parts = [sum(words.startswith(("Table", "Win +", "Speed +")) for words in stage) for stage in stages]
    assert (stages[0], parts) == ([], [0, 1, 2, 3, 3])
    assert ("Best score" in stages[3], "Best score" in stages[4], f"{session.score:,}" in stages[4]) == (
        False,
        True,
        True,
    )
    assert [name for name, *_ in heard[-5:]] == ["launch", "bonus", "bonus", "bonus", "win"]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_press_or_reduced_motion_gives_the_whole_result_at_once(game, table, monkeypatch, reduced_motion):
    game.context.change(reduced_motion=reduced_motion)
    store_a_slow_win(game)
    session = table(played(None)).session
    if not reduced_motion:
        game.key("f9")
    assert {f"{session.score:,}", "Win +5,000", "Best score"} <= {*words_on_screen(game, monkeypatch)}

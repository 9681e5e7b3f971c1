"""Time Attack, and the tension that it shares with Ascent."""

import pygame
import pytest

from game.analysis.solver.solver import solve
from game.play.modes import TIME_ATTACK_CLOCK, Mode
from game.ui import timing
from game.ui.draw.canvas import Canvas
from game.ui.shell.transitions import ToResult, ToTable, go
from tests.support.players import MousePlayer
from tests.support.tour import played, winning_line


@pytest.fixture
def sounds(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.context.audio, "play", lambda name, *rest: heard.append(name))
    return heard


@pytest.fixture
def written(game, monkeypatch):
    """Lets time pass, and gives each piece of text that was drawn, with its place."""
    drawn, draw_text = [], Canvas.text

    def recording(canvas, words, *looks, **anchor):
        drawn.append((words, rect := draw_text(canvas, words, *looks, **anchor)))
        return rect

    def during(seconds):
        drawn.clear()
        game.wait(seconds, 0.1)
        return list(drawn)

    monkeypatch.setattr(Canvas, "text", recording)
    return during


def with_seconds(left, moves=5):
    session = played(moves, mode=Mode.TIME_ATTACK)
    session.tick(session.seconds_left - left)
    return session


@pytest.mark.parametrize(
    ("player", "speed", "mode"),
    [("mouse", 100, Mode.TIME_ATTACK), ("pad", 50, Mode.SLOW_TIME_ATTACK)],
    indirect=["player"],
)
def test_time_attack_is_won_and_ranked_with_its_own_speed(player, game, speed, mode):
    game.context.change(clock_speed=speed)
    player.choose("Time Attack")
    player.play(solve(game.scene.session.position).moves)
    game.wait(4)
    assert (game.page, game.context.store.current().mode) == ("win", mode)
    assert [each for each in Mode if game.context.store.top_ten(each)] == [mode]


def test_time_attack_gives_no_help_hides_its_cards_and_runs_out(game):
    mouse = MousePlayer(game)
    mouse.choose("Time Attack")
    scene, session = game.scene, game.scene.session
    line = solve(session.position).moves
    opening = line[: next(i for i, move in enumerate(line) if move.goes_home) + 1]
    mouse.play(opening)
    assert session.seconds_left > TIME_ATTACK_CLOCK.start - session.seconds
    game.key("z", "h")
    assert (session.now.move_count, session.assisted) == (len(opening), False)

    game.focus(False)
    card = scene.view.layout.cells[12].center
    left = session.seconds_left
    game.wait(5)
    assert (game.page, scene.covered, session.seconds_left) == ("pause", True, left)
    assert not {"restart", "rewind", "watch", "can i win", "copy"} & set(game.scene.controls)
    game.focus(True)
    hidden = game.picture().get_at(card)
    mouse.choose("Resume")
    assert game.picture().get_at(card) != hidden

    game.wait(left - 1)
    assert game.page == "timed"
    game.wait(3)
    assert (game.page, session.out_of_time) == ("result", True)
    assert game.context.store.top_ten(Mode.TIME_ATTACK)[0].score == session.score


@pytest.mark.parametrize("options", [{}, {"animation_speed": 50}, {"reduced_motion": True}], ids=str)
def test_the_clock_waits_for_the_deal_and_a_count_of_three(game, sounds, written, options):
    game.context.change(**options)
    game.loop.stage.follow(go(ToTable(session := played(0, mode=Mode.TIME_ATTACK))))
    calls = []
    while session.seconds < 0.01:
        calls += [words for words, _ in written(0.1) if words in ("3", "2", "1", "Go!")]
    assert not game.scene.view.cards_moving
    assert list(dict.fromkeys(calls))[-2:] == ["1", "Go!"]
    assert [name for name in sounds if name != "deal"] == ["countdown"] * 3 + ["go"]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_time_earned_reaches_the_bar(game, table, sounds, written, reduced_motion):
    game.context.change(reduced_motion=reduced_motion)
    first = next(i for i, move in enumerate(winning_line()) if move.goes_home)
    band = table(with_seconds(40, first)).view.layout.bars.band
    MousePlayer(game).make(winning_line()[first])
    at_the_bar = [band.contains(rect) for words, rect in written(1.5) if words == "+10 s"]
    assert (at_the_bar[0], at_the_bar[-1], sounds.count("refill")) == (True, True, 1)


def test_danger_is_seen_and_heard_and_leaves_the_cards_alone(game, table, sounds):
    layout = table(with_seconds(23)).view.layout

    def looks():
        picture = game.picture()
        card = picture.subsurface(layout.cells[12].inflate(-20, -20))
        return pygame.image.tobytes(card, "RGB"), picture.get_at((2, layout.cells[11].centery)).r

    card, calm = looks()
    game.wait(20)
    assert looks()[0] == card and looks()[1] > calm + 60
    assert (sounds.count("warning"), sounds.count("heartbeat")) == (1, 9)


def test_no_message_covers_the_bar(game, table):
    game.context.change(status_line=True, text_size=200)
    layout = table(with_seconds(30)).view.layout
    assert layout.bars.band.collidelist([layout.strip, layout.bars.header, *layout.cells]) < 0


@pytest.mark.parametrize("left", [60, 9])
def test_a_still_table_is_drawn_only_as_its_clock_ticks(game, table, left):
    table(with_seconds(left + 0.9))
    assert sum(game.frame() for _ in range(180)) == 3


def test_presses_that_run_on_past_the_end_start_nothing(game, table):
    table(with_seconds(2))
    game.wait(0.6)
    for _ in range(9):
        game.key("return", "down")
        game.wait(0.3)
        if game.page == "result":
            game.click(game.scene.controls["new deal"].rect.center)
    assert game.page == "result"
    game.wait(timing.RESULT_QUIET + 0.1)
    game.key("return")
    assert game.page in ("initials", "top_ten")


def test_finish_sends_the_last_cards_home(game, table):
    session = table(with_seconds(30, -3)).session
    game.key("h")
    game.wait(4)
    assert (game.page, session.cards_home) == ("win", 96)


def test_the_result_takes_no_press_at_first(game):
    game.loop.stage.follow(go(ToResult(with_seconds(0))))
    game.wait(timing.RESULT_GUARD - 0.1)
    game.click(game.scene.controls["new deal"].rect.center)
    assert game.page == "result"
    game.wait(1)
    game.click(game.scene.controls["new deal"].rect.center)
    assert game.page == "timed"

"""Every control of every scene, by each device alone."""

from pkgutil import iter_modules

import pytest

from game.ui import scenes, timing
from game.ui.panels.controls import Control
from game.ui.panels.panel import PanelScene
from tests.support.tour import Tour


def every_control(scene):
    names = []
    for _ in range(scene.page_count):
        names += scene.controls
        scene.turn(1)
    return list(dict.fromkeys(names))


@pytest.mark.parametrize("text_size", [100, 200])
def test_every_control_is_reached_and_pressed(player, game, text_size, monkeypatch):
    game.context.change(text_size=text_size)
    tour, pressed = Tour(game), []
    game.context.window.minimised = True  # Only the input matters here.
    for stop in tour.stops:
        tour.visit(stop)
        game.wait(timing.RESULT_GUARD + 0.1)
        if not isinstance(scene := game.scene, PanelScene):
            continue
        for name in every_control(scene):
            player.reach(name)
            with monkeypatch.context() as patch:
                patch.setattr(
                    type(scene.controls[name]), "press", lambda control, at: pressed.append(control)
                )
                player.press()
            assert isinstance(control := pressed.pop(), Control)
            assert control.key == name, stop


def test_the_tour_visits_every_scene(game):
    tour, visited = Tour(game), set()
    for stop in tour.stops:
        tour.visit(stop)
        visited.add(game.page)
    assert visited == {module.name for module in iter_modules(scenes.__path__)}

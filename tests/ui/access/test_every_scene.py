import re

from game.rules import SUIT_SIGNS
from game.ui.access.outline import outline_of
from tests.support.listener import Listener, words_of
from tests.support.tour import Tour

SIGNS = re.compile(f"[{SUIT_SIGNS}\ue000-\uf8ff]")  # Buttons are drawn from private characters.


def test_every_scene_has_named_controls_that_a_switch_can_reach(game):
    tour, ear = Tour(game), Listener(game)
    game.context.change(scanning=25)
    for name in sorted(tour.stops):
        tour.visit(name)
        outline = outline_of(game.loop.stage.in_view)
        assert all(item.name for item in outline.items), name
        assert not SIGNS.search(" ".join([*map(words_of, ear.nodes.values()), *ear.listen()])), name
        stops = {item.key for item in outline.items if item.is_stop}
        assert stops >= getattr(game.scene, "controls", {}).keys(), name
        assert stops or name == "ascent cleared", name
